package ui

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// arrows draws a picture's links over the board, with a cell as the unit of
// length: solid for strong links, dashed for weak ones.
func arrows(v session.BoardView) app.UI {
	if len(v.Links) == 0 {
		return nothing()
	}
	shape := v.Puzzle.Shape()
	var b strings.Builder
	fmt.Fprintf(&b, `<svg class="arrows" viewBox="0 0 %d %d" aria-hidden="true">`, shape.Columns, shape.Rows)
	for i, link := range v.Links {
		from, clearFrom := anchor(v, link.From)
		to, clearTo := anchor(v, link.To)
		if from != to {
			class := classes("link").with(!link.Strong, "weak").with(i < len(v.Links)-v.NewLinks, "earlier")
			b.WriteString(arrow(string(class), from, to, clearFrom, clearTo))
		}
	}
	b.WriteString(`</svg>`)
	return app.Raw(b.String())
}

// anchor returns the point where a fact is drawn, as x+yi, and the radius to keep clear round it.
func anchor(v session.BoardView, f hint.Fact) (point complex128, radius float64) {
	shape, c := v.Puzzle.Shape(), v.Cells[f.Cell]
	x, y, radius := 0.5, 0.5, 0.3
	if d := solver.Digit(f.Value); shown(c.Marks).Has(d) {
		s := slotsOf(c.Marks, shape.Values)
		x, y = s.centre(d)
		x, y = 0.03+0.94*x, 0.03+0.94*y // the slots' margin
		radius = 0.5 / float64(s.columns)
	}
	return complex(float64(int(f.Cell)%shape.Columns)+x, float64(int(f.Cell)/shape.Columns)+y), radius
}

func length(z complex128) float64 { return math.Hypot(real(z), imag(z)) }

func towards(from, to complex128, distance float64) complex128 {
	return from + (to-from)*complex(distance/length(to-from), 0)
}

// arrow bows to one side, so that it misses the marks between its ends.
func arrow(class string, from, to complex128, clearFrom, clearTo float64) string {
	middle := (from + to) / 2
	bow := towards(middle, middle+(to-from)*1i, min(0.5, 0.25+length(to-from)*0.04))
	start, tip := towards(from, bow, clearFrom), towards(to, bow, clearTo)
	back := towards(tip, tip+bow-to, 0.13) - tip
	at := func(z complex128) string { return fmt.Sprintf("%.3f %.3f", real(z), imag(z)) }
	return `<g class="` + class + `"><path d="M` + at(start) + `Q` + at(bow) + ` ` + at(tip+back/2) + `"/>` +
		`<path class="head" d="M` + at(tip) + `L` + at(tip+back*(1+0.45i)) + `L` + at(tip+back*(1-0.45i)) + `z"/></g>`
}
