package solver

import (
	"context"
	"errors"
	"slices"
)

// Ambiguous explains a grid that has several solutions.
type Ambiguous struct {
	First, Second Grid // two solutions that differ: those that Solve returns

	// Fixed holds the givens and every digit on which all solutions agree. Open
	// lists the cells on which they differ. If Complete, each cell is in one of the two.
	Fixed    Grid
	Open     []Cell
	Complete bool

	// Clues, added together, leave First as the only solution. Up to 9x9, none
	// of them is spare.
	Clues []Candidate
}

// ErrNotAmbiguous is what ExplainAmbiguous returns for a grid with one solution or none.
var ErrNotAmbiguous = errors.New("the grid does not have several solutions")

// ExplainAmbiguous says where the solutions of g differ, and what would make it
// unique. Above 9x9 the work is bounded, and the result says whether that sufficed.
func ExplainAmbiguous(ctx context.Context, g Grid, progress Progress) (Ambiguous, error) {
	r, err := Solve(ctx, g)
	if err != nil {
		return Ambiguous{}, err
	}
	if r.Status != Multiple {
		return Ambiguous{}, ErrNotAmbiguous
	}
	in := newInquiry(ctx, g, 2, progress)
	x := Ambiguous{First: r.Solution, Second: r.Second, Fixed: g}
	rivals := rivals{target: x.First, ruledOut: make([]int, len(g.digits))}
	rivals.add(x.Second)

	blanks := g.cellsWhere(func(c Cell) bool { return !g.isFilled(c) })
	x.Complete = in.settleEach(blanks, 256, func(c Cell, budget int) bool {
		if rivals.ruledOut[c] > 0 {
			return true
		}
		rival, settled := in.other(x.Fixed, Candidate{c, x.First.At(c)}, budget)
		if !rival.IsZero() {
			rivals.add(rival)
		} else if settled {
			x.Fixed = x.Fixed.With(c, x.First.At(c))
		}
		return settled
	})
	x.Open = g.cellsWhere(func(c Cell) bool { return rivals.ruledOut[c] > 0 })
	x.Clues = in.clues(x.Fixed, &rivals)
	if in.err != nil {
		return Ambiguous{}, in.err
	}
	return x, nil
}

// rivals tallies the known solutions other than the target.
type rivals struct {
	target   Grid
	count    int
	ruledOut []int // by cell: how many of them the target's digit would rule out
}

func (r *rivals) add(rival Grid) {
	r.count++
	for c := range Cell(len(r.ruledOut)) {
		if rival.At(c) != r.target.At(c) {
			r.ruledOut[c]++
		}
	}
}

// clues returns few digits of the target that make it the only solution. Unless
// one will do, it starts from all of them and takes away the least telling
// first. The puzzle is then unique at every step, whenever the work runs out.
func (in *inquiry) clues(fixed Grid, r *rivals) []Candidate {
	const quick = 64
	cells := fixed.cellsWhere(func(c Cell) bool { return !fixed.isFilled(c) })
	for _, c := range cells {
		if clue := (Candidate{c, r.target.At(c)}); r.ruledOut[c] == r.count && in.isUnique(fixed.With(c, clue.Digit), quick) {
			in.report(1)
			return []Candidate{clue}
		}
	}
	slices.SortStableFunc(cells, func(a, b Cell) int { return r.ruledOut[a] - r.ruledOut[b] })
	puzzle := r.target
	in.settleEach(cells, 8, func(c Cell, budget int) bool {
		rival, settled := in.other(puzzle.With(c, Blank), Candidate{c, r.target.At(c)}, budget)
		if settled && rival.IsZero() {
			puzzle = puzzle.With(c, Blank)
		}
		return settled || budget >= quick && len(puzzle.digits) > 81 // a few clues fewer are not worth a long wait
	})
	var clues []Candidate
	for _, c := range puzzle.cellsWhere(func(c Cell) bool { return puzzle.At(c) != fixed.At(c) }) {
		clues = append(clues, Candidate{c, puzzle.At(c)})
	}
	return clues
}
