package work

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/say"
)

func solve(j *Job, at engine.Position) (engine.Verdict, error) {
	p, err := open(at.Puzzle)
	if err != nil {
		return engine.Verdict{}, err
	}
	v, _, err := judge(j, p, at)
	if err == nil && puzzle.WordsOf(p.puzzle).Doubtful {
		if v.Unread, err = p.isUnread(j); v.Unread {
			v.Solution = nil
		}
		if v.Unread && v.Entry == nil {
			v.Status = solver.Unknown
		}
		return v, err
	}
	v.Ambiguous = v.Status == solver.Multiple
	if err == nil && v.Status == solver.Unique && len(at.Entries) > 0 {
		var bare engine.Verdict
		bare, err = p.Solve(j, nil)
		v.Ambiguous = bare.Status == solver.Multiple
	}
	return v, err
}

func diagnose(j *Job, at engine.Position) (engine.Diagnosis, error) {
	p, err := open(at.Puzzle)
	if err != nil {
		return engine.Diagnosis{}, err
	}
	return p.Diagnose(j, at.Entries, func(d engine.Diagnosis) { send(j, engine.Part, d) })
}

func count(j *Job, line string) (engine.Solutions, error) {
	p, err := open(line)
	if err != nil {
		return engine.Solutions{}, err
	}
	if unread, err := p.isUnread(j); unread || err != nil {
		return engine.Solutions{Unread: unread}, err
	}
	// A solution of a large board costs far more to find.
	if p.puzzle.Shape().Cells() > 100 {
		return p.Count(j, 100)
	}
	return p.Count(j, 10_000)
}

func trace(j *Job, line string) (engine.Search, error) {
	p, err := open(line)
	if err != nil {
		return engine.Search{}, err
	}
	t, ok := p.Solver.(Tracer)
	if !ok {
		return engine.Search{}, say.Fail("this search cannot be watched")
	}
	return t.Trace(j)
}

func rate(j *Job, line string) (engine.Grade, error) {
	p, err := open(line)
	if err != nil {
		return engine.Grade{}, err
	}
	if unread, err := p.isUnread(j); unread || err != nil {
		return engine.Grade{Status: solver.Unknown}, err
	}
	v, err := p.Solve(j, nil)
	if full := !slices.Contains(puzzle.Givens(p.puzzle), 0); err != nil || v.Status != solver.Unique || full {
		return engine.Grade{Status: v.Status, Full: full}, err
	}
	grade, err := p.Rate(j)
	grade.Status = v.Status
	return grade, err
}

func newPuzzle(j *Job, r engine.Recipe) (engine.Puzzle, error) {
	t, err := typeOf[Type](r.Type)
	if err != nil {
		return engine.Puzzle{}, err
	}
	line, grade, err := t.Generate(j, r)
	grade.Status = solver.Unique
	return engine.Puzzle{Link: game.PuzzleLink(line), Grade: grade}, err
}
