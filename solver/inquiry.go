package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/engine"
)

// Progress is told how much of some long work is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// An inquiry puts many related questions to the search, in stages.
//
// On a large grid a few of them can take far longer than all the others, so
// each stage has an allowance of dead ends, and spends it on the cheap
// questions first. Counting work, not time, gives every machine the same answer.
type inquiry struct {
	ctx       context.Context
	err       error // the first failure; after it, every search gives up
	progress  Progress
	stages    int
	stage     int
	allowance int // of each stage
	spent     int // in this stage
}

func newInquiry(ctx context.Context, g Grid, stages int, progress Progress) *inquiry {
	allowance := math.MaxInt
	if len(g.digits) > 81 {
		allowance = 60_000_000 / len(g.digits) // a dead end's cost grows with the grid: a few seconds' worth
	}
	return &inquiry{ctx: ctx, progress: progress, stages: stages, allowance: allowance}
}

// ask searches g and charges the stage.
func (in *inquiry) ask(g Grid, q engine.Query) engine.Answer {
	var answer engine.Answer
	if in.err == nil {
		answer, in.err = search(in.ctx, g, &q)
	}
	in.spent += answer.DeadEnds
	answer.GaveUp = answer.GaveUp || in.err != nil
	return answer
}

// other looks for a solution of g without the given candidate.
func (in *inquiry) other(g Grid, not Candidate, budget int) (solution Grid, settled bool) {
	digits := make([]byte, len(g.digits))
	answer := in.ask(g, engine.Query{
		BannedCell: int(not.Cell), BannedDigit: uint8(not.Digit),
		Limit: 1, Budget: budget, Seed: uint64(not.Cell) + 1, Solutions: [][]byte{digits},
	})
	if answer.Count == 0 {
		return Grid{}, !answer.GaveUp
	}
	return Grid{g.geo, string(digits)}, true
}

// isUnique reports whether the budget suffices to prove that g has exactly one solution.
func (in *inquiry) isUnique(g Grid, budget int) bool {
	answer := in.ask(g, engine.Query{Limit: 2, Budget: budget})
	return answer.Count == 1 && !answer.GaveUp
}

// settleEach runs one stage. It tries each cell in turn with a budget of dead
// ends, then those still unsettled with a larger one, and so on. It reports
// whether all were settled within the allowance.
func (in *inquiry) settleEach(cells []Cell, budget int, settle func(c Cell, budget int) bool) bool {
	in.spent = 0
	total, settled := len(cells), 0
	for cells = slices.Clone(cells); len(cells) > 0 && in.canGoOn(); budget *= 8 {
		cells = slices.DeleteFunc(cells, func(c Cell) bool {
			ok := in.canGoOn() && settle(c, min(budget, in.allowance-in.spent))
			if ok {
				settled++
			}
			in.report(max(float64(settled)/float64(total), float64(in.spent)/float64(in.allowance)))
			return ok
		})
	}
	in.report(1)
	in.stage++
	return len(cells) == 0
}

func (in *inquiry) canGoOn() bool { return in.err == nil && in.spent < in.allowance }

func (in *inquiry) report(ofStage float64) {
	if in.progress != nil && in.err == nil {
		in.progress((float64(in.stage) + min(ofStage, 1)) / float64(in.stages))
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
