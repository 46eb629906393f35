package ladder

import (
	"cmp"
	"context"
	"math"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic/internal/classic"
	"github.com/pencilmark/pencilmark/solver/logic/internal/deduction"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/internal/search"
	"github.com/pencilmark/pencilmark/solver/logic/internal/technique"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Why a puzzle has no rating.
var (
	ErrNotUnique = say.Fail("the puzzle has more than one solution")
	ErrTooHard   = say.Fail("the puzzle is rated above the ceiling")
)

// Rating is how hard a puzzle is.
type Rating struct {
	Value     float64 // on the Sudoku Explainer scale, to one decimal
	Level     level.Level
	Technique *technique.Technique // of the hardest step

	// Estimate says that the puzzle is a variant, for which the scale was not made.
	Estimate bool
}

// Rate returns the rating of the hardest step on a path that always takes the easiest one.
func Rate(ctx context.Context, puzzle solver.Grid) (Rating, error) {
	rating, err := RateWith(ctx, puzzle, search.Options{})
	if err != nil {
		return Rating{}, err
	}
	return rating, nil
}

// RateWith is Rate under some options. With an error, it returns the least that the rating can be.
func RateWith(ctx context.Context, puzzle solver.Grid, opts search.Options) (Rating, error) {
	p, err := position.New(puzzle, puzzle, nil)
	if err != nil {
		return Rating{}, err
	}
	if err := p.Workable(); err != nil {
		return Rating{}, err
	}
	s := search.New(ctx, p, search.Options{Effort: opts.Effort, Progress: opts.Progress}, 1)
	s.Unchecked = true
	return rateToTheEnd(s, cmp.Or(opts.UpTo, math.Inf(1)))
}

// rateToTheEnd plays the search's position to the end, in place.
func rateToTheEnd(s *search.Search, ceiling float64) (Rating, error) {
	var hardest *technique.Technique
	for !s.Solved() {
		step, err := easiestRated(s, ceiling)
		if err != nil {
			least := max(s.Reached, step.Grade).Value()
			return Rating{least, level.Of(least), hardest, !s.Geo.IsClassic()}, err
		}
		if step.Grade > s.Reached {
			s.Reached, hardest = step.Grade, step.Technique
		}
		deduction.Advance(s.Position, step)
		if s.Shared = (search.Shared{Sums: s.Shared.Sums}); len(step.Place) > 0 {
			s.Shared.Sums = nil // they depend on the digits alone
		}
		s.Refill()
	}
	return Rating{s.Reached.Value(), level.Of(s.Reached.Value()), hardest, !s.Geo.IsClassic()}, nil
}

// easiestRated returns, with an error, a step that has only the least grade that the next could have.
func easiestRated(s *search.Search, ceiling float64) (deduction.Step, error) {
	purpose := ratings
	if len(s.Geo.Constraints()) > 0 {
		purpose = hints
	}
	for i := range rungs {
		r := &rungs[i]
		if r.use&purpose == 0 || !offers(s, r) {
			continue
		}
		least := gradeOf(s.Layout, r)
		// Up to here, finishing the puzzle is itself the proof that it has one solution.
		if least >= classic.GradeOfRectangles && least.Value() <= ceiling {
			if err := requireUnique(s); err != nil {
				return deduction.Step{Grade: least}, err
			}
		}
		if least.Value() > ceiling {
			return deduction.Step{Grade: least}, ErrTooHard
		}
		steps := tryRung(s, r)
		if s.Err != nil {
			return deduction.Step{Grade: least}, s.Err
		}
		if len(steps) > 0 {
			step := steps[0]
			if step.Grade = max(step.Grade, least); step.Grade.Value() > ceiling {
				return deduction.Step{Grade: step.Grade}, ErrTooHard
			}
			return step, nil
		}
	}
	return deduction.Step{}, ErrStuck
}

func requireUnique(s *search.Search) error {
	switch status := s.Verdict(); {
	case s.Err != nil:
		return s.Err
	case status == solver.None:
		return position.ErrBroken
	case status == solver.Multiple:
		return ErrNotUnique
	}
	return nil
}
