package work

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// maxEvents is as much of a search as anyone will watch.
const maxEvents = 20_000

type hitoriKind struct{}

func (hitoriKind) parse(line string) (puzzle, error) {
	p, err := hitori.Parse(line)
	return hitoriPuzzle{p}, err
}

func (hitoriKind) create(j *job, r engine.Recipe) (string, engine.Grade, error) {
	var p hitori.Puzzle
	var err error
	if r.Daily.IsZero() {
		p, _, err = hitori.Generate(j, r.Size, r.Size, r.Level, r.Seed)
	} else {
		p, err = hitori.Daily(r.Daily.Year, r.Daily.Month, r.Daily.Day, r.Level)
	}
	return p.String(), engine.Grade{Level: r.Level}, err
}

func (hitoriKind) lessons() []hint.Lesson { return hitori.Lessons() }

func (hitoriKind) exercise(lesson string, index int) (string, game.Board, error) {
	exercises := hitori.Practice(lesson)
	if len(exercises) == 0 {
		return "", nil, fmt.Errorf("there is no lesson %q", lesson)
	}
	e := exercises[index%len(exercises)]
	return e.Puzzle.String(), game.BoardOf(shades(e.Position)), nil
}

// fromEntry leaves out a shading that follows the puzzle in a file, if it gives the solution away.
func (hitoriKind) fromEntry(e format.Entry, board game.Board) game.Board {
	if e.Shading == nil || hitori.Solved(e.Hitori, e.Shading) {
		return board
	}
	return game.BoardOf(shades(e.Shading))
}

type hitoriPuzzle struct{ numbers hitori.Puzzle }

func shades(s hitori.Shading) []hint.Value { return game.Recast[hint.Value](s) }

func (h hitoriPuzzle) with(entries []hint.Fact) hitori.Shading {
	position := make(hitori.Shading, h.numbers.Cells())
	for _, f := range entries {
		position[f.Cell] = hitori.Shade(f.Value)
	}
	return position
}

func (h hitoriPuzzle) solve(j *job, entries []hint.Fact) (engine.Verdict, error) {
	r, err := hitori.Solve(j, h.numbers, h.with(entries))
	return engine.Verdict{Status: r.Status, Solution: shades(r.Solution), Trials: r.Trials}, err
}

func (h hitoriPuzzle) diagnose(j *job, entries []hint.Fact) (engine.Diagnosis, error) {
	r, err := hitori.Solve(j, h.numbers, h.with(entries))
	return engine.Diagnosis{Reached: shades(r.Reached), Dead: game.Fault{Text: r.Reason, Cells: r.Cells}}, err
}

func (h hitoriPuzzle) survey(j *job) (engine.Census, error) {
	limit := countLimit(h.numbers.Cells())
	n, err := hitori.Count(j, h.numbers, nil, limit)
	c := engine.Census{Count: n, Exact: n < limit}
	if err != nil || n < 2 {
		return c, err
	}
	r, err := hitori.Solve(j, h.numbers, nil)
	c.First, c.Second, c.Fixed = shades(r.Solution), shades(r.Second), shades(r.Solution)
	// A cell is open if it can take the other shade. Each solution that shows this opens others too.
	for cell := 0; cell < len(c.Fixed) && err == nil; cell++ {
		j.fraction(float64(cell) / float64(len(c.Fixed)))
		if c.Fixed[cell] == 0 {
			continue
		}
		other := hint.Fact{Cell: solver.Cell(cell), Value: hint.Value(hitori.Black+hitori.White) - c.Fixed[cell]}
		r, err = hitori.Solve(j, h.numbers, h.with([]hint.Fact{other}))
		for i, shade := range shades(r.Solution) {
			if c.Fixed[i] != 0 && c.Fixed[i] != shade {
				c.Fixed[i], c.Open = 0, append(c.Open, solver.Cell(i))
			}
		}
	}
	return c, err
}

func (h hitoriPuzzle) trace(j *job, entries []hint.Fact) (engine.Search, error) {
	events, complete, err := hitori.Trace(j, h.numbers, h.with(entries), maxEvents)
	search := engine.Search{Complete: complete}
	for _, e := range events {
		search.Events = append(search.Events, engine.Event{Fact: hint.Fact{Cell: e.Cell, Value: hint.Value(e.Shade)}, Guess: e.Action == hitori.Guess})
	}
	return search, err
}

func (h hitoriPuzzle) steps(j *job, q engine.Question, found func(hint.Hint)) (stuck bool, err error) {
	var steps []hint.Hint
	switch position := h.with(q.Entries); q.Scope {
	case engine.AllSteps:
		steps, err = hitori.Hints(j, h.numbers, position)
	case engine.WholePath:
		steps, position, err = hitori.Path(j, h.numbers, position)
		stuck = slices.Contains(position, hitori.Unknown)
	default:
		step, ok, err := hitori.NextHint(j, h.numbers, position)
		if ok {
			found(step)
		}
		return !ok, err
	}
	for _, step := range steps {
		found(step)
	}
	return stuck, err
}

func (h hitoriPuzzle) rate(j *job) (engine.Grade, error) {
	r, err := hitori.Rate(j, h.numbers)
	return engine.Grade{Level: r.Level}, err
}

func (h hitoriPuzzle) toEntry(g *game.Game, _ bool) format.Entry {
	e := format.Entry{Hitori: h.numbers}
	if entries := g.Entries(); len(entries) > 0 {
		e.Shading = h.with(entries)
	}
	return e
}
