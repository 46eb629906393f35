package backtrack

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/internal/derive"
)

// A short sum is worth its cost only within these bounds.
const (
	mostBoxes     = 3 // in an area
	mostLeftovers = 7 // cells, unless they all see each other
	mostGroups    = 4 // of cells that see each other

	mostSums = 300 // beyond which deriving would itself take long
)

// stated returns the sums that the puzzle states.
func (b *builder) stated() (p derive.Puzzle) {
	p = derive.Puzzle{Cells: len(b.Peers), Size: b.Size, Houses: b.Houses}
	for _, part := range b.Parts {
		if part.Sum != nil {
			p.Rules = append(p.Rules, derive.Equation{Cells: part.Cells, Coefficients: part.Sum.Coefficients, Total: part.Sum.Total})
		}
	}
	if len(p.Rules) > mostSums {
		p.Rules = nil
	}
	return p
}

// leftovers yields the innies and outies of every block, if they have at most so many cells.
func (b *builder) leftovers(p derive.Puzzle, most int, yield func(derive.Equation)) {
	d := p.NewSum(func(board.Cell) bool { return true })
	for _, block := range p.Blocks([][]int{b.indexes(b.Rows), b.indexes(b.Columns)}, b.indexes(b.Boxes), mostBoxes) {
		for range d.Leftovers(block) {
			if d.Blanks <= most {
				yield(d.Equation(derive.Equation{}))
			}
		}
	}
}

// addShortSums adds what follows from the houses and the sums together, as the
// rule of 45 does. It changes no solution, but guessing cannot add equations up,
// and would take exponentially longer without these.
func (b *builder) addShortSums() {
	if p := b.stated(); len(p.Rules) > 0 {
		seen := map[cellSet]bool{}
		b.leftovers(p, max(mostLeftovers, min(b.Size-1, 2*mostLeftovers)), func(q derive.Equation) {
			cells := setOf(q.Cells)
			if !seen[cells] && b.isShort(q) {
				b.addDerived(q)
			}
			seen[cells] = len(q.Cells) > 0 // equations in no cells may differ in whether they hold
		})
	}
}

// addDerived adds an equation, unless there is one in the same cells.
func (b *builder) addDerived(q derive.Equation) {
	if cells := setOf(q.Cells); !b.derived[cells] {
		b.derived[cells] = true
		b.addSum(q.Cells, q.Coefficients, q.Total)
	}
}

// indexes returns where some houses stand in Houses.
func (b *builder) indexes(houses [][]board.Cell) (found []int) {
	for _, cells := range houses {
		found = append(found, slices.IndexFunc(b.Houses, func(h []board.Cell) bool { return slices.Equal(h, cells) }))
	}
	return found
}

func (b *builder) isShort(q derive.Equation) bool {
	if len(q.Cells) == 0 {
		return q.Total != 0
	}
	groups := len(b.groups(q.Cells, q.Coefficients))
	return groups == 1 && len(q.Cells) < b.Size || len(q.Cells) <= mostLeftovers && groups <= mostGroups
}
