package trace

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// followLinks rules out what a candidate that holds excludes through a rule.
func (t *Tracer) followLinks(cause int32) {
	for _, link := range t.Rules.Implied[t.Facts[cause].Literal] {
		if t.isNew(link.Off) && t.Open[link.Off.Cell()].Has(int(link.Off.Digit()-1)) {
			t.lemmas, t.causes = append(t.lemmas, Lemma{Relation: link.Relation + 1}), append(t.causes, cause)
			t.add(Fact{Literal: link.Off, from: int32(len(t.causes) - 1), lemma: int32(len(t.lemmas))})
		}
	}
}

// touch notes that a cell's relations have to be narrowed again.
func (t *Tracer) touch(c solver.Cell) {
	for _, i := range t.Rules.ByCell[c] {
		if !t.isStale[i] {
			t.isStale[i], t.stale = true, append(t.stale, i)
		}
	}
}

// narrowNext narrows the relation that has waited longest.
func (t *Tracer) narrowNext() {
	index := t.stale[t.narrowed]
	t.narrowed, t.isStale[index] = t.narrowed+1, false
	r := t.Rules.Relations[index]
	t.sets = t.sets[:0]
	for _, c := range r.Cells {
		t.sets = append(t.sets, solver.Digits(t.Open[c]).With(t.Rules.Placed[c]))
	}
	if slices.Contains(t.sets, 0) {
		return
	}
	if !t.meter.Narrow(r, t.sets) {
		// Emptying one cell shows the contradiction.
		narrowest := -1
		for i, c := range r.Cells {
			if t.sets[i] = solver.Digits(t.Open[c]); t.sets[i] != 0 && (narrowest < 0 || t.sets[i].Len() < t.sets[narrowest].Len()) {
				narrowest = i
			}
		}
		t.sets[narrowest] = 0
	}
	for i, c := range r.Cells {
		for m := t.Open[c] &^ position.Mask(t.sets[i]); m != 0; m = m.Rest() {
			t.AddLemma(position.Off(c, solver.Digit(m.First()+1)), Lemma{Relation: index + 1})
		}
	}
}

// blameRelation adds, as causes, all that the relation's cells have lost.
func (t *Tracer) blameRelation(r *position.Relation) {
	for _, c := range r.Cells {
		// A cell's digit says more briefly why it has lost the others.
		if left := t.Open[c]; left != 0 && left.Rest() == 0 && t.at[t.Member(position.Truth(c), left.First())] != 0 {
			t.causes = append(t.causes, t.at[t.Member(position.Truth(c), left.First())]-1)
		} else {
			t.blame(position.Truth(c), t.base[c]&^left)
		}
	}
}

// RestsOn returns the truths whose losses an order depends on.
func (t *Tracer) RestsOn(order []proof.Inference) []position.Truth {
	truths := TruthsIn(nil, order)
	for _, i := range RelationsIn(nil, order) {
		truths = position.AppendNew(truths, position.CellTruths(t.Rules.Relations[i].Cells...)...)
	}
	return truths
}
