package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// miniature is a still picture of a board, for lists and for paper.
type miniature struct {
	app.Compo
	Line   string // the puzzle's; a string is quick for go-app to compare
	Values string // a byte for each cell, or empty for the start
}

func (m *miniature) Render() app.UI {
	p, err := game.Parse(m.Line)
	if err != nil {
		return nothing()
	}
	const unit = 10
	shape := p.Shape()
	width, height := shape.Columns*unit, shape.Rows*unit
	var b, thin, thick strings.Builder
	fmt.Fprintf(&b, `<svg class="miniature" viewBox="-1 -1 %d %d" aria-hidden="true">`, width+2, height+2)
	for i := range shape.Cells() {
		c := solver.Cell(i)
		x, y, number, class := i%shape.Columns*unit, i/shape.Columns*unit, p.Clue(c), "given"
		if m.Values != "" {
			if state, ok := game.StateOf(p, hint.Value(m.Values[i])); ok {
				class = state.Done
				fmt.Fprintf(&b, `<rect class="%s" x="%d" y="%d" width="%d" height="%[4]d"/>`, class, x, y, unit)
			} else if number == 0 {
				number, class = int(m.Values[i]), "player"
			}
		}
		if number != 0 {
			fmt.Fprintf(&b, `<text class="%s" x="%d" y="%d">%s</text>`, class, x+unit/2, y+unit/2, p.Kind().Traits().Symbol(number))
		}
	}
	rule := func(lines, box, span int, format string) {
		for i := range lines + 1 {
			pen := &thin
			if i%lines == 0 || box > 0 && i%box == 0 {
				pen = &thick
			}
			fmt.Fprintf(pen, format, i*unit, span)
		}
	}
	rule(shape.Columns, shape.BoxColumns, height, "M%d 0v%d")
	rule(shape.Rows, shape.BoxRows, width, "M0 %dh%d")
	return app.Raw(b.String() + `<path class="thin" d="` + thin.String() + `"/><path class="thick" d="` + thick.String() + `"/></svg>`)
}
