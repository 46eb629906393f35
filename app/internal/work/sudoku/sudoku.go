// Package sudoku is Sudoku as the worker solves it.
package sudoku

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	page "github.com/pencilmark/pencilmark/app/internal/puzzle/sudoku"
	"github.com/pencilmark/pencilmark/app/internal/work"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Type is Sudoku.
type Type struct{ page.Type }

// Solver reads a line.
func (Type) Solver(line string) (work.Solver, error) {
	p, err := solver.ParsePuzzle(line)
	return sudoku{p.Givens, p}, err
}

// Board keeps a file's candidates both ways, so that they show with either kind of marks.
func (Type) Board(e format.Entry, start game.Board) game.Board {
	if e.Position.IsZero() || e.Position == e.Givens && e.Candidates == nil {
		return start
	}
	board := game.BoardOf(values(e.Puzzle().Played(e.Position)))
	if e.Candidates != nil {
		for c, allowed := range solver.Candidates(e.Position) {
			if listed := e.Candidates[c]; board[c].Value == 0 && listed != 0 {
				board[c].Centre, board[c].Struck = listed, allowed&^listed
			}
		}
	}
	return board
}

// Chain judges the player's links.
func (Type) Chain(j *work.Job, at hint.Position, links []hint.Link) (hint.Verdict, error) {
	p, err := solver.ParsePuzzle(at.Puzzle)
	if err != nil {
		return hint.Verdict{}, err
	}
	at.Puzzle = sudoku{p.Givens, p}.seen(at.Entries).givens.String()
	return coach.Chain(j, at, links)
}

type sudoku struct {
	givens solver.Grid
	whole  solver.Puzzle // those givens, with their setting
}

// line returns the line of the puzzle with other givens.
func (s sudoku) line(givens solver.Grid) string {
	s.whole.Givens = givens
	return s.whole.String()
}

func values(g solver.Grid) []hint.Value { return puzzle.Convert[hint.Value](g.Digits()) }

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
	a.Puzzle = s.line(s.with(a.Clues))
	return a
}

func (s sudoku) Solve(j *work.Job, entries []hint.Fact) (engine.Verdict, error) {
	r, err := solveAgain(j, s.with(entries))
	return engine.Verdict{Status: r.Status, Solution: values(r.Solution)}, err
}

func (s sudoku) Count(j *work.Job, limit int) (engine.Solutions, error) {
	n, err := solver.Count(j, s.givens, limit)
	all := engine.Solutions{Count: n, Exact: n < limit}
	if err != nil || n < 2 {
		return all, err
	}
	why, err := solver.ExplainAmbiguous(j, s.givens, j.Fraction)
	all.Fixed, all.Open, all.First, all.Second = values(why.Fixed), why.Open, values(why.First), values(why.Second)
	all.Unique = new(s.amend(why.Clues...))
	return all, err
}

func (s sudoku) Entry(at engine.Position) format.Entry {
	e := format.EntryOf(s.whole)
	e.Position, e.Candidates = s.with(at.Entries), solver.Candidates(s.seen(at.Entries).with(at.Entries))
	for _, f := range at.RuledOut {
		e.Candidates[f.Cell] = e.Candidates[f.Cell].Without(solver.Digit(f.Value))
	}
	return e
}
