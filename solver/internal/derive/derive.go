// Package derive adds and subtracts the sums that houses and rules state, so that
// few cells are left: the rule of 45, and its kin. The search and the hints both use it.
package derive

import (
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/board"
)

// Equation says that the digits of some cells, each times its coefficient, add up to a total.
type Equation struct {
	Cells        []board.Cell
	Coefficients []int
	Total        int
}

// Puzzle is the sums that a puzzle states.
type Puzzle struct {
	Cells, Size int
	Houses      [][]board.Cell
	Rules       []Equation
}

// Term is a house's sum or a rule's, some number of times.
type Term struct {
	IsHouse bool
	Index   int // in Puzzle.Houses or Puzzle.Rules
	Times   int
}

// Sum is a sum of equations under way.
type Sum struct {
	Terms  []Term
	Blanks int // how many blank cells have a coefficient

	puzzle  *Puzzle
	isBlank []bool // by cell
	weights []int  // by cell
	inside  []int  // the weights that Leftovers started from
	total   int
}

// NewSum returns the empty sum. The cells that are not blank cost nothing to leave in it.
func (p *Puzzle) NewSum(isBlank func(board.Cell) bool) *Sum {
	s := &Sum{puzzle: p, isBlank: make([]bool, p.Cells), weights: make([]int, p.Cells)}
	for c := range s.isBlank {
		s.isBlank[c] = isBlank(board.Cell(c))
	}
	return s
}

// Reset makes the sum empty again.
func (s *Sum) Reset() {
	clear(s.weights)
	s.Terms, s.Blanks, s.total = s.Terms[:0], 0, 0
}

// Equation returns the sum so far, with its cells in order. It reuses the memory of old, which may be zero.
func (s *Sum) Equation(old Equation) Equation {
	e := Equation{old.Cells[:0], old.Coefficients[:0], s.total}
	for c, w := range s.weights {
		if w != 0 {
			e.Cells, e.Coefficients = append(e.Cells, board.Cell(c)), append(e.Coefficients, w)
		}
	}
	return e
}

// Stated returns the equation of a term's house or rule, taken once.
func (p *Puzzle) Stated(t Term) Equation {
	if t.IsHouse {
		return Equation{p.Houses[t.Index], ones[:p.Size], p.Size * (p.Size + 1) / 2}
	}
	return p.Rules[t.Index]
}

// ones are the coefficients of a house.
var ones = slices.Repeat([]int{1}, board.MaxSize)

// Add adds a term.
func (s *Sum) Add(t Term) {
	e := s.puzzle.Stated(t)
	cancelled, added, _ := s.effect(e, t.Times)
	for i, c := range e.Cells {
		s.weights[c] += t.Times * e.Coefficients[i]
	}
	s.Terms, s.Blanks, s.total = append(s.Terms, t), s.Blanks+added-cancelled, s.total+t.Times*e.Total
}

// effect counts the blank cells that adding an equation would cancel, bring in, or leave with another coefficient.
func (s *Sum) effect(e Equation, times int) (cancelled, added, changed int) {
	for i, c := range e.Cells {
		switch w, k := s.weights[c], times*e.Coefficients[i]; {
		case !s.isBlank[c] || k == 0:
		case w == 0:
			added++
		case w+k == 0:
			cancelled++
		default:
			changed++
		}
	}
	return cancelled, added, changed
}

// Leftovers starts from a block of houses, and takes rules away. It yields the
// innies; then the fewest cells, inside or out; then the outies.
func (s *Sum) Leftovers(block []int) iter.Seq[*Sum] {
	return func(yield func(*Sum) bool) {
		s.Reset()
		for _, h := range block {
			s.Add(Term{true, h, 1})
		}
		s.inside = append(s.inside[:0], s.weights...)
		for _, worth := range [...]func(cancelled, added int) bool{
			func(_, added int) bool { return added == 0 },
			func(cancelled, added int) bool { return cancelled > added },
			func(_, _ int) bool { return true },
		} {
			if s.take(worth) && !yield(s) {
				return
			}
		}
	}
}

// take adds or takes away each rule that cancels cells inside the block, and
// passes the test. It reports whether there was one.
func (s *Sum) take(worth func(cancelled, added int) bool) (took bool) {
	for i, e := range s.puzzle.Rules {
		if !slices.ContainsFunc(e.Cells, func(c board.Cell) bool { return s.weights[c] > 0 && s.isBlank[c] && s.inside[c] > 0 }) {
			continue
		}
		for _, times := range [...]int{-1, 1} {
			if cancelled, added, changed := s.effect(e, times); cancelled > 2*changed && worth(cancelled, added) {
				s.Add(Term{false, i, times})
				took = true
				break
			}
		}
	}
	return took
}

// Shorten adds or takes away the rule or the house that shortens the sum most, and reports whether any does.
func (s *Sum) Shorten() bool {
	var best Term
	gain, rules := 0, len(s.puzzle.Rules)
	for i := range rules + len(s.puzzle.Houses) {
		for _, times := range [...]int{-1, 1} {
			t := Term{false, i, times}
			if i >= rules {
				t = Term{true, i - rules, times}
			}
			if cancelled, added, _ := s.effect(s.puzzle.Stated(t), times); cancelled-added > gain && cancelled < s.Blanks+added {
				best, gain = t, cancelled-added
			}
		}
	}
	if gain > 0 {
		s.Add(best)
	}
	return gain > 0
}

// Blocks returns the sets of houses whose sum is worth taking, smallest first:
// each house, each run of one of the lists of parallel lines, and up to so many
// boxes that rules join. All are indexes in Houses.
func (p *Puzzle) Blocks(parallels [][]int, boxes []int, mostBoxes int) (blocks [][]int) {
	for h := range p.Houses {
		blocks = append(blocks, []int{h})
	}
	joined := p.joined(boxes)
	for i := 0; i < len(blocks); i++ {
		block := blocks[i]
		last := block[len(block)-1]
		for _, lines := range parallels {
			if at := slices.Index(lines, last); at >= 0 && at+1 < len(lines) && len(block) < p.Size {
				blocks = append(blocks, append(slices.Clone(block), lines[at+1]))
			}
		}
		if len(block) == mostBoxes || !slices.Contains(boxes, last) {
			continue
		}
		for _, box := range boxes {
			if slices.Contains(block, box) || !slices.ContainsFunc(block, func(b int) bool { return joined[[2]int{b, box}] }) {
				continue
			}
			wider := slices.Sorted(slices.Values(append(slices.Clone(block), box)))
			if !slices.ContainsFunc(blocks, func(b []int) bool { return slices.Equal(b, wider) }) {
				blocks = append(blocks, wider)
			}
		}
	}
	return blocks
}

// joined returns the pairs of boxes in both of which some rule has a cell.
func (p *Puzzle) joined(boxes []int) map[[2]int]bool {
	pairs := map[[2]int]bool{}
	for _, e := range p.Rules {
		met := slices.DeleteFunc(slices.Clone(boxes), func(b int) bool {
			return !slices.ContainsFunc(e.Cells, func(c board.Cell) bool { return slices.Contains(p.Houses[b], c) })
		})
		for _, a := range met {
			for _, b := range met {
				pairs[[2]int{a, b}] = true
			}
		}
	}
	return pairs
}
