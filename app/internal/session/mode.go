package session

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// Mode is what a digit does to the selected cells.
type Mode int

// The modes. All but the first write notes.
const (
	Placing Mode = iota
	Striking
	Cornering
	Centring
	Painting // the digits 1 to game.Colours stand for colours
	Tinting
)

// NoteModes returns the modes that the puzzle's notes have.
func (s *Session) NoteModes() []Mode {
	switch {
	case s.Drafting():
		return nil
	case !s.HasMarks():
		return []Mode{Painting}
	}
	return []Mode{Striking, Cornering, Centring, Painting, Tinting}
}

// HasMarks reports whether the puzzle has candidates and pencil marks.
func (s *Session) HasMarks() bool { return s.Game.Puzzle().Kind().Traits().Marks && !s.Drafting() }

// markMode is the mode of Notes and of Shift: the one that suits the marks on show.
func (s *Session) markMode() Mode {
	switch {
	case s.Drafting():
		return Placing
	case !s.HasMarks():
		return Painting
	case s.Settings.OwnMarks:
		return Cornering
	}
	return Striking
}

// hidden reports whether the marks that a mode writes are not the ones on show.
func (m Mode) hidden(s *Session) bool {
	if s.Settings.OwnMarks {
		return m == Striking
	}
	return m == Cornering || m == Centring
}

// fit leaves a mode whose marks a change of settings has hidden.
func (in *Input) fit(s *Session) {
	if in.Mode.hidden(s) {
		in.Mode = s.markMode()
	}
}

// SetMode picks a mode, and shows the kind of marks that it writes.
type SetMode struct{ Mode Mode }

func (a SetMode) apply(s *Session) {
	if a.Mode != Placing && !slices.Contains(s.NoteModes(), a.Mode) {
		return
	}
	s.clear()
	s.Input.Mode = a.Mode
	if a.Mode.hidden(s) {
		s.Flip(OwnMarks).apply(s)
	}
}

// ToggleNotes switches between placing digits and writing notes.
type ToggleNotes struct{}

func (ToggleNotes) apply(s *Session) {
	if s.Input.Mode == Placing {
		SetMode{s.markMode()}.apply(s)
	} else {
		SetMode{Placing}.apply(s)
	}
}

// NextMode goes round the modes that suit the marks on show.
type NextMode struct{}

func (NextMode) apply(s *Session) {
	modes := slices.DeleteFunc(append(s.NoteModes(), Placing), func(m Mode) bool { return m.hidden(s) })
	SetMode{modes[(slices.Index(modes, s.Input.Mode)+1)%len(modes)]}.apply(s)
}

// NextColour goes round the colours for tinting.
type NextColour struct{}

func (NextColour) apply(s *Session) { s.Input.Colour = s.Input.Colour%game.Colours + 1 }
