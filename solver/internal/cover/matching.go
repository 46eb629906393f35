package cover

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/matching"
)

// pruneByMatching turns off the candidates that no way of filling a house can
// use, nor any way of placing a digit once in each row and column. It reports
// false if there is no way at all. Clauses can show that n cells cannot share
// fewer digits only in time exponential in n; a matching shows it at once.
// No guess may be in force, since these facts carry no cause.
func (s *Solver) pruneByMatching() bool {
	for first := s.cells; first < s.items-1; first += s.size {
		if !s.pruneItems(first, 1) { // a house's digits, against its cells
			return false
		}
	}
	for d := range s.size {
		if s.latin && !s.pruneItems(s.cells+d, s.size) { // a digit's rows, against its columns
			return false
		}
	}
	return true
}

// pruneItems prunes size items, step apart, that must each take a different place in their houses.
func (s *Solver) pruneItems(first, step int) bool {
	var usable [32]uint32
	for i := range s.size {
		item := first + i*step
		for set := s.live[item]; set != 0; set &= set - 1 {
			usable[i] |= s.placeIn(item, s.member(item, set))
		}
	}
	if !matching.Narrow(usable[:s.size], 1<<s.size-1) {
		return false
	}
	for i := range s.size {
		item := first + i*step
		for set := s.live[item]; set != 0; set &= set - 1 {
			switch c := s.member(item, set); {
			case usable[i]&s.placeIn(item, c) != 0:
			case s.holds[c.on()]:
				return false
			default:
				s.assert(c.off(), assumed)
			}
		}
	}
	return true
}

// placeIn returns a bit for the place of a candidate's cell in the house of one of its items.
func (s *Solver) placeIn(item int, c candidate) uint32 {
	own := s.names[c]
	posts := s.posts[own.cell]
	return 1 << posts[slices.IndexFunc(posts, func(p post) bool { return p.item+int(own.digit) == item })].index
}
