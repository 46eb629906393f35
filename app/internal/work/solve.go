package work

import (
	"errors"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

func solve(j *job, at engine.Position) (engine.Verdict, error) {
	p, err := parse(at.Puzzle)
	if err != nil {
		return engine.Verdict{}, err
	}
	return judge(j, p, at)
}

// judge solves a position, and finds the player's first mistake in it.
func judge(j *job, p puzzle, at engine.Position) (engine.Verdict, error) {
	start := time.Now()
	v, err := p.solve(j, at.Entries)
	v.Seconds = time.Since(start).Seconds()
	switch {
	case err != nil:
	case v.Status == solver.None:
		v.Mistake, err = firstWrong(j, p, at.Entries)
	case v.Status == solver.Unique:
		if i := slices.IndexFunc(at.RuledOut, func(f hint.Fact) bool { return v.Solution[f.Cell] == f.Value }); i >= 0 {
			v.Mistake = &engine.Mistake{Fact: at.RuledOut[i], RuledOut: true}
		}
	}
	return v, err
}

// firstWrong returns the first of the entries, which have no solution, that
// leaves none. With several solutions, that need not be the first to differ from any one.
func firstWrong(j *job, p puzzle, entries []hint.Fact) (*engine.Mistake, error) {
	for n := 0; n < len(entries); {
		v, err := p.solve(j, entries[:n])
		if err != nil || v.Status == solver.None && n == 0 {
			return nil, err
		}
		if v.Status == solver.None {
			return &engine.Mistake{Fact: entries[n-1]}, nil
		}
		// Every entry that agrees with this solution is sound.
		n += slices.IndexFunc(entries[n:], func(f hint.Fact) bool { return v.Solution[f.Cell] != f.Value }) + 1
		if v.Status == solver.Unique || n == len(entries) {
			return &engine.Mistake{Fact: entries[n-1]}, nil
		}
	}
	return nil, nil
}

func diagnose(j *job, at engine.Position) (engine.Diagnosis, error) {
	p, err := parse(at.Puzzle)
	if err != nil {
		return engine.Diagnosis{}, err
	}
	return p.diagnose(j, at.Entries)
}

func survey(j *job, line string) (engine.Census, error) {
	p, err := parse(line)
	if err != nil {
		return engine.Census{}, err
	}
	return p.survey(j)
}

// countLimit is where counting stops. A solution of a large board costs far more to find.
func countLimit(cells int) int {
	if cells <= 100 {
		return 10_000
	}
	return 100
}

func trace(j *job, at engine.Position) (engine.Search, error) {
	p, err := parse(at.Puzzle)
	if err != nil {
		return engine.Search{}, err
	}
	t, ok := p.(tracer)
	if !ok {
		return engine.Search{}, errors.New("this search cannot be watched")
	}
	return t.trace(j, at.Entries)
}

func rate(j *job, line string) (engine.Grade, error) {
	p, err := parse(line)
	if err != nil {
		return engine.Grade{}, err
	}
	v, err := p.solve(j, nil)
	if err != nil || v.Status != solver.Unique {
		return engine.Grade{Status: v.Status}, err
	}
	grade, err := p.rate(j)
	grade.Status = v.Status
	return grade, err
}

func create(j *job, r engine.Recipe) (engine.Puzzle, error) {
	k, err := kindOf(r.Kind)
	if err != nil {
		return engine.Puzzle{}, err
	}
	line, grade, err := k.create(j, r)
	grade.Status = solver.Unique
	return engine.Puzzle{Link: "p=" + line, Grade: grade}, err
}
