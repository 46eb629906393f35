package position

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// ClashingWith returns the candidates of other cells that c excludes, and the other candidates of its own.
func (p *Position) ClashingWith(w *RuleLinks, c solver.Candidate) []solver.Candidate {
	all := append(p.Victims(c.Digit, c.Cell), p.Among(^Only(c.Digit), c.Cell)...)
	if w != nil {
		for _, link := range w.Implied[On(c.Cell, c.Digit)] {
			all = AppendNew(all, link.Off.Unpack().Candidate)
		}
	}
	return all
}

// ClashesWithAll reports whether v excludes every one of the members, and through which relations, if any.
func (p *Position) ClashesWithAll(w *RuleLinks, v solver.Candidate, members []solver.Candidate) (through []*Relation, ok bool) {
	for _, m := range members {
		if p.Geo.Excludes(v, m) {
			continue
		}
		if w == nil {
			return nil, false
		}
		links := w.Implied[On(m.Cell, m.Digit)]
		i := slices.IndexFunc(links, func(link implication) bool { return link.Off == Off(v.Cell, v.Digit) })
		if i < 0 {
			return nil, false
		}
		through = append(through, w.Relations[links[i].Relation])
	}
	return through, true
}

// An implication is a weak link through a rule: if some candidate holds, this one does not.
type implication struct {
	Off      Literal
	Relation int32 // an index into web.relations
}

// RuleLinks is the relations of a position that chains and nets may pass through.
type RuleLinks struct {
	Relations []*Relation
	ByCell    [][]int32
	Implied   [][]implication // by literal
	Placed    []solver.Digit
}

// Sums returns those of the relations that are derived.
func (w *RuleLinks) Sums() []*Relation {
	return slices.DeleteFunc(slices.Clone(w.Relations), func(r *Relation) bool { return r.Rule != nil })
}

// largestLinkedSum is the most blank cells of a derived sum that chains and nets use.
const largestLinkedSum = 5

// NewRuleLinks works out the weak links that some relations make.
func NewRuleLinks(m *Meter, p *Position, relations []*Relation) *RuleLinks {
	w := &RuleLinks{ByCell: make([][]int32, p.CellCount), Implied: make([][]implication, p.Literals()), Placed: p.Placed}
	for _, r := range relations {
		blanks := p.BlanksIn(r.Cells)
		if len(blanks) == 0 || r.Rule == nil && len(blanks) > largestLinkedSum && (r.Houses != nil || len(blanks) <= LargestDerivedSum) {
			continue
		}
		index, sets := int32(len(w.Relations)), p.SetsOf(r.Cells)
		w.Relations = append(w.Relations, r)
		trial := make([]solver.Digits, len(sets))
		for i, c := range r.Cells {
			if p.Open[c] != 0 {
				w.ByCell[c] = append(w.ByCell[c], index)
			}
			for d := range p.Candidates(c).All() {
				copy(trial, sets)
				if trial[i] = Only(d); !m.Narrow(r, trial) {
					continue
				}
				for j, other := range r.Cells {
					gone := sets[j] &^ trial[j]
					if p.Sees(c, other) {
						gone = gone.Without(d)
					}
					for m := Mask(gone); m != 0 && j != i; m = m.Rest() {
						w.Implied[On(c, d)] = append(w.Implied[On(c, d)], implication{Off(other, solver.Digit(m.First()+1)), index})
					}
				}
			}
		}
	}
	return w
}
