package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/search"
)

// Progress is told how much of some long work is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// A questioner runs the many searches that explain a grid, in stages.
//
// On a large grid a few searches can take far longer than all the others, so
// each stage has an allowance of dead ends, and spends it on the cheap ones
// first. Counting work, not time, gives every machine the same answer.
type questioner struct {
	ctx        context.Context
	err        error // the first failure; after it, every search gives up
	progress   Progress
	stages     int
	stage      int
	allowance  int // dead ends that a stage may spend
	forRepairs int // the same, for the stage that a person is waiting for
	spent      int // dead ends so far in this stage
}

func newQuestioner(ctx context.Context, g Grid, stages int, progress Progress) *questioner {
	qs := &questioner{ctx: ctx, progress: progress, stages: stages, allowance: math.MaxInt, forRepairs: math.MaxInt}
	switch {
	case len(g.geo.Constraints()) > 0:
		qs.allowance = 20_000_000 / len(g.digits) // a dead end's cost grows with the grid: a few seconds' worth
		qs.forRepairs = qs.allowance
	case len(g.digits) > 81:
		qs.allowance = 60_000_000 / len(g.digits) // and is less without rules
		qs.forRepairs = 20_000_000                // in the hardest 25x25, each of 270 clues takes a proof of its own: a few million in all
	}
	return qs
}

// ask runs one search, and counts its dead ends against the stage's allowance.
func (qs *questioner) ask(g Grid, q search.Query) search.Answer {
	var answer search.Answer
	if qs.err == nil {
		answer, qs.err = runSearch(qs.ctx, g, &q)
	}
	qs.spent += answer.DeadEnds
	answer.GaveUp = answer.GaveUp || qs.err != nil
	return answer
}

// solutionWithout looks for a solution of g without the given candidate.
func (qs *questioner) solutionWithout(g Grid, not Candidate, budget int) (solution Grid, decided bool) {
	digits := make([]byte, len(g.digits))
	answer := qs.ask(g, search.Query{
		BannedCell: int(not.Cell), BannedDigit: uint8(not.Digit),
		Limit: 1, Budget: budget, Seed: uint64(not.Cell) + 1, Solutions: [][]byte{digits},
	})
	if answer.Count == 0 {
		return Grid{}, !answer.GaveUp
	}
	return Grid{g.geo, string(digits)}, true
}

// isUnique reports whether the budget suffices to prove that g has exactly one solution.
func (qs *questioner) isUnique(g Grid, budget int) bool {
	answer := qs.ask(g, search.Query{Limit: 2, Budget: budget})
	return answer.Count == 1 && !answer.GaveUp
}

// decideEach runs one stage. It tries each cell in turn with a budget of dead
// ends, then those still undecided with a larger one, and so on. It reports
// whether all were decided within the allowance.
func (qs *questioner) decideEach(cells []Cell, budget, allowance int, decide func(c Cell, budget int) bool) bool {
	qs.spent = 0
	canGoOn := func() bool { return qs.err == nil && qs.spent < allowance }
	total, decided := len(cells), 0
	for cells = slices.Clone(cells); len(cells) > 0 && canGoOn(); budget *= 8 {
		cells = slices.DeleteFunc(cells, func(c Cell) bool {
			ok := canGoOn() && decide(c, min(budget, allowance-qs.spent))
			if ok {
				decided++
			}
			qs.report(max(float64(decided)/float64(total), float64(qs.spent)/float64(allowance)))
			return ok
		})
	}
	qs.report(1)
	qs.stage++
	return len(cells) == 0
}

func (qs *questioner) report(ofStage float64) {
	if qs.progress != nil && qs.err == nil {
		qs.progress((float64(qs.stage) + min(ofStage, 1)) / float64(qs.stages))
	}
}

// cellsWhere returns the cells of g that pass the test, in order.
func (g Grid) cellsWhere(test func(Cell) bool) []Cell {
	var cells []Cell
	for c := range Cell(len(g.digits)) {
		if test(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (g Grid) isFilled(c Cell) bool { return g.At(c) != Blank }
