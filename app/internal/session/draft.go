package session

import (
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
)

// Drafting reports whether the board holds a puzzle that is being typed in.
func (s *Session) Drafting() bool { return game.IsDraft(s.Game.Puzzle()) }

// StartDraft opens an empty board to type a puzzle into.
type StartDraft struct {
	Kind          game.Kind
	Columns, Rows int
}

func (a StartDraft) apply(s *Session) {
	p, err := game.NewDraft(a.Kind, a.Columns, a.Rows)
	if err != nil {
		s.warn(game.Capital(err.Error()) + ".")
		return
	}
	s.open(game.New(p, game.Info{}))
}

// advance moves on after a clue, so that a puzzle can be typed as it is read.
func (s *Session) advance() {
	s.Input.selectOnly((s.Input.Cursor + 1) % solver.Cell(len(s.Game.Board())))
}

// Skip leaves the draft's cell blank and moves on.
type Skip struct{}

func (Skip) apply(s *Session) {
	if s.Drafting() && s.play(game.Erase(s.Input.Selected)) {
		s.advance()
	}
}

// Backspace erases the draft's cell or, if that is blank, the one before it.
type Backspace struct{}

func (Backspace) apply(s *Session) {
	if in := &s.Input; s.Drafting() && in.Cursor > 0 && s.Game.Board()[in.Cursor].Value == 0 {
		in.selectOnly(in.Cursor - 1)
	}
	Erase{Typed: true}.apply(s)
}

// FinishDraft makes what was typed the givens of a game.
type FinishDraft struct{}

func (FinishDraft) apply(s *Session) {
	if !s.Drafting() {
		return
	}
	draft := s.Game
	p, fault := game.FinishDraft(draft.Game)
	if fault != nil {
		s.refuse(fault)
		return
	}
	s.open(game.New(p, game.Info{}))
	s.store.Delete(draft.ID)
}

// Edit opens the puzzle's clues as a draft, to correct them.
type Edit struct{}

func (Edit) apply(s *Session) {
	if !s.Drafting() {
		s.open(game.DraftOf(s.Game.Puzzle()))
	}
}
