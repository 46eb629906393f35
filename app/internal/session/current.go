package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver/level"
)

// open puts a game on the board. The one that was there stays in the library.
// A saved game that is as good as the new one is resumed in its place.
func (s *Session) open(g *game.Game) {
	switch {
	case !g.Daily.IsZero():
		s.openOrResume(g, func(old *game.Game) bool { return old.Daily == g.Daily })
	case g.Played() > 0:
		s.openPosition(g)
	default:
		s.openOrResume(g, func(old *game.Game) bool { return !old.Outcome().Finished() })
	}
}

// openPosition is open for a game whose very position matters, even if that is the start.
func (s *Session) openPosition(g *game.Game) {
	s.openOrResume(g, func(old *game.Game) bool { return slices.Equal(old.Board(), g.Board()) })
}

func (s *Session) openOrResume(g *game.Game, asGood func(old *game.Game) bool) {
	s.saveDetails()
	saved := s.store.Find(g.Puzzle(), asGood)
	resumed := saved != nil && saved.Played() > 0 && g.Played() == 0
	if saved == nil {
		saved = &store.Saved{Game: g}
		s.store.Save(saved, s.host.Now())
	}
	s.show(saved)
	visit(BoardPage).apply(s)
	if faults := g.Puzzle().Faults(game.Start(g.Puzzle())); len(faults) > 0 {
		s.warn("This puzzle has no solution. "+faults[0].Text, Button("Explain", Solve{}))
	} else if resumed && !saved.Outcome().Finished() {
		s.say("You had begun this puzzle, so here is your game.", Button("Restart", Restart{}))
	}
}

// gameOf starts a game of a puzzle that the worker made or read.
func gameOf(p engine.Puzzle) (*game.Game, error) {
	g, err := game.ParseLink(p.Link)
	if err == nil {
		g.Info = game.Info{Title: p.Title, Author: p.Author, Level: p.Grade.Level, Rating: p.Grade.Rating}
	}
	return g, err
}

func (s *Session) openPuzzle(p engine.Puzzle, daily game.Date) {
	g, err := gameOf(p)
	if err != nil {
		s.fail(err)
		return
	}
	g.Daily = daily
	s.open(g)
}

func (s *Session) resume(id store.ID) error {
	saved, err := s.store.Load(id)
	if err == nil {
		s.show(saved)
	}
	return err
}

func isMissing(err error) bool { return errors.Is(err, store.ErrMissing) }

func (s *Session) show(g *store.Saved) {
	s.clear()
	s.clock.since, s.movedLast = time.Time{}, false
	s.Game, s.Input, s.Zoomed = g, Input{Colour: s.Input.Colour}, false
	s.store.SetCurrent(g.ID)
	s.stopRating()
	if s.Drafting() {
		s.Input.selectOnly(0)
	} else if g.Level == "" {
		s.rate(g)
	}
}

// rate grades a puzzle that came without a level. It waits a moment, so that
// a second worker does not compete with the page's start.
func (s *Session) rate(g *store.Saved) {
	s.host.After(time.Second, func() {
		if s.Game != g {
			return
		}
		s.stopRating = engine.Ask(s.chores, engine.Rate, g.Puzzle().String(), nil, engine.Handler[engine.Grade]{
			Answer: func(grade engine.Grade, _ bool) {
				if s.Game.Puzzle().String() == g.Puzzle().String() && grade.Level != "" {
					s.Game.Level, s.Game.Rating = grade.Level, grade.Rating
					s.saveDetails()
					s.wind()
				}
			},
		})
	})
}

// save writes the game after a move.
func (s *Session) save() {
	s.settle()
	id := s.Game.ID
	s.movedLast = true
	if s.store.Save(s.Game, s.host.Now()) {
		s.say("Another tab changed this game, so yours goes on as a copy.")
	}
	if s.Game.ID != id {
		s.store.SetCurrent(s.Game.ID)
	}
}

// saveDetails writes the time and the like, which are not worth a copy of a
// game that another tab has changed, nor the return of one that was deleted.
func (s *Session) saveDetails() {
	s.settle()
	if s.store.Holds(s.Game) {
		s.store.Save(s.Game, s.Game.Updated)
	}
}

// Sync catches up with what other tabs have stored.
type Sync struct{}

func (Sync) apply(s *Session) {
	if settings, err := s.store.Settings(); err == nil && settings != s.Settings {
		s.Settings = settings
		s.Input.fit(s)
	}
	if s.Route.Page == LibraryPage || s.Route.Page == DailyPage {
		s.Library = s.store.Library()
	}
	if !s.store.Stale(s.Game) {
		return
	}
	theirs, err := s.store.Load(s.Game.ID)
	if err != nil || theirs.Puzzle().String() != s.Game.Puzzle().String() {
		return
	}
	if s.movedLast && !theirs.Continues(s.Game.Game) {
		// The other tab lacks moves that were made here, so both games are kept.
		s.save()
		return
	}
	s.settle()
	theirs.Elapsed = max(theirs.Elapsed, s.Game.Elapsed)
	if s.Route.Page == BoardPage && !slices.Equal(theirs.Board(), s.Game.Board()) {
		s.clear()
	}
	s.Game, s.movedLast = theirs, false
}

// Title names a game: by its title, its date, or its type and size.
func Title(p game.Puzzle, info game.Info) string {
	switch shape := p.Shape(); {
	case game.IsDraft(p):
		return "Your own " + p.Kind().Name()
	case info.Title != "":
		return info.Title
	case !info.Daily.IsZero():
		return info.Daily.String()
	default:
		return fmt.Sprintf("%s %d×%d", p.Kind().Name(), shape.Columns, shape.Rows)
	}
}

// Difficulty returns a level with its rating, if it has one: "Hard 3.4".
func Difficulty(l level.Level, rating float64) string {
	if rating == 0 {
		return game.Capital(l)
	}
	return fmt.Sprintf("%s %.1f", game.Capital(l), rating)
}
