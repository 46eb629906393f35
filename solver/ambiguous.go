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

	// Clues are digits that, added together, leave First as the only solution. Up
	// to 9x9, each one is needed.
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
	qs := newQuestioner(ctx, g, 2, progress)
	x := Ambiguous{First: r.Solution, Second: r.Second, Fixed: g}
	others := otherSolutions{target: x.First, ruledOut: make([]int, len(g.digits))}
	others.add(x.Second)

	blanks := g.cellsWhere(func(c Cell) bool { return !g.isFilled(c) })
	x.Complete = qs.decideEach(blanks, 256, qs.allowance, func(c Cell, budget int) bool {
		if others.ruledOut[c] > 0 {
			return true
		}
		other, decided := qs.solutionWithout(x.Fixed, Candidate{c, x.First.At(c)}, budget)
		if !other.IsZero() {
			others.add(other)
		} else if decided {
			x.Fixed = x.Fixed.With(c, x.First.At(c))
		}
		return decided
	})
	x.Open = g.cellsWhere(func(c Cell) bool { return others.ruledOut[c] > 0 })
	x.Clues = qs.clues(x.Fixed, &others)
	if qs.err != nil {
		return Ambiguous{}, qs.err
	}
	return x, nil
}

// otherSolutions counts the solutions found so far that differ from the target, and where they differ.
type otherSolutions struct {
	target   Grid
	count    int
	ruledOut []int // by cell: how many of them the target's digit would rule out
}

func (r *otherSolutions) add(other Grid) {
	r.count++
	for c := range Cell(len(r.ruledOut)) {
		if other.At(c) != r.target.At(c) {
			r.ruledOut[c]++
		}
	}
}

// clues returns a small set of the target's digits that make it the only solution. If no
// single digit does, it starts from all of them and removes first those that rule out the
// fewest other solutions. So the clues are enough even if the work limit stops it early.
func (qs *questioner) clues(fixed Grid, r *otherSolutions) []Candidate {
	const quick = 64
	cells := fixed.cellsWhere(func(c Cell) bool { return !fixed.isFilled(c) })
	for _, c := range cells {
		if clue := (Candidate{c, r.target.At(c)}); r.ruledOut[c] == r.count && qs.isUnique(fixed.With(c, clue.Digit), quick) {
			qs.report(1)
			return []Candidate{clue}
		}
	}
	slices.SortStableFunc(cells, func(a, b Cell) int { return r.ruledOut[a] - r.ruledOut[b] })
	puzzle := r.target
	qs.decideEach(cells, 8, qs.allowance, func(c Cell, budget int) bool {
		other, decided := qs.solutionWithout(puzzle.With(c, Blank), Candidate{c, r.target.At(c)}, budget)
		if decided && other.IsZero() {
			puzzle = puzzle.With(c, Blank)
		}
		return decided || budget >= quick && len(puzzle.digits) > 81 // a few clues fewer are not worth a long wait
	})
	var clues []Candidate
	for _, c := range puzzle.cellsWhere(func(c Cell) bool { return puzzle.At(c) != fixed.At(c) }) {
		clues = append(clues, Candidate{c, puzzle.At(c)})
	}
	return clues
}
