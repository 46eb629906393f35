// Package variant has the finders that reason with a variant's rules. None knows a
// rule: each asks the position's relations which digits they can use.
package variant

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic/internal/deduction"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/internal/search"
	"github.com/pencilmark/pencilmark/solver/logic/internal/technique"
)

// FittingTechniques are those by which one rule may be said to remove a candidate.
var FittingTechniques = []*technique.Technique{technique.Combinations, technique.SumLimits, technique.ThermometerBounds, technique.Parity, technique.RuleFit, technique.SandwichEnds}

// NarrowRules finds the candidates that one rule, by itself, cannot use. It
// looks at the rules that have from fewest to most blank cells.
func NarrowRules(fewest, most int) search.Finder {
	return func(s *search.Search) {
		for _, r := range s.Relations {
			if n := s.CountBlanks(r.Cells); n < fewest || n > most {
				continue
			}
			s.Try(s.StateOf(position.Narrowing, r.Key, r.Cells), func() bool {
				sets := s.SetsOf(r.Cells)
				return !slices.Contains(sets, 0) && s.Narrow(r, sets) && offerFit(s, r, sets)
			})
		}
	}
}

// FillRules is narrowRules, but also keeps cells that see each other from having one digit.
func FillRules(s *search.Search) {
	for _, r := range s.Relations {
		if r.Rule.Distinct || r.Alone == nil {
			continue
		}
		Fill(s, r)
	}
}

// largestFilled is the most cells of a relation for which every way is worth trying.
const largestFilled = 12

// Fill offers the candidates that no way to fill a relation uses.
func Fill(s *search.Search, r *position.Relation) {
	if !s.Concerns(r.Cells) {
		return
	}
	s.Try(s.StateOf(position.Filling, r.Key, r.Cells), func() bool {
		if len(r.Cells) > largestFilled {
			sets := s.SetsOf(r.Cells)
			return s.Narrow(r, sets) && offerFit(s, r, sets)
		}
		sets, ok := s.NewFiller(r.Alone).Usable(s.WayOf(r.Alone))
		return ok && offerFit(s, r, sets[:len(r.Cells)])
	})
}

// offerFit offers what a relation removes, by the plainest reason that removes anything. It reports whether there is something.
func offerFit(s *search.Search, r *position.Relation, usable []solver.Digits) bool {
	victims := s.Lost(r.Cells, usable)
	if victims == nil {
		return false
	}
	reason, victims := plainestReason(s.Position, r, victims)
	step := deduction.Step{Technique: reason, Eliminate: victims, Shape: deduction.Fit{Relation: r, Reason: reason}}.Citing(r)
	if r.Rule == nil {
		step.Technique = sumTechnique(r)
	}
	for _, c := range position.CellsIn(victims) {
		left := slices.DeleteFunc(s.Among(s.Geo.Digits(), c), func(v solver.Candidate) bool { return slices.Contains(victims, v) })
		if len(left) == 1 {
			step.Place, step.Eliminate = append(step.Place, left[0]), nil
		}
	}
	// A digit comes first, then a pair, then fewer cells to think about, then more removals.
	step.Cost = s.CountBlanks(r.Cells)<<16 + len(r.Demand.Sum)<<8 + 255 - min(len(victims), 255)
	if step.Place == nil {
		step.Cost += (1 + min(s.Distance(victims...), 2)) << 24
	}
	s.Offer(step)
	return true
}

// fewCombinations is as many as a player would rather list than work out limits.
const fewCombinations = 4

// plainestReason returns the technique that explains some of the victims most simply, and those.
func plainestReason(p *position.Position, r *position.Relation, victims []solver.Candidate) (*technique.Technique, []solver.Candidate) {
	fitting := 0
	switch k := r.Rule; {
	case k == nil:
	case position.RisesAlong(k):
		return technique.ThermometerBounds, victims
	case k.Rule.Key == "sandwichsum" && atEnds(p, victims) != nil:
		return technique.SandwichEnds, atEnds(p, victims)
	case k.Rule.Key == "odd" || k.Rule.Key == "even":
		return technique.Parity, victims
	default:
		fitting = len(k.Combinations(p.SetsOf(r.Cells)))
	}
	if r.Sum != nil && (fitting == 0 || fitting > fewCombinations) {
		open := r.Sum.Among(p)
		if beyond := open.BeyondLimits(p); beyond != nil {
			return technique.SumLimits, beyond
		}
		if wrong := open.WrongParity(p); wrong != nil {
			return technique.Parity, wrong
		}
	}
	if fitting > 0 {
		return technique.Combinations, victims
	}
	return technique.RuleFit, victims
}

