package session

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Input is where the player's next digit goes, and what it does there.
type Input struct {
	Selected []solver.Cell
	Cursor   solver.Cell // the cell that has the keyboard, selected or not
	Mode     Mode
	Colour   game.Colour // for tinting candidates

	// Brush is the digit that is lit everywhere. In digit-first play, cells take it when touched.
	Brush  hint.Value
	Eraser bool // digit-first play erases instead

	pressed  bool // the pointer is down, and lifting it may act on the selection
	dragging bool
}

// Pressing reports whether the pointer went down on a cell and has not come up.
func (in *Input) Pressing() bool { return in.dragging }

func (in *Input) selectOnly(c solver.Cell) { in.Selected, in.Cursor = []solver.Cell{c}, c }

func (in *Input) add(c solver.Cell) {
	if in.Cursor = c; !slices.Contains(in.Selected, c) {
		in.Selected = append(in.Selected, c)
	}
}

// lookedAway drops a passing notice once the player turns to another cell.
func (s *Session) lookedAway() {
	if s.Panel == nil && s.Task == nil && len(s.Notice.Offers) == 0 {
		s.clear()
	}
	if !s.DigitFirst() {
		s.Input.Brush = 0
	}
}

func (s *Session) onBoard(c solver.Cell) bool { return c >= 0 && int(c) < len(s.Game.Board()) }

// Press puts the pointer down on a cell.
type Press struct {
	Cell   solver.Cell
	Extend bool // add it to the selection, or take it out
}

func (a Press) apply(s *Session) {
	if !s.onBoard(a.Cell) {
		return
	}
	s.lookedAway()
	in := &s.Input
	in.pressed, in.dragging = !a.Extend, true
	switch i := slices.Index(in.Selected, a.Cell); {
	case !a.Extend:
		in.selectOnly(a.Cell)
	case i >= 0:
		in.Selected, in.dragging = slices.Delete(in.Selected, i, i+1), false
	default:
		in.add(a.Cell)
	}
}

// Drag moves the pressed pointer over a cell.
type Drag struct{ Cell solver.Cell }

func (a Drag) apply(s *Session) {
	if s.Input.dragging && s.onBoard(a.Cell) {
		s.Input.add(a.Cell)
	}
}

// Release lifts the pointer.
type Release struct {
	Cancelled bool // the browser took the touch for a scroll
	Backwards bool // it was the secondary button
}

func (a Release) apply(s *Session) {
	acts := s.Input.pressed && !a.Cancelled
	s.Input.pressed, s.Input.dragging = false, false
	if acts && (len(s.Input.Selected) == 1 || s.DigitFirst()) {
		Touch{a.Backwards}.apply(s)
	}
}

// Move steps the cursor, wrapping round at the edges.
type Move struct {
	Rows, Columns int
	Extend        bool
}

func (a Move) apply(s *Session) {
	s.lookedAway()
	in, shape := &s.Input, s.Game.Puzzle().Shape()
	if len(in.Selected) == 0 {
		in.selectOnly(in.Cursor)
		return
	}
	row := (int(in.Cursor)/shape.Columns + a.Rows + shape.Rows) % shape.Rows
	column := (int(in.Cursor)%shape.Columns + a.Columns + shape.Columns) % shape.Columns
	if next := solver.Cell(row*shape.Columns + column); a.Extend {
		in.add(next)
	} else {
		in.selectOnly(next)
	}
}

// Focus says that the keyboard's focus has reached a cell, as by Tab or a screen reader.
type Focus struct{ Cell solver.Cell }

func (a Focus) apply(s *Session) {
	if s.onBoard(a.Cell) && (a.Cell != s.Input.Cursor || len(s.Input.Selected) == 0) {
		s.Input.selectOnly(a.Cell)
	}
}

// Deselect leaves no cell selected and no digit lit.
type Deselect struct{}

func (Deselect) apply(s *Session) {
	s.Input = Input{Cursor: s.Input.Cursor, Mode: s.Input.Mode, Colour: s.Input.Colour}
}

// Zoom enlarges a big board, which then scrolls, or fits it again.
type Zoom struct{}

func (Zoom) apply(s *Session) {
	s.clear()
	s.Zoomed = !s.Zoomed
}
