package main

import (
	"context"
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

const (
	hardestLesson = "nested-net"
	patience      = 150 // changes in a row that may fail to make a puzzle harder
)

// climb finds puzzles for the hardest lesson, which chance alone all but never
// gives. It changes a generated puzzle a little at a time, keeping each change
// that does not make it easier, and starts afresh when that stalls.
func (c collection) climb(ctx context.Context) error {
	for seed := uint64(0); len(c[hardestLesson]) < logic.PracticePositions; seed++ {
		puzzle, err := generate.New(ctx, generate.Spec{Size: 9, Level: level.Extreme, Symmetry: generate.None, Seed: seed})
		if err != nil {
			return err
		}
		r := rand.New(rand.NewPCG(seed, 0))
		givens, rating := puzzle.Givens, puzzle.Rating
		for stalled := 0; stalled < patience && rating < 9.5; stalled++ {
			next, err := neighbour(ctx, givens, r)
			if err != nil {
				return err
			}
			got, err := logic.Rate(ctx, next)
			if err != nil {
				return err
			}
			if got.Value > rating {
				stalled = 0
			}
			if got.Value >= rating {
				givens, rating = next, got.Value
			}
		}
		if err := c.study(ctx, givens); err != nil {
			return err
		}
	}
	return nil
}

// neighbour returns another puzzle with one solution, in which two givens are changed or moved.
func neighbour(ctx context.Context, puzzle solver.Grid, r *rand.Rand) (solver.Grid, error) {
	for {
		next := puzzle
		for next.Known() > puzzle.Known()-2 {
			next = next.With(solver.Cell(r.IntN(81)), solver.Blank)
		}
		for tries := 0; tries < 1000 && next.Known() < puzzle.Known(); tries++ {
			if c, d := solver.Cell(r.IntN(81)), solver.Digit(1+r.IntN(9)); solver.Candidates(next)[c].Has(d) {
				next = next.With(c, d)
			}
		}
		if n, err := solver.Count(ctx, next, 2); err != nil || n == 1 && next != puzzle {
			return next, err
		}
	}
}
