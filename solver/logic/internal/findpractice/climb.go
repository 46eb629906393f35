package main

import (
	"cmp"
	"context"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/level"
)

const (
	poolSize = 40   // puzzles that a climb keeps
	patience = 8000 // changes that it tries before starting afresh
)

type scored struct {
	puzzle solver.Grid
	score  float64
}

// climb changes a generated puzzle a little at a time, keeping those that score
// best, until one gives an example of the lesson or it runs out of patience.
// One climb gives at most one example, since its puzzles are much alike.
func (c collection) climb(ctx context.Context, lesson string, seed uint64) error {
	first, err := generate.New(ctx, generate.Spec{Size: 9, Level: level.Extreme, Symmetry: generate.None, Seed: seed})
	if err != nil {
		return err
	}
	r, pool, had := rand.New(rand.NewPCG(seed, 0)), []scored{{first.Givens, math.Inf(-1)}}, len(c[lesson])
	for tries := 0; tries < patience && len(c[lesson]) == had; tries++ {
		next := scored{}
		if next.puzzle, err = neighbour(ctx, pool[r.IntN(1+r.IntN(len(pool)))].puzzle, r); err != nil {
			return err
		}
		if slices.ContainsFunc(pool, func(s scored) bool { return s.puzzle == next.puzzle }) {
			continue
		}
		var ripe bool
		if next.score, ripe, err = gaugeFor(lesson)(ctx, next.puzzle, lesson); err != nil {
			return err
		}
		if ripe {
			if err := c.study(ctx, next.puzzle, lesson); err != nil {
				return err
			}
		}
		if next.score > pool[0].score {
			log.Printf("%s: seed %d has reached %.2f", lesson, seed, next.score)
			tries = 0
		}
		pool = slices.Insert(pool, 0, next)
		slices.SortStableFunc(pool, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
		pool = pool[:min(len(pool), poolSize)]
	}
	return nil
}

// neighbour returns a puzzle with one solution and no spare given. It removes
// two givens, adds one at random, and then more until only one solution is left.
func neighbour(ctx context.Context, puzzle solver.Grid, r *rand.Rand) (solver.Grid, error) {
	geo := puzzle.Geometry()
	anyCell := func() solver.Cell { return solver.Cell(r.IntN(geo.Cells())) }
	next := puzzle
	for result := (solver.Result{Status: solver.None}); result.Status != solver.Unique; {
		if result.Status == solver.None {
			for next = puzzle; next.Known() > puzzle.Known()-2; {
				next = next.With(anyCell(), solver.Blank)
			}
			next = next.With(anyCell(), solver.Digit(1+r.IntN(geo.Size())))
		} else {
			c := anyCell()
			for result.Solution.At(c) == result.Second.At(c) {
				c = anyCell()
			}
			next = next.With(c, result.Solution.At(c))
		}
		var err error
		if result, err = solver.Solve(ctx, next); err != nil {
			return solver.Grid{}, err
		}
		if next.Known() > puzzle.Known()+1 { // many more givens would make it another puzzle altogether
			result.Status = solver.None
		}
	}
	for _, c := range r.Perm(geo.Cells()) {
		if fewer := next.With(solver.Cell(c), solver.Blank); fewer != next {
			if n, _ := solver.Count(ctx, fewer, 2); n == 1 { // it only fails when ctx does
				next = fewer
			}
		}
	}
	return next, ctx.Err()
}
