package main

import (
	"context"
	"math"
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
		return stubbornness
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

// fours is every set of four out of nine, as bits.
var fours = func() (sets []uint) {
	for set := range uint(1 << 9) {
		if bits.OnesCount(set) == 4 {
			sets = append(sets, set)
		}
	}
	return sets
}()

// stubbornness solves in rounds, each of which strikes every candidate that
// singles refute, as a net would. The fewer that go in a round, the more it scores.
func stubbornness(ctx context.Context, puzzle solver.Grid, _ string) (score float64, ripe bool, err error) {
	if puzzle.Known() < 21 { // such puzzles have few neighbours
		return math.Inf(-1), false, ctx.Err()
	}
	geo, s := puzzle.Geometry(), sheet(solver.Candidates(puzzle))
	score = -crowding(puzzle) / 4
	for {
		single, _ := s.single(geo)
		if s.follow(geo, single); s == (sheet{}) {
			return score, false, nil
		}
		before, struck, forced := s, 0, 0
		for c, candidates := range before {
			for d := range candidates.All() {
				trial := before
				n, sound := trial.follow(geo, solver.Candidate{Cell: solver.Cell(c), Digit: d})
				if forced += n; !sound {
					s[c], struck = s[c].Without(d), struck+1
				}
			}
		}
		if score += 5000 / float64(forced+200*struck); struck == 0 {
			return score + 100, true, nil
		}
	}
}

// crowding counts the pairs of givens that share both a line and a box. They
// make strong links, so puzzles without them are harder.
func crowding(puzzle solver.Grid) (pairs float64) {
	for a := range solver.Cell(81) {
		for b := range a {
			near := a/3 == b/3 || a%9 == b%9 && a/27 == b/27
			if near && puzzle.At(a) != solver.Blank && puzzle.At(b) != solver.Blank {
				pairs++
			}
		}
	}
	return pairs
}

// sheet is the candidates of each cell.
type sheet [81]solver.Digits

// follow places a candidate and then singles. It returns how many, and whether that broke no rule.
func (s *sheet) follow(geo *solver.Geometry, next solver.Candidate) (n int, sound bool) {
	for sound = true; sound && next.Digit != solver.Blank; n++ {
		s[next.Cell] = 0
		for _, peer := range geo.Peers(next.Cell) {
			if s[peer] == solver.DigitsOf(next.Digit) {
				return n, false
			}
			s[peer] = s[peer].Without(next.Digit)
		}
		next, sound = s.single(geo)
	}
	return n, sound
}

// single returns a naked or hidden single, or the zero Candidate, and whether each house has digits enough.
func (s *sheet) single(geo *solver.Geometry) (found solver.Candidate, sound bool) {
	for _, h := range geo.Houses() {
		var once, twice solver.Digits
		blanks := 0
		for _, c := range h.Cells {
			once, twice, blanks = once|s[c], twice|once&s[c], blanks+min(1, s[c].Len())
		}
		if once.Len() < blanks {
			return found, false
		}
		for _, c := range h.Cells {
			if s[c].Len() == 1 {
				found = solver.Candidate{Cell: c, Digit: s[c].First()}
			} else if alone := s[c] &^ twice; alone != 0 {
				found = solver.Candidate{Cell: c, Digit: alone.First()}
			}
		}
	}
	return found, true
}
