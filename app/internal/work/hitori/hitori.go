// Package hitori is Hitori as the worker solves it.
package hitori

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	page "github.com/pencilmark/pencilmark/app/internal/puzzle/hitori"
	"github.com/pencilmark/pencilmark/app/internal/work"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// Type is Hitori.
type Type struct{ page.Type }

// Solver reads a line.
func (Type) Solver(line string) (work.Solver, error) {
	p, err := hitori.Parse(line)
	return numbers{p}, err
}

// Generate makes a square puzzle.
func (Type) Generate(j *work.Job, r engine.Recipe) (line string, grade engine.Grade, err error) {
	var p hitori.Puzzle
	if r.Daily.IsZero() {
		p, _, err = hitori.Generate(j, r.Size, r.Size, r.Level, r.Seed)
	} else {
		p, err = hitori.Daily(r.Daily.Year, r.Daily.Month, r.Daily.Day, r.Level)
	}
	return p.String(), engine.Grade{Level: r.Level}, err
}

// Board leaves out a shading that follows the puzzle in a file, if it gives the solution away.
func (Type) Board(e format.Entry, start game.Board) game.Board {
	if e.Shading == nil || hitori.Solved(e.Hitori, e.Shading) {
		return start
	}
	return game.BoardOf(values(e.Shading))
}

type numbers struct{ p hitori.Puzzle }

func values(s hitori.Shading) []hint.Value { return puzzle.Convert[hint.Value](s) }

func (n numbers) with(entries []hint.Fact) hitori.Shading {
	position := make(hitori.Shading, n.p.Cells())
	for _, f := range entries {
		position[f.Cell] = hitori.Shade(f.Value)
	}
	return position
}

func (n numbers) Solve(j *work.Job, entries []hint.Fact) (engine.Verdict, error) {
	r, err := hitori.Solve(j, n.p, n.with(entries))
	return engine.Verdict{Status: r.Status, Solution: values(r.Solution), Trials: r.Trials}, err
}

func (n numbers) Diagnose(j *work.Job, entries []hint.Fact, _ func(engine.Diagnosis)) (engine.Diagnosis, error) {
	r, err := hitori.Solve(j, n.p, n.with(entries))
	return engine.Diagnosis{Reached: values(r.Reached), Dead: puzzle.Fault{Text: r.Reason, Cells: r.Cells}}, err
}

func (n numbers) Count(j *work.Job, limit int) (engine.Solutions, error) {
	count, err := hitori.Count(j, n.p, nil, limit)
	s := engine.Solutions{Count: count, Exact: count < limit}
	if err != nil || count < 2 {
		return s, err
	}
	r, err := hitori.Solve(j, n.p, nil)
	s.First, s.Second, s.Fixed = values(r.Solution), values(r.Second), values(r.Solution)
	// A cell is open if it can take the other shade. Each solution that shows this opens others too.
	for cell := 0; cell < len(s.Fixed) && err == nil; cell++ {
		j.Fraction(float64(cell) / float64(len(s.Fixed)))
		if s.Fixed[cell] == 0 {
			continue
		}
		other := hint.Fact{Cell: solver.Cell(cell), Value: hint.Value(hitori.Black+hitori.White) - s.Fixed[cell]}
		r, err = hitori.Solve(j, n.p, n.with([]hint.Fact{other}))
		for i, shade := range values(r.Solution) {
			if s.Fixed[i] != 0 && s.Fixed[i] != shade {
				s.Fixed[i], s.Open = 0, append(s.Open, solver.Cell(i))
			}
		}
	}
	return s, err
}

// maxEvents is as much of a search as anyone will watch.
const maxEvents = 20_000

func (n numbers) Trace(j *work.Job) (engine.Search, error) {
	events, complete, err := hitori.Trace(j, n.p, nil, maxEvents)
	search := engine.Search{Complete: complete}
	for _, e := range events {
		search.Events = append(search.Events, engine.Event{Fact: hint.Fact{Cell: e.Cell, Value: hint.Value(e.Shade)}, Guess: e.Action == hitori.Guess})
	}
	return search, err
}

func (n numbers) Steps(j *work.Job, q engine.Question, found func(hint.Hint)) (end engine.Advice, err error) {
	var steps []hint.Hint
	switch position := n.with(q.Entries); q.Scope {
	case engine.AllSteps:
		steps, err = hitori.Hints(j, n.p, position)
	case engine.WholePath:
		steps, position, err = hitori.Path(j, n.p, position)
		end.Stuck = slices.Contains(position, hitori.Unknown)
	default:
		step, ok, err := hitori.NextHint(j, n.p, position)
		if ok {
			found(step)
		}
		return engine.Advice{Stuck: !ok}, err
	}
	for _, step := range steps {
		found(step)
	}
	return end, err
}

func (n numbers) Rate(j *work.Job) (engine.Grade, error) {
	r, err := hitori.Rate(j, n.p)
	return engine.Grade{Level: r.Level}, err
}

func (n numbers) Entry(at engine.Position) format.Entry {
	e := format.Entry{Hitori: n.p}
	if len(at.Entries) > 0 {
		e.Shading = n.with(at.Entries)
	}
	return e
}