// atEnds returns the victims that only say whether a cell has the least or the greatest digit.
func atEnds(p *position.Position, victims []solver.Candidate) (found []solver.Candidate) {
	ends := solver.DigitsOf(1, p.LastDigit())
	for _, c := range position.CellsIn(victims) {
		for _, class := range [...][]solver.Candidate{p.Among(ends, c), p.Among(^ends, c)} {
			if !slices.ContainsFunc(class, func(v solver.Candidate) bool { return !slices.Contains(victims, v) }) {
				found = append(found, class...)
			}
		}
	}
	return found
}

// HeldDigits finds a digit that a rule needs in some of its cells. Whatever sees those loses it.
func HeldDigits(s *search.Search) {
	for _, r := range s.Relations {
		findHeld(s, technique.MustHold, r.Alone)
	}
}

// outsider is a candidate outside a group, and the group's places for its digit that it sees.
type outsider struct {
	solver.Candidate
	seen position.Mask
}

// outsiders returns those that see at least so many places.
func outsiders(p *position.Position, g *position.Group, least int) (found []outsider) {
	var near position.CellSet
	var holders [solver.MaxSize + 1]position.Mask
	for i, c := range g.Cells {
		for d := range p.Candidates(c).All() {
			holders[d] |= 1 << i
		}
		if p.Open[c] != 0 {
			near.Merge(&p.Peers[c])
		}
	}
	cells := near.List()
	found = make([]outsider, 0, 4*len(cells)/least)
	for _, c := range cells {
		if p.Open[c] == 0 || slices.Contains(g.Cells, c) {
			continue
		}
		seen := p.SeenFrom(c, g.Cells)
		for m := p.Open[c]; m != 0 && seen.Len() >= least; m = m.Rest() {
			if d := solver.Digit(m.First() + 1); (seen & holders[d]).Len() >= least {
				found = append(found, outsider{solver.Candidate{Cell: c, Digit: d}, seen & holders[d]})
			}
		}
	}
	return found
}

func findHeld(s *search.Search, tech *technique.Technique, g *position.Group) {
	if g == nil || len(g.Cells) > largestFilled {
		return
	}
	onlookers := outsiders(s.Position, g, 2) // one place would be a single
	key := s.StateOf(position.Holding, g.Key, g.Cells)
	for _, o := range onlookers {
		key = position.Hash(key, uint64(o.seen)<<8|uint64(o.Digit))
	}
	s.Try(key, func() bool {
		f, sets := s.NewFiller(g), s.WayOf(g)
		if onlookers == nil || !f.Fits(sets) {
			return false
		}
		type places struct {
			digit solver.Digit
			cells position.Mask
		}
		var held []places
		var victims []solver.Candidate
		for _, o := range onlookers {
			if at := (places{o.Digit, o.seen}); slices.Contains(held, at) || !f.CanAvoid(sets, o.Digit, o.seen) {
				held, victims = position.AppendNew(held, at), append(victims, o.Candidate)
			}
		}
		shape := deduction.Held{Group: g}
		for _, at := range held {
			// Where fewer places would do, those tell it.
			if !slices.ContainsFunc(held, func(o places) bool { return o != at && o.digit == at.digit && o.cells&^at.cells == 0 }) {
				shape.Places = append(shape.Places, deduction.Places{Digit: at.digit, Cells: position.PickFrom(g.Cells, at.cells)})
			}
		}
		cost := s.CountBlanks(g.Cells)<<8 + 255 - min(len(victims), 255)
		s.Offer(deduction.Step{Technique: tech, Eliminate: victims, Cost: cost, Shape: shape}.Citing(g.Relations...))
		return victims != nil
	})
}
