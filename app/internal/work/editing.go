package work

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Setter is a Type whose puzzles can be given rules.
type Setter interface{ Tools() []engine.Tool }

// Editor is the Solver of such a type.
type Editor interface {
	Draw(s engine.Stroke) engine.Drawing
	// Spare is for a puzzle with exactly one solution, and Minimise for one with any.
	Spare(j *Job) (engine.Surplus, error)
	Minimise(j *Job, atMost level.Level) (engine.Reduction, error)
}

func tools(_ *Job, id string) ([]engine.Tool, error) {
	if s, ok := puzzle.TypeOf(id).(Setter); ok {
		return s.Tools(), nil
	}
	return nil, nil
}

// edit answers with the editor of a line.
func edit[A any](line string, answer func(Editor) (A, error)) (none A, err error) {
	p, err := open(line)
	if err != nil {
		return none, err
	}
	e, ok := p.Solver.(Editor)
	if !ok {
		return none, say.Fail("this type of puzzle has no editor")
	}
	return answer(e)
}

func draw(_ *Job, s engine.Stroke) (engine.Drawing, error) {
	return edit(s.Puzzle, func(e Editor) (engine.Drawing, error) { return e.Draw(s), nil })
}

func spare(j *Job, line string) (engine.Surplus, error) {
	return edit(line, func(e Editor) (engine.Surplus, error) { return e.Spare(j) })
}

func minimise(j *Job, s engine.Setting) (engine.Reduction, error) {
	return edit(s.Puzzle, func(e Editor) (engine.Reduction, error) { return e.Minimise(j, s.Level) })
}

func assess(j *Job, s engine.Setting) (a engine.Assessment, err error) {
	line := s.Puzzle
	p, err := open(line)
	if err != nil {
		return a, err
	}
	p.byRules = true
	v, err := p.Solve(j, nil)
	if a.Status = v.Status; err != nil {
		return a, err
	}
	send(j, engine.Part, a)
	switch pencilled, ok := p.puzzle.(puzzle.Pencilled); {
	case v.Status == solver.None:
		a.Clash, err = p.Diagnose(j, nil, func(d engine.Diagnosis) {
			a.Clash = d
			send(j, engine.Part, a)
		})
	case v.Status == solver.Multiple && ok && s.Candidates:
		a.Candidates, err = trueCandidates(j, p, pencilled.Candidates(puzzle.Givens(p.puzzle)))
	case v.Status == solver.Unique:
		if a.Grade, err = rate(j, line); err == nil && a.Level != "" {
			send(j, engine.Part, a)
			var hardest hint.Lesson
			hardest, err = needs(j, line)
			a.Needs = hardest.Name
		}
	}
	return a, err
}

// trueCandidates tries each candidate that no solution so far has used.
func trueCandidates(j *Job, p opened, allowed []solver.Digits) ([]solver.Digits, error) {
	seen := make([]solver.Digits, len(allowed))
	for c := range allowed {
		for d := range allowed[c].All() {
			if seen[c].Has(d) {
				continue
			}
			v, err := p.Solve(j, []hint.Fact{{Cell: solver.Cell(c), Value: hint.Value(d)}})
			if err != nil {
				return nil, err
			}
			for at, value := range v.Solution {
				seen[at] |= solver.DigitsOf(solver.Digit(value)) & allowed[at]
			}
		}
	}
	return seen, nil
}
