package variant

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic/internal/deduction"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/internal/search"
	"github.com/pencilmark/pencilmark/solver/logic/internal/technique"
)

const (
	largestGuardCell = 3 // candidates
	largestPairedSum = 4 // blank cells
	largestRulePair  = 9 // blank cells
)

// SharedPeers finds a candidate that excludes every member of a truth, as a peer or through a rule.
func SharedPeers(throughRules bool) search.Finder {
	return func(s *search.Search) {
		var w *position.RuleLinks
		if throughRules {
			w = s.RuleLinks()
		}
		for t := range position.Truth(len(s.Open)) {
			members := s.Members(t, s.Open[t])
			if len(members) < 2 || len(members) > largestPeerTruth || !s.Wants(len(members)) {
				continue
			}
			var victims []solver.Candidate
			var cited []*position.Relation
			for _, v := range s.ClashingWith(w, members[0]) {
				if through, ok := s.ClashesWithAll(w, v, members); ok && len(position.AppendNew(slices.Clone(cited), through...)) <= technique.CommonPeers.Limit().Demands {
					victims, cited = append(victims, v), position.AppendNew(cited, through...)
				}
			}
			s.Offer(deduction.Step{Technique: technique.CommonPeers, Eliminate: victims, Proof: s.Cite(t), Cost: len(members), Shape: deduction.CommonPeers{}}.Citing(cited...))
		}
	}
}

const largestPeerTruth = 6 // members

// CrowdedRules finds a candidate of a rule with which every way to fill it would ruin a truth nearby.
func CrowdedRules(s *search.Search) { crowd(s, s.Relations) }

// CrowdedSums is crowdedRules for the derived sums.
func CrowdedSums(s *search.Search) { crowd(s, s.DerivedSums()) }

func crowd(s *search.Search, relations []*position.Relation) {
	for i, r := range relations {
		g := r.Alone
		if g == nil || len(g.Cells) > largestFilled || s.CountBlanks(r.Cells) < 2 || !s.Concerns(r.Cells) || !s.Proceed(i, len(relations)) {
			continue
		}
		guards, key := guardsOf(s.Position, g), s.StateOf(position.Guarding, g.Key, g.Cells)
		for _, guard := range guards {
			key = position.Hash(key, uint64(guard.Truth)<<32|uint64(s.Open[guard.Truth]))
		}
		s.Try(key, func() bool { return guards != nil && offerCrowded(s, g, guards) })
	}
}

// guardsOf returns the truths that the group's digits could leave with no member.
func guardsOf(p *position.Position, g *position.Group) (guards []position.Guard) {
	members, reached := make([]position.Guarded, p.CellCount*p.Size), make([]position.Mask, len(p.Open))
	indexOf := func(l position.Literal) int { return int(l.Cell())*p.Size + int(l.Digit()) - 1 }
	add := func(c solver.Candidate, member position.Guarded) {
		members[indexOf(position.On(c.Cell, c.Digit))] = member
		reached[c.Cell] |= 1 << (c.Digit - 1)
		for _, seat := range p.Seats[c.Cell] {
			reached[p.PlacesTruth(seat.House, c.Digit)] |= seat.Bit
		}
	}
	for _, o := range outsiders(p, g, 1) {
		add(o.Candidate, position.Guarded{Digit: o.Digit, Inside: false, Cells: o.seen})
	}
	for i, c := range g.Cells {
		for _, own := range p.Among(p.Geo.Digits(), c) {
			add(own, position.Guarded{Digit: own.Digit, Inside: true, Cells: 1 << i})
		}
	}
	for t := range position.Truth(len(p.Open)) {
		open := p.Open[t]
		if open == 0 || open != reached[t] || int(t) < p.CellCount && (open.Len() > largestGuardCell || slices.Contains(g.Cells, solver.Cell(t))) {
			continue
		}
		found := position.Guard{Truth: t, Members: make([]position.Guarded, 0, open.Len())}
		for ; open != 0; open = open.Rest() {
			found.Members = append(found.Members, members[indexOf(p.Member(t, open.First()))])
		}
		guards = append(guards, found)
	}
	return guards
}

// offerCrowded offers a step for the first victim that few guards account for. It reports whether there was one.
func offerCrowded(s *search.Search, g *position.Group, guards []position.Guard) bool {
	sets := s.WayOf(g)
	usable, ok := s.NewFiller(g, guards...).Usable(sets)
	if !ok {
		return false
	}
	for _, v := range s.Lost(g.Cells, usable[:]) {
		trial, needed := sets, slices.Clone(guards)
		trial[slices.Index(g.Cells, v.Cell)] = position.Only(v.Digit)
		// Keep just the guards that some way would have ruined, and then just those that are needed.
		for i := len(needed) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(needed), i, i+1); !s.NewFiller(g, fewer...).Fits(trial) {
				needed = fewer
			}
		}
		if len(needed) == 0 || len(needed) > technique.MostGuards {
			continue
		}
		var truths []position.Truth
		for _, guard := range needed {
			truths = append(truths, guard.Truth)
		}
		usable, _ = s.NewFiller(g, needed...).Usable(sets)
		s.Offer(deduction.Step{
			Technique: technique.CrowdingOut, Eliminate: append(s.Lost(g.Cells, usable[:]), v), Proof: s.Cite(truths...),
			Cost: s.Distance(v)<<16 + len(truths)<<8 + s.CountBlanks(g.Cells), Shape: deduction.Crowded{Group: g},
		}.Citing(g.Relations...))
		return true
	}
	return false
}

// RulePairs finds a candidate with which two rules, or a rule and a derived sum, cannot both be filled.
func RulePairs(s *search.Search) {
	var all []*position.Relation
	var blanks [][]solver.Cell
	for _, r := range slices.Concat(s.Relations, s.DerivedSums()) {
		if open := s.BlanksIn(r.Cells); len(open) > 1 && (r.Rule != nil || len(open) <= largestPairedSum) {
			all, blanks = append(all, r), append(blanks, open)
		}
	}
	for i, a := range all {
		if !s.Proceed(i, len(all)) {
			return
		}
		for j, b := range all[:i] {
			cells := position.AppendNew(slices.Clone(blanks[j]), blanks[i]...)
			if b.Rule == nil || len(cells) > largestRulePair || !s.Wants(len(cells)) || !interact(s.Layout, blanks[i], blanks[j]) || !s.Concerns(cells) {
				continue
			}
			s.Try(s.StateOf(position.Filling, s.StateOf(position.Filling, position.Hash(a.Key, b.Key), a.Cells), b.Cells), func() bool {
				g := s.GroupOf(b, a)
				if g == nil {
					return false
				}
				usable, ok := s.NewFiller(g).Usable(s.WayOf(g))
				victims := s.Lost(g.Cells, usable[:])
				if ok {
					s.Offer(deduction.Step{Technique: technique.TwoRules, Eliminate: victims, Cost: len(cells), Shape: deduction.Together{Group: g}}.Citing(b, a))
				}
				return ok && victims != nil
			})
		}
	}
}

// interact reports whether two sets of cells overlap, or two of one see two of the other.
func interact(l *position.Layout, a, b []solver.Cell) bool {
	n := 0
	for _, c := range a {
		if slices.Contains(b, c) {
			return true
		}
		if l.SeenFrom(c, b).Len() > 1 {
			n++
		}
	}
	return n > 1
}
