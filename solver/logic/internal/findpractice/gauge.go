package main

import (
	"context"
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic"
)

// A gauge tells how near a puzzle comes to needing a lesson's technique, and
// whether it is near enough to be worth solving.
type gauge func(ctx context.Context, puzzle solver.Grid, lesson string) (score float64, ripe bool, err error)

func gaugeFor(lesson string) gauge {
	switch lesson {
	case "jellyfish":
		return fishiness
	case "hidden-quad":
		return emptiness
	case "nested-net":
		return oddness
	}
	return hardEnough
}

// stall returns the position in which the steps that are easier than the lesson run out, if they do.
func stall(ctx context.Context, puzzle solver.Grid, lesson string) (*logic.Position, error) {
	p, err := logic.NewPosition(puzzle, puzzle, nil)
	if err != nil {
		return nil, err
	}
	easier, stop := context.WithCancel(ctx)
	defer stop()
	limit := rank(lesson)
	for step, err := range logic.Path(easier, p, logic.Options{Progress: func(at logic.Progress) {
		if rank(at.Technique.ID()) >= limit {
			stop()
		}
	}}) {
		if err != nil {
			return p, ctx.Err()
		}
		p = p.Apply(step)
	}
	return nil, nil
}

// hardEnough leaves the rest to chance.
func hardEnough(ctx context.Context, puzzle solver.Grid, lesson string) (float64, bool, error) {
	p, err := stall(ctx, puzzle, lesson)
	if p == nil {
		return 0, false, err
	}
	return 1, true, err
}

// emptiness scores the house in which four digits have the fewest places
// between them, among those with no digit at all: in any other, a hidden quad
// would be a naked subset too.
func emptiness(ctx context.Context, puzzle solver.Grid, lesson string) (float64, bool, error) {
	p, err := stall(ctx, puzzle, lesson)
	if p == nil {
		return 0, false, err
	}
	best := 0
	for _, h := range puzzle.Geometry().Houses() {
		if slices.ContainsFunc(h.Cells, func(c solver.Cell) bool { return p.Candidates(c) == 0 }) {
			continue
		}
		for _, four := range fours {
			var intruders []int
			for _, c := range h.Cells {
				intruders = append(intruders, (p.Candidates(c) & solver.Digits(four)).Len())
			}
			slices.Sort(intruders)
			best = max(best, perfect-intruders[0]-intruders[1]-intruders[2]-intruders[3]-intruders[4])
		}
	}
	return float64(best), best == perfect, err
}

// fishiness scores the four rows and four columns that come nearest to a
// jellyfish, on a digit that is placed at most once: on any other, there would
// be a smaller fish too.
func fishiness(ctx context.Context, puzzle solver.Grid, lesson string) (float64, bool, error) {
	p, err := stall(ctx, puzzle, lesson)
	if p == nil {
		return 0, false, err
	}
	best := 0
	for d := range puzzle.Geometry().Digits().All() {
		var places [9]uint // by row
		for c := range solver.Cell(81) {
			if p.Candidates(c).Has(d) {
				places[c/9] |= 1 << (c % 9)
			}
		}
		rows := slices.DeleteFunc(places[:], func(columns uint) bool { return columns == 0 })
		for i := 0; i < len(fours) && len(rows) >= 8; i++ {
			var fins []int
			for _, columns := range rows {
				fins = append(fins, bits.OnesCount(columns&^fours[i]))
			}
			slices.Sort(fins)
			best = max(best, perfect-fins[0]-fins[1]-fins[2]-fins[3])
		}
	}
	return float64(best), best == perfect, err
}

// perfect is the score of a pattern that no candidate spoils.
const perfect = 100

var threes, fours = subsets(3), subsets(4)

// subsets returns every set of n out of nine, as bits.
func subsets(n int) (sets []uint) {
	for set := range uint(1 << 9) {
		if bits.OnesCount(set) == n {
			sets = append(sets, set)
		}
	}
	return sets
}

// oddness scores the twelve cells that come nearest to a trivalue oddagon:
// three cells on a diagonal of each of four boxes, all with the same three
// candidates, and an odd number of the diagonals falling. They cannot be filled
// with those digits, but no single assumption shows that.
func oddness(ctx context.Context, puzzle solver.Grid, _ string) (float64, bool, error) {
	p, err := stall(ctx, puzzle, "x-wing")
	if p == nil {
		return 0, false, err
	}
	best := 0
	for _, three := range threes {
		var flaws [9][2]int // by box, then by direction
		for box := range flaws {
			flaws[box] = [2]int{diagonalFlaws(p, box, 1, solver.Digits(three)), diagonalFlaws(p, box, 2, solver.Digits(three))}
		}
		for d := range 9 {
			for a := range d {
				if a/3 == d/3 || a%3 >= d%3 {
					continue
				}
				b, c := a/3*3+d%3, d/3*3+a%3
				for falling := range uint(16) {
					if bits.OnesCount(falling)%2 == 1 {
						best = max(best, perfect-flaws[a][falling&1]-flaws[b][falling>>1&1]-flaws[c][falling>>2&1]-flaws[d][falling>>3])
					}
				}
			}
		}
	}
	if best < perfect-5 {
		return float64(best), false, err
	}
	rating, err := logic.Rate(ctx, puzzle) // the puzzle may still give way elsewhere
	return float64(best) + rating.Value, rating.Value >= 9.5, err
}

// diagonalFlaws returns the fewest candidates by which a box's diagonal, which
// may wrap round, differs from the digits. The slope is 1 or 2.
func diagonalFlaws(p *logic.Position, box, slope int, ds solver.Digits) int {
	least := perfect
	for start := range 3 {
		flaws := 0
		for i := range 3 {
			candidates := p.Candidates(solver.Cell((box/3*3+i)*9 + box%3*3 + (start+slope*i)%3))
			flaws += (candidates &^ ds).Len() + 3*(ds&^candidates).Len()
		}
		least = min(least, flaws)
	}
	return least
}
