package session

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/level"
)

func defaultRecipe(kind game.Kind) engine.Recipe {
	traits := kind.Traits()
	r := engine.Recipe{Kind: kind, Size: traits.UsualSize, Level: level.Easy}
	if len(traits.Symmetries) > 0 {
		r.Symmetry = traits.Symmetries[0]
	}
	return r
}

// fitRecipe takes the nearest level that the size can reach.
func fitRecipe(r engine.Recipe) engine.Recipe {
	if levels := r.Kind.Traits().Levels(r.Size); !slices.Contains(levels, r.Level) {
		wanted := slices.Index(level.All(), r.Level)
		r.Level = levels[0]
		for _, l := range levels {
			if slices.Index(level.All(), l) < wanted {
				r.Level = l
			}
		}
	}
	return r
}

// Choose changes the recipe for new puzzles. A zero seed means a fresh one each time.
type Choose struct{ Recipe engine.Recipe }

func (a Choose) apply(s *Session) {
	s.clear()
	if a.Recipe.Kind != s.Recipe.Kind {
		a.Recipe = defaultRecipe(a.Recipe.Kind)
	}
	s.Recipe = fitRecipe(a.Recipe)
	s.prepare()
}

func (s *Session) seeded(r engine.Recipe) engine.Recipe {
	if r.Seed == 0 {
		r.Seed = s.host.Seed()
	}
	return r
}

// prepare makes the recipe's next puzzle ahead, unless that would keep a core busy for long.
func (s *Session) prepare() {
	r := s.Recipe
	if _, begun := s.prepared[r]; begun || r.Seed != 0 || r.Size > r.Kind.Traits().QuickSize {
		return
	}
	s.prepared[r] = nil
	s.stopRating()
	engine.Ask(s.chores, engine.Generate, s.seeded(r), nil, engine.Handler[engine.Puzzle]{
		Answer: func(p engine.Puzzle, _ bool) { s.prepared[r] = &p },
		Fail:   func(error) { delete(s.prepared, r) },
	})
}

// Generate opens a new puzzle by the recipe.
type Generate struct{}

func (Generate) apply(s *Session) {
	r := s.Recipe
	start := func(p engine.Puzzle) {
		s.openPuzzle(p, game.Date{})
		s.prepare()
	}
	if p := s.prepared[r]; p != nil {
		delete(s.prepared, r)
		start(*p)
		return
	}
	s.clear()
	ask(s, "Making a puzzle", engine.Generate, s.seeded(r), start)
}
