package work

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

type sudokuKind struct{}

func (sudokuKind) parse(line string) (puzzle, error) {
	givens, err := solver.ParseLine(line)
	return sudoku{givens}, err
}

func (sudokuKind) create(j *job, r engine.Recipe) (string, engine.Grade, error) {
	var p generate.Puzzle
	var err error
	if r.Daily.IsZero() {
		p, err = generate.New(j, generate.Spec{
			Size: r.Size, Level: r.Level, Symmetry: generate.Symmetry(r.Symmetry), Seed: r.Seed,
			Progress: func(p generate.Progress) {
				j.progress(engine.Progress{Doing: fmt.Sprintf("Making a puzzle, try %d", p.Attempt), Done: p.Done, Total: p.Total})
			},
		})
	} else {
		p, err = generate.Daily(r.Daily.Year, int(r.Daily.Month), r.Daily.Day, r.Level)
	}
	return p.Givens.String(), engine.Grade{Level: p.Level, Rating: p.Rating}, err
}

func (sudokuKind) lessons() []hint.Lesson { return logic.Lessons() }

func (sudokuKind) exercise(lesson string, index int) (string, game.Board, error) {
	p, err := logic.Practice(lesson, index)
	if err != nil {
		return "", nil, err
	}
	board := game.BoardOf(values(p.Grid()))
	for _, c := range p.Struck() {
		board[c.Cell].Struck = board[c.Cell].Struck.With(c.Digit)
	}
	return p.Givens().String(), board, nil
}

// fromEntry keeps a file's candidates both ways, so that they show with either kind of marks.
func (sudokuKind) fromEntry(e format.Entry, board game.Board) game.Board {
	if e.Position.IsZero() {
		return board
	}
	board = game.BoardOf(values(e.Position))
	if e.Candidates != nil {
		for c, allowed := range solver.Candidates(e.Position) {
			if listed := e.Candidates[c]; board[c].Value == 0 && listed != 0 {
				board[c].Centre, board[c].Struck = listed, allowed&^listed
			}
		}
	}
	return board
}

type sudoku struct{ givens solver.Grid }

func values(g solver.Grid) []hint.Value { return game.Recast[hint.Value](g.Digits()) }

func candidate(f hint.Fact) solver.Candidate {
	return solver.Candidate{Cell: f.Cell, Digit: solver.Digit(f.Value)}
}

func (s sudoku) with(entries []hint.Fact) solver.Grid {
	grid := s.givens
	for _, f := range entries {
		grid = grid.With(f.Cell, solver.Digit(f.Value))
	}
	return grid
}

func (s sudoku) amend(clues ...solver.Candidate) engine.Amendment {
	var a engine.Amendment
	for _, c := range clues {
		a.Clues = append(a.Clues, hint.Fact{Cell: c.Cell, Value: hint.Value(c.Digit)})
	}
	a.Puzzle = s.with(a.Clues).String()
	return a
}

func (s sudoku) solve(j *job, entries []hint.Fact) (engine.Verdict, error) {
	r, err := solver.Solve(j, s.with(entries))
	return engine.Verdict{Status: r.Status, Solution: values(r.Solution)}, err
}

func (s sudoku) diagnose(j *job, entries []hint.Fact) (engine.Diagnosis, error) {
	why, err := solver.ExplainImpossible(j, s.with(entries), j.fraction)
	d := engine.Diagnosis{Reached: values(why.Reached), Dead: game.Fault{Text: why.Reason, Cells: why.Cells}}
	if err != nil || len(entries) > 0 {
		return d, err
	}
	d.Partial = !why.Minimal || !why.Complete
	for c, clue := range why.Core.Digits() {
		if clue != solver.Blank {
			d.Core = append(d.Core, solver.Cell(c))
		}
	}
	for _, repair := range why.Repairs {
		d.Repairs = append(d.Repairs, s.amend(repair))
	}
	return d, nil
}

func (s sudoku) survey(j *job) (engine.Census, error) {
	limit := countLimit(s.givens.Geometry().Cells())
	n, err := solver.Count(j, s.givens, limit)
	c := engine.Census{Count: n, Exact: n < limit}
	if err != nil || n < 2 {
		return c, err
	}
	why, err := solver.ExplainAmbiguous(j, s.givens, j.fraction)
	c.Fixed, c.Open, c.First, c.Second = values(why.Fixed), why.Open, values(why.First), values(why.Second)
	c.Unique = new(s.amend(why.Clues...))
	return c, err
}

func (s sudoku) steps(j *job, q engine.Question, found func(hint.Hint)) (stuck bool, err error) {
	var struck []solver.Candidate
	for _, f := range q.RuledOut {
		struck = append(struck, candidate(f))
	}
	p, err := logic.NewPosition(s.givens, s.with(q.Entries), struck)
	if err != nil {
		return false, err
	}
	opts := logic.Options{NoUniqueness: !q.Uniqueness, Progress: func(p logic.Progress) {
		j.progress(engine.Progress{Doing: "Trying: " + p.Technique.String(), Done: p.Done, Total: p.Total})
	}}

	var steps []logic.Step
	switch {
	case q.Scope == engine.AllSteps:
		steps, err = logic.Available(j, p, opts)
	case q.Scope == engine.WhyNot && q.About.Value == 0:
		steps, err = logic.Why(j, p, q.About.Cell, opts)
	case q.Scope == engine.WhyNot:
		steps, err = logic.WhyNot(j, p, candidate(q.About), opts)
	default:
		var step logic.Step
		for step, err = range logic.Path(j, p, opts) {
			if err != nil {
				break
			}
			if found(step.Hint()); q.Scope == engine.NextStep {
				break
			}
		}
	}
	for _, step := range steps {
		found(step.Hint())
	}
	if errors.Is(err, logic.ErrBroken) {
		return false, errors.New("your notes rule out every solution")
	}
	if errors.Is(err, logic.ErrStuck) || errors.Is(err, logic.ErrSolved) {
		return errors.Is(err, logic.ErrStuck), nil
	}
	return false, err
}

func (s sudoku) rate(j *job) (engine.Grade, error) {
	// Nobody asked for this rating, and an extreme one can take minutes on a large grid.
	ceiling := level.Extreme.Ceiling()
	if s.givens.Geometry().Size() > 9 {
		ceiling = level.Expert.Ceiling()
	}
	r, err := logic.RateUpTo(j, s.givens, ceiling)
	if errors.Is(err, logic.ErrTooHard) {
		return engine.Grade{Level: level.Extreme}, nil
	}
	if errors.Is(err, logic.ErrSolved) || errors.Is(err, logic.ErrStuck) {
		return engine.Grade{}, nil
	}
	return engine.Grade{Level: r.Level, Rating: r.Value}, err
}

func (s sudoku) toEntry(g *game.Game, centreMarks bool) format.Entry {
	at := engine.PositionOf(g, centreMarks)
	e := format.Entry{Givens: s.givens, Position: s.with(at.Entries)}
	e.Candidates = solver.Candidates(e.Position)
	for _, f := range at.RuledOut {
		e.Candidates[f.Cell] = e.Candidates[f.Cell].Without(solver.Digit(f.Value))
	}
	return e
}
