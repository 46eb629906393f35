package game

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Colour is one of the player's highlighters, from 1 to Colours, or 0 for none.
type Colour uint8

// Colours is the number of highlighters.
const Colours = 4

// Cell is all that a move can change in one place.
type Cell struct {
	Value    hint.Value
	BySolver bool // the value came from Solve or a round of predictions

	Struck solver.Digits // candidates that the player has ruled out
	Corner solver.Digits // marks for "this digit goes in one of these cells"
	Centre solver.Digits // marks for "this cell holds one of these digits"

	Colour Colour
	Tints  Tints
}

// Tints holds, for each colour, the candidates that wear it.
type Tints [Colours]solver.Digits

// Of returns a candidate's colour.
func (t Tints) Of(d solver.Digit) Colour {
	for i, digits := range t {
		if digits.Has(d) {
			return Colour(i + 1)
		}
	}
	return 0
}

// Board is a Cell for each place, row by row.
type Board []Cell

// Start returns a puzzle's board before any move.
func Start(p Puzzle) Board {
	b := make(Board, p.Shape().Cells())
	for c := range b {
		b[c].Value = p.Given(solver.Cell(c))
	}
	return b
}

// BoardOf returns a board that holds the values and nothing else.
func BoardOf(values []hint.Value) Board {
	b := make(Board, len(values))
	for c, v := range values {
		b[c].Value = v
	}
	return b
}

// Values returns each cell's value.
func (b Board) Values() []hint.Value {
	values := make([]hint.Value, len(b))
	for c := range b {
		values[c] = b[c].Value
	}
	return values
}

// Count returns the number of cells that hold v.
func (b Board) Count(v hint.Value) int {
	n := 0
	for c := range b {
		if b[c].Value == v {
			n++
		}
	}
	return n
}

// Known returns the number of cells that hold a value.
func (b Board) Known() int { return len(b) - b.Count(0) }

// RuledOut returns the candidates that the player's notes exclude. Centre
// marks count only when they are in use; corner marks never claim to be complete.
func (b Board) RuledOut(p Puzzle, centreMarks bool) []hint.Fact {
	var facts []hint.Fact
	for c, candidates := range p.Candidates(b) {
		for d := range (candidates & b[c].excluded(centreMarks)).All() {
			facts = append(facts, hint.Fact{Cell: solver.Cell(c), Value: hint.Value(d)})
		}
	}
	return facts
}

func (c Cell) excluded(centreMarks bool) solver.Digits {
	if centreMarks && c.Centre != 0 {
		return ^c.Centre
	}
	return c.Struck
}

// Recast converts a board's values to or from a puzzle type's own: its digits, or its shades.
func Recast[To, From ~uint8](values []From) []To {
	if values == nil {
		return nil
	}
	recast := make([]To, len(values))
	for i, v := range values {
		recast[i] = To(v)
	}
	return recast
}
