package session

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Supply is where the puzzles to print come from.
type Supply int

// The supplies.
const (
	ThisAndNew Supply = iota // the game's puzzle, then new ones of its size and level
	Unfinished               // the library's unfinished games
	Collection               // the inbox, from the page on show
)

// Layout is how puzzles are printed.
type Layout struct {
	Supply         Supply
	PerPage, Pages int
	Solutions      bool
}

// Printed is a puzzle on a sheet.
type Printed struct {
	Puzzle   game.Puzzle
	Info     game.Info
	Solution []hint.Value // nil if it has none
}

// Sheets is what will be printed.
type Sheets struct {
	Layout
	Puzzles []Printed
}

// Arrange changes the layout, and gathers the puzzles that it needs.
type Arrange struct{ Layout Layout }

func (a Arrange) apply(s *Session) {
	s.clear()
	kept := s.Sheets.Puzzles
	if a.Layout.Supply != s.Sheets.Supply {
		kept = nil
	}
	s.Sheets.Layout = a.Layout
	s.fillSheets(kept)
}

// fillSheets adds one puzzle at a time to those it has, until the sheets are full or the supply ends.
func (s *Session) fillSheets(have []Printed) {
	wanted := s.Sheets.PerPage * s.Sheets.Pages
	s.Sheets.Puzzles = have[:min(len(have), wanted)]
	if len(have) >= wanted {
		return
	}
	add := func(p game.Puzzle, info game.Info) {
		ask(s, "Preparing the sheets", engine.Solve, engine.Position{Puzzle: p.String()}, func(v engine.Verdict) {
			s.fillSheets(append(have, Printed{p, info, v.Solution}))
		})
	}
	addRead := func(p engine.Puzzle) {
		if g, err := gameOf(p); err == nil {
			add(g.Puzzle(), g.Info)
		}
	}
	switch n := len(have); s.Sheets.Supply {
	case Collection:
		if i := s.Inbox.Page*PageSize + n; i < len(s.Inbox.Puzzles) {
			addRead(s.Inbox.Puzzles[i])
		}
	case Unfinished:
		for _, g := range s.store.Library().Games {
			if g.Outcome.Finished() || game.IsDraft(g.Puzzle) {
				continue
			}
			if n--; n < 0 {
				add(g.Puzzle, g.Info)
				return
			}
		}
	case ThisAndNew:
		if n == 0 && !s.Drafting() {
			add(s.Game.Puzzle(), s.Game.Info)
			return
		}
		r := defaultRecipe(s.Game.Puzzle().Kind())
		r.Size, r.Level = s.Game.Puzzle().Shape().Columns, s.Game.Level
		ask(s, "Making puzzles", engine.Generate, s.seeded(fitRecipe(r)), addRead)
	}
}

// Print opens the browser's print dialog.
type Print struct{}

func (Print) apply(s *Session) { s.host.Print() }
