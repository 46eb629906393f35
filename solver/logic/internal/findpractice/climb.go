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
	poolSize = 40   // puzzles that a climb keeps
	patience = 8000 // changes that it tries before starting afresh
)

// quarry is a technique that chance alone all but never calls for, and a way
// to tell how near a puzzle comes to needing it.
type quarry struct {
	lesson string
	score  func(context.Context, solver.Grid) (score float64, ripe bool, err error)
}

var quarries = []quarry{{"nested-net", difficulty}, {"hidden-quad", emptiness}}

// difficulty is the rating, less a little for each strong link. Ratings alone
// stall just above 9, and it is the want of strong links that defeats a net.
func difficulty(ctx context.Context, puzzle solver.Grid) (float64, bool, error) {
	candidates, links := solver.Candidates(puzzle), 0
	weigh := func(members int) {
		if members > 0 {
			links += max(0, 5-2*members)
		}
	}
	for _, ds := range candidates {
		weigh(ds.Len())
	}
	for _, h := range puzzle.Geometry().Houses() {
		for d := range puzzle.Geometry().Digits().All() {
			weigh(len(slices.DeleteFunc(slices.Clone(h.Cells), func(c solver.Cell) bool { return !candidates[c].Has(d) })))
		}
	}
	rating, err := logic.Rate(ctx, puzzle)
	return rating.Value - float64(links)/150, rating.Value >= 9.5, err
}

// emptiness looks at the puzzle once the steps that are easier than a hidden
// quad run out. It scores the house in which four digits have the fewest places
// between them, among those with no digit at all: in any other, a hidden quad
// would be a naked subset too.
func emptiness(ctx context.Context, puzzle solver.Grid) (float64, bool, error) {
	p, err := logic.NewPosition(puzzle, puzzle, nil)
	if err != nil {
		return 0, false, err
	}
	lessons := logic.Lessons()
	rank := func(id string) int { return slices.IndexFunc(lessons, func(l hint.Lesson) bool { return l.ID == id }) }
	for step, err := range logic.Path(ctx, p, logic.Options{}) {
		if err != nil {
			return 0, false, err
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
	return best, best > 5, nil
}

type scored struct {
	puzzle solver.Grid
	score  float64
}

// climb changes a generated puzzle a little at a time, keeping those that score
// best, until one gives an example of the quarry or it runs out of patience.
// One climb gives at most one example, since its puzzles are much alike.
func (c collection) climb(ctx context.Context, q quarry, seed uint64) error {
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
		var ripe bool
		if next.score, ripe, err = q.score(ctx, next.puzzle); err != nil {
			return err
		}
		if ripe {
			if err := c.study(ctx, next.puzzle, q.lesson); err != nil {
				return err
			}
		}
		if next.score > pool[0].score {
			log.Printf("%s: seed %d has reached %.2f", q.lesson, seed, next.score)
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
