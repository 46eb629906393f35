package session

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// PadKey is one value on the pad.
type PadKey struct {
	Value     hint.Value
	Left      int  // how many are still to place; negative where that has no meaning
	Candidate bool // of the selected cell
	Excluded  bool // the selected cell is empty, and this is not among its candidates
	Held      bool // it is the brush
}

func (s *Session) cursorCandidates() solver.Digits {
	board, cell := s.Game.Board(), s.Input.Cursor
	return s.Game.Puzzle().Candidates(board)[cell] &^ board[cell].Struck
}

// Pad returns the pad's keys.
func (s *Session) Pad() []PadKey {
	board, in := s.Game.Board(), s.Input
	counted := s.HasMarks() && in.Mode != Painting
	aided := counted && !s.DigitFirst() && len(in.Selected) == 1 && board[in.Cursor].Value == 0
	var candidates solver.Digits
	if aided {
		candidates = s.cursorCandidates()
	}
	keys := make([]PadKey, s.Keys())
	for i := range keys {
		v := hint.Value(i + 1)
		has := candidates.Has(solver.Digit(v))
		keys[i] = PadKey{Value: v, Left: -1, Candidate: has, Excluded: aided && !has, Held: v == in.Brush}
		if counted {
			keys[i].Left = max(0, len(keys)-board.Count(v))
		}
	}
	return keys
}
