package main

import (
	"cmp"
	"context"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

const (
	poolSize = 24   // puzzles that a climb keeps
	patience = 1500 // changes that it tries before starting afresh
)

// quarry is a technique that chance alone all but never calls for, and a way
// to tell how near a puzzle comes to needing it.
type quarry struct {
	lesson string
	score  func(context.Context, solver.Grid) (float64, error)
	ripe   float64 // the score from which a puzzle may need it
}

var quarries = []quarry{{"hidden-quad", emptiness, 6}, {"nested-net", difficulty, 9.5}}

func difficulty(ctx context.Context, puzzle solver.Grid) (float64, error) {
	rating, err := logic.Rate(ctx, puzzle)
	return rating.Value, err
}

// emptiness looks at the puzzle once the steps that are easier than a hidden
// quad run out. It scores the house in which four digits have the fewest places
// between them, among those with no digit at all: in any other, a hidden quad
// would be a naked subset too.
func emptiness(ctx context.Context, puzzle solver.Grid) (float64, error) {
	p, err := logic.NewPosition(puzzle, puzzle, nil)
	if err != nil {
		return 0, err
	}
	lessons := logic.Lessons()
	rank := func(id string) int { return slices.IndexFunc(lessons, func(l hint.Lesson) bool { return l.ID == id }) }
	for step, err := range logic.Path(ctx, p, logic.Options{}) {
		if err != nil {
			return 0, err
		}
		if p = step.Position(); rank(step.Technique.ID()) >= rank("hidden-quad") {
			break
		}
	}
	var best float64
	for _, h := range puzzle.Geometry().Houses() {
		if slices.ContainsFunc(h.Cells, func(c solver.Cell) bool { return p.Candidates(c) == 0 }) {
			continue
		}
		for four := range puzzle.Geometry().Digits() {
			if four.Len() == 4 {
				without := slices.DeleteFunc(slices.Clone(h.Cells), func(c solver.Cell) bool { return p.Candidates(c)&four != 0 })
				best = max(best, float64(1+len(without)))
			}
		}
	}
	return best, nil
}

type scored struct {
	puzzle solver.Grid
	score  float64
}

// climb changes a generated puzzle a little at a time, keeping those that score
// best, until one gives an example of the quarry. Then it starts afresh, so
// that the examples are not alike.
func (c collection) climb(ctx context.Context, q quarry) error {
	for seed := uint64(0); len(c[q.lesson]) < logic.PracticePositions; seed++ {
		first, err := generate.New(ctx, generate.Spec{Size: 9, Level: level.Extreme, Symmetry: generate.None, Seed: seed})
		if err != nil {
			return err
		}
		r, pool, had := rand.New(rand.NewPCG(seed, 0)), []scored{{first.Givens, 0}}, len(c[q.lesson])
		for tries := 0; tries < patience && len(c[q.lesson]) == had; tries++ {
			next := scored{}
			if next.puzzle, err = neighbour(ctx, pool[r.IntN(1+r.IntN(len(pool)))].puzzle, r); err != nil {
				return err
			}
			if slices.ContainsFunc(pool, func(s scored) bool { return s.puzzle == next.puzzle }) {
				continue
			}
			if next.score, err = q.score(ctx, next.puzzle); err != nil {
				return err
			}
			if next.score >= q.ripe {
				if err := c.study(ctx, next.puzzle, q.lesson); err != nil {
					return err
				}
			}
			if next.score > pool[0].score {
				tries = 0
			}
			pool = slices.Insert(pool, 0, next)
			slices.SortStableFunc(pool, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
			pool = pool[:min(len(pool), poolSize)]
		}
		log.Printf("%s: seed %d reached %v; %d found", q.lesson, seed, pool[0].score, len(c[q.lesson]))
	}
	return nil
}

// neighbour returns a puzzle with one solution and no spare given, made by changing or moving two givens.
func neighbour(ctx context.Context, puzzle solver.Grid, r *rand.Rand) (solver.Grid, error) {
	unique := func(g solver.Grid) bool {
		n, _ := solver.Count(ctx, g, 2) // it only fails when ctx does, which the loop tests
		return n == 1
	}
	geo := puzzle.Geometry()
	for ctx.Err() == nil {
		next := puzzle
		for next.Known() > puzzle.Known()-2 {
			next = next.With(solver.Cell(r.IntN(geo.Cells())), solver.Blank)
		}
		for next.Known() < puzzle.Known() {
			next = next.With(solver.Cell(r.IntN(geo.Cells())), solver.Digit(1+r.IntN(geo.Size())))
		}
		if next == puzzle || !unique(next) {
			continue
		}
		for _, c := range r.Perm(geo.Cells()) {
			if fewer := next.With(solver.Cell(c), solver.Blank); fewer != next && unique(fewer) {
				next = fewer
			}
		}
		return next, nil
	}
	return solver.Grid{}, ctx.Err()
}
