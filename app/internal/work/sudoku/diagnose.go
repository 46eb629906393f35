package sudoku

import (
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/app/internal/work"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// patience is how long a diagnosis may take before it is shown in parts. Sooner, the panel would only flicker.
const patience = time.Second

func (s sudoku) Diagnose(j *work.Job, entries []hint.Fact, soFar func(engine.Diagnosis)) (engine.Diagnosis, error) {
	if s.whole.Solution != nil || s.whole.Fog != nil {
		return engine.Diagnosis{}, nil // the wrong entry is named, and to show more would give clues away
	}
	if len(entries) > 0 { // the clues are not to blame
		return deadEnd(solver.FollowSingles(s.with(entries))), nil
	}
	began, sent := time.Now(), -1 // how many repairs
	why, err := solver.WatchImpossible(j, s.givens, func(done float64, known solver.Impossible) {
		j.Fraction(done)
		if !known.Core.IsZero() && len(known.Repairs) > sent && time.Since(began) > patience {
			sent = len(known.Repairs)
			soFar(s.diagnosis(known))
		}
	})
	if err != nil {
		return engine.Diagnosis{}, err
	}
	return s.diagnosis(why), nil
}

func (s sudoku) diagnosis(why solver.Impossible) engine.Diagnosis {
	d := deadEnd(why)
	d.Partial = !why.Complete
	for c, clue := range why.Core.Digits() {
		if clue != solver.Blank {
			d.Core = append(d.Core, solver.Cell(c))
		}
	}
	for _, r := range why.Rules {
		d.Rules = append(d.Rules, s.givens.Geometry().RuleName(r))
	}
	for _, repair := range why.RuleRepairs {
		d.Repairs = append(d.Repairs, engine.Amendment{Rule: repair.Words(), Puzzle: s.line(repair.Grid)})
	}
	for _, repair := range why.Repairs {
		d.Repairs = append(d.Repairs, s.amend(repair))
	}
	return d
}

func deadEnd(why solver.Impossible) engine.Diagnosis {
	return engine.Diagnosis{Reached: values(why.Reached), Dead: puzzle.Fault{Text: why.Why, Cells: why.Cells}}
}
