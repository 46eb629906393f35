package backtrack

import (
	"maps"
	"slices"

	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/internal/derive"
)

// A tight sum is worth its cost only within these bounds.
const (
	mostTight      = 40 // sums
	mostTightCells = 20
	mostRoom       = 24
	leastGain      = 20 // in percent of the room, from merging two sums
	mostMerged     = 24 // sums, beyond which merging would itself take long
)

// A measured is an equation with its room: how far its total is from the least or the most that its cells can make.
type measured struct {
	derive.Equation
	room int
}

func (b *builder) measure(q derive.Equation) measured {
	least, most := 0, 0
	for _, g := range b.groups(q.Cells, q.Coefficients) {
		n := len(g.cells)
		low, high := g.weight*n*(n+1)/2, g.weight*n*(2*b.Size+1-n)/2
		least, most = least+min(low, high), most+max(low, high)
	}
	return measured{q, min(q.Total-least, most-q.Total)}
}

// addTightSums adds longer sums that have so little room that a few digits make them bite.
func (b *builder) addTightSums() {
	p := b.stated()
	if len(p.Rules) == 0 {
		return
	}
	for _, q := range b.merged(p.Rules) {
		// The long form sees which digits its groups have lost, and the short one runs out of blanks sooner.
		b.addDerived(q)
		b.addDerived(b.shortened(q))
	}
	// A diagonal or a window is taken away from the boxes that it crosses, as a cage is.
	plain := slices.Concat(b.indexes(b.Rows), b.indexes(b.Columns), b.indexes(b.Boxes))
	for h := range b.Houses {
		if !slices.Contains(plain, h) {
			p.Rules = append(p.Rules, p.Stated(derive.Term{IsHouse: true, Index: h}))
		}
	}
	var found []measured
	seen := maps.Clone(b.derived)
	b.leftovers(p, mostTightCells, func(q derive.Equation) {
		if q = b.shortened(q); len(q.Cells) > 0 && !seen[setOf(q.Cells)] {
			seen[setOf(q.Cells)], found = true, append(found, b.measure(q))
		}
	})
	slices.SortStableFunc(found, func(x, y measured) int { return x.room - y.room })
	for _, m := range found[:min(len(found), mostTight)] {
		if m.room <= mostRoom {
			b.addDerived(m.Equation)
		}
	}
}

// shortened takes from an equation each house of which it has most cells.
func (b *builder) shortened(q derive.Equation) derive.Equation {
	p := derive.Puzzle{Cells: len(b.Peers), Size: b.Size, Houses: b.Houses, Rules: []derive.Equation{q}}
	d := p.NewSum(func(board.Cell) bool { return true })
	d.Add(derive.Term{Times: 1})
	for isShorter := true; isShorter; {
		isShorter = d.Shorten()
	}
	return d.Equation(derive.Equation{})
}

// merged adds up sums that run side by side, such as little killers. Together
// their cells fall into larger groups, which may leave them far less room.
func (b *builder) merged(rules []derive.Equation) (all []derive.Equation) {
	var sums []measured
	for _, q := range rules {
		if len(q.Cells) > 3 && slices.Min(q.Coefficients) == 1 && slices.Max(q.Coefficients) == 1 && len(b.cliques(q.Cells)) > 1 {
			sums = append(sums, b.measure(q))
		}
	}
	for len(sums) <= mostMerged {
		first, second, most, best := 0, 0, leastGain, measured{}
		for i, x := range sums {
			for j, y := range sums[:i] {
				if len(without(x.Cells, y.Cells)) < len(x.Cells) {
					continue
				}
				both := b.measure(derive.Equation{Cells: slices.Concat(x.Cells, y.Cells), Coefficients: slices.Concat(x.Coefficients, y.Coefficients), Total: x.Total + y.Total})
				if gain := 100 * (x.room + y.room - both.room) / max(x.room+y.room+1, 1); gain > most {
					first, second, most, best = i, j, gain, both
				}
			}
		}
		if best.Cells == nil {
			break
		}
		all, sums[second] = append(all, best.Equation), best
		sums = slices.Delete(sums, first, first+1)
	}
	return all
}
