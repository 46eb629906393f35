package session

import (
	"errors"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// play makes a move and saves it, or says why it cannot.
func (s *Session) play(edit game.Edit) bool {
	s.clear()
	before := s.Game.Played()
	err := s.Game.Play(edit)
	if fault, ok := errors.AsType[*game.Fault](err); ok {
		s.refuse(fault)
	} else if err != nil {
		s.fail(err)
	}
	if s.Game.Played() != before {
		s.save()
	}
	return err == nil
}

func (s *Session) seek(played int) {
	s.clear()
	before := s.Game.Played()
	if s.Game.Seek(played); s.Game.Played() != before {
		s.save()
	}
}

// DigitFirst reports whether the player picks a digit, then its cells.
func (s *Session) DigitFirst() bool { return s.Settings.DigitFirst && s.HasMarks() }

// Key is a digit on the pad or the keyboard.
type Key struct {
	Value hint.Value
	Mark  bool // write a mark, whatever the mode
	Typed bool // it goes straight to the selection, even in digit-first play
}

func (a Key) apply(s *Session) {
	in := &s.Input
	switch {
	case a.Value == 0 || int(a.Value) > s.Keys():
	case len(in.Selected) > 0 && (a.Typed || !s.DigitFirst()):
		s.write(a.Value, a.Mark)
	case !s.HasMarks():
		s.say("Pick a cell first.")
	case in.Brush == a.Value:
		in.Brush = 0
	default:
		in.Brush, in.Eraser, in.Selected = a.Value, false, nil
	}
}

// Keys returns the number of values on the pad.
func (s *Session) Keys() int {
	if s.Input.Mode == Painting {
		return game.Colours
	}
	return s.Game.Puzzle().Shape().Values
}

func (s *Session) write(v hint.Value, mark bool) {
	cells, d, mode := s.Input.Selected, solver.Digit(v), s.Input.Mode
	if mode == Placing && s.HasMarks() && (mark || len(cells) > 1) {
		mode = s.markMode()
	}
	switch mode {
	case Placing:
		if s.play(game.Enter(cells, v, !s.Settings.AnyDigit)) && s.Drafting() {
			s.advance()
		}
	case Striking:
		s.play(game.Strike(cells, d))
	case Cornering:
		s.play(game.Mark(cells, game.Corner, d))
	case Centring:
		s.play(game.Mark(cells, game.Centre, d))
	case Painting:
		s.play(game.Paint(cells, game.Colour(v)))
	case Tinting:
		s.play(game.Tint(cells, d, s.Input.Colour))
	}
}

// Touch does to the selection what a click does: it steps a cell through its
// states where the type has few, and in digit-first play applies the brush.
type Touch struct{ Backwards bool }

func (a Touch) apply(s *Session) {
	in := s.Input
	switch {
	case len(in.Selected) == 0:
	case s.cycles() && in.Mode == Placing:
		states, step := hint.Value(s.Keys()+1), hint.Value(1)
		if a.Backwards {
			step = states - 1
		}
		if next := (s.Game.Board()[in.Cursor].Value + step) % states; next != 0 {
			s.write(next, false)
		} else {
			s.play(game.Erase(in.Selected))
		}
	case s.DigitFirst() && in.Eraser:
		s.play(game.Erase(in.Selected))
	case s.DigitFirst() && in.Brush != 0 && int(in.Brush) <= s.Keys():
		s.write(in.Brush, a.Backwards)
	}
}

func (s *Session) cycles() bool {
	_, ok := game.StateOf(s.Game.Puzzle(), 1)
	return ok
}

// Erase takes one layer off the selected cells.
type Erase struct{ Typed bool }

func (a Erase) apply(s *Session) {
	if s.DigitFirst() && !a.Typed {
		s.Input.Brush, s.Input.Eraser = 0, !s.Input.Eraser
		return
	}
	s.play(game.Erase(s.Input.Selected))
}

// Undo takes back a move.
type Undo struct{}

func (Undo) apply(s *Session) { s.seek(s.Game.Played() - 1) }

// Redo makes an undone move again.
type Redo struct{}

func (Redo) apply(s *Session) { s.seek(s.Game.Played() + 1) }

// Restart clears the board, as a move that can be undone.
type Restart struct{}

func (Restart) apply(s *Session) {
	before := s.Game.Played()
	if s.play(game.Restart); s.Game.Played() != before {
		s.say("Restarted. Undo brings your game back.")
	}
}

// FillMarks writes every cell's candidates as its centre marks, and shows them.
type FillMarks struct{}

func (FillMarks) apply(s *Session) {
	if !s.HasMarks() {
		return
	}
	if !s.Settings.OwnMarks {
		s.Flip(OwnMarks).apply(s)
	}
	s.play(game.FillMarks)
}

// Predict applies the round of predictions, or every round.
type Predict struct{ AllRounds bool }

func (a Predict) apply(s *Session) { s.play(game.Predict(a.AllRounds)) }
