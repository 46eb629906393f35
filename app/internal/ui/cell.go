package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
)

// cellState is a cell's view with what it needs to know of the puzzle.
type cellState struct {
	session.CellView
	columns, values int
	symbol          string // the number that it shows
	state           string // its value, if that is no number
}

func newCellState(p game.Puzzle, shape game.Shape, v session.CellView) cellState {
	v.Peer, v.Marks.Lit = false, v.Marks.Lit&^v.Marks.Candidates // highlights draws these
	c := cellState{CellView: v, columns: shape.Columns, values: shape.Values}
	if v.Clue == 0 && v.Value == 0 {
		return c
	}
	number := v.Clue
	if state, ok := game.StateOf(p, v.Value); ok {
		c.state = state.Done
	} else if v.Value != 0 {
		number = int(v.Value)
	}
	c.symbol = p.Kind().Traits().Symbol(number)
	return c
}

// cell is one cell of the board.
type cell struct {
	app.Compo
	State *cellState
}

func (c *cell) Render() app.UI {
	v := c.State
	class := classes("cell").with(true, string(v.Source)).with(true, v.state).with(true, string(v.Role)).
		with(v.Selected, "selected").with(v.Equal, "equal").
		with(v.Conflict, "conflict").with(v.Lit, "lit").with(v.Shaded, "region").with(true, colourClass(v.Colour))
	content, tabIndex, selected := app.Text(v.symbol), "-1", "false"
	if v.symbol == "" {
		content = marks(v.Marks, v.values)
	}
	if v.Cursor {
		tabIndex = "0"
	}
	if v.Selected {
		selected = "true"
	}
	return div(string(class), content).Attr("role", "gridcell").Attr("data-cell", int(v.Cell)).
		Attr("tabindex", tabIndex).Attr("aria-selected", selected).Attr("aria-label", v.spoken())
}

var colourNames = [game.Colours + 1]string{"", "yellow", "green", "pink", "purple"}

func colourClass(c game.Colour) string { return colourNames[c] }

var sourceNames = map[session.Source]string{
	session.Given: "given", session.Solver: "by the solver", session.Ghost: "shown, not entered", session.Prediction: "predicted",
}

// spoken returns all that the cell shows, in words.
func (v *cellState) spoken() string {
	var b strings.Builder
	b.WriteString("Row " + strconv.Itoa(int(v.Cell)/v.columns+1) + ", column " + strconv.Itoa(int(v.Cell)%v.columns+1))
	say := func(ok bool, words string) {
		if ok && words != "" {
			b.WriteString(", ")
			b.WriteString(words)
		}
	}
	list := func(name string, digits solver.Digits) {
		say(digits != 0, name)
		for d := range digits.All() {
			b.WriteByte(' ')
			b.WriteString(d.String())
		}
	}
	say(true, v.symbol)
	say(v.symbol == "", "empty")
	say(true, v.state)
	say(true, sourceNames[v.Source])
	list("candidates", v.Marks.Candidates)
	list("struck out", v.Marks.Struck)
	list("corner marks", v.Marks.Corner)
	// No word parts the two kinds of marks, so the name holds the cell's text whole.
	if v.Marks.Centre != 0 {
		b.WriteByte(',')
		list("", v.Marks.Centre)
		b.WriteString(" in the centre")
	}
	for i, digits := range v.Marks.Tints {
		list(colourNames[i+1], digits)
	}
	say(v.Colour != 0, colourNames[v.Colour]+" cell")
	say(v.Conflict, "in conflict")
	say(v.Lit, "framed")
	return b.String()
}
