package cover

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/internal/search"
)

// setUp starts on a grid, and reports false if its givens clash or leave an item
// empty. The candidates that they rule out never enter the search, so they cost nothing.
func (s *Solver) setUp(q *search.Query) bool {
	for _, f := range s.trail {
		s.holds[f] = false
	}
	s.trail, s.next, s.guesses, s.listed = s.trail[:0], 0, s.guesses[:0], 0
	s.keen, s.names = false, s.names[:0]
	s.clauses.reset()
	s.order.reset(q.Seed)
	if !s.findDigits(q) {
		return false
	}
	clear(s.live[:s.items])
	for cell, digits := range s.digits {
		for ; digits != 0; digits &= digits - 1 {
			s.enter(cell, bits.TrailingZeros32(digits))
		}
	}
	spare := s.items - 1
	s.live[spare] = 1<<30 - 1
	copy(s.atStart, s.live[:])
	for i, live := range s.live[:spare] {
		switch live {
		case 0:
			return false
		case 1:
			s.narrowed[s.listed] = uint16(i)
			s.listed++
		}
	}
	return true
}

// findDigits works out the digits that the givens leave each cell, and reports false if two givens clash.
func (s *Solver) findDigits(q *search.Query) bool {
	clear(s.live[:s.items]) // borrowed: each house's givens, at its first item
	for cell, posts := range s.posts {
		digit := uint32(1) << q.Givens[cell] >> 1
		for _, p := range posts {
			if s.live[p.item]&digit != 0 {
				return false
			}
			s.live[p.item] |= digit
		}
	}
	for cell, posts := range s.posts {
		digits := uint32(1) << q.Givens[cell] >> 1
		if digits == 0 {
			digits = 1<<s.size - 1
			for _, p := range posts {
				digits &^= s.live[p.item]
			}
		}
		for _, peer := range s.loosePeers[cell] {
			digits &^= 1 << q.Givens[peer] >> 1
		}
		if cell == q.BannedCell {
			digits &^= 1 << q.BannedDigit >> 1
		}
		s.digits[cell] = digits
	}
	return true
}

// enter numbers a candidate, and gives it the next bit of each of its items.
func (s *Solver) enter(cell, digit int) {
	c := candidate(len(s.names))
	s.names = append(s.names, name{uint16(cell), uint16(digit)})
	benches, spare := s.benchesOf(c), seat{item: uint16(s.items - 1)}
	for i := range benches {
		benches[i] = bench{spare, spare, spare, spare}
	}
	join := func(i uint, item int) {
		live := &s.live[item]
		bit := bits.Len32(*live)
		*live, s.members[bit*s.items+item] = *live<<1|1, c
		benches[i/4][i%4] = seat{uint16(item), uint16(bit)}
	}
	join(0, cell)
	for i, p := range s.posts[cell] {
		join(uint(i+1), p.item+digit)
	}
}
