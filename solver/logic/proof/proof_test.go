package proof_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// plain is a position whose candidates are all that the rules allow.
type plain struct{ givens, grid solver.Grid }

func (p plain) Givens() solver.Grid                    { return p.givens }
func (p plain) Grid() solver.Grid                      { return p.grid }
func (p plain) Candidates(c solver.Cell) solver.Digits { return solver.Candidates(p.grid)[c] }

func puzzle(rows string) plain {
	g, err := solver.ParseLine(strings.ReplaceAll(rows, " ", ""))
	if err != nil {
		panic(err)
	}
	return plain{g, g}
}

// literals reads "r1c2=3 r4c1-2" on a 4x4 grid.
func literals(text string) (list []proof.Literal) {
	for _, f := range strings.Fields(text) {
		c := solver.Candidate{Cell: solver.Cell(int(f[1]-'1')*4 + int(f[3]-'1')), Digit: solver.Digit(f[5] - '0')}
		list = append(list, proof.Literal{Candidate: c, Holds: f[4] == '='})
	}
	return list
}

func truth(house int, text string) proof.Truth {
	t := proof.Truth{House: house}
	for _, l := range literals(text) {
		t.Candidates = append(t.Candidates, l.Candidate)
	}
	return t
}

func by(literal string, truths ...int) proof.Inference {
	return proof.Inference{Literal: literals(literal)[0], Truths: truths}
}

func refuted(literal string, refutation ...proof.Inference) proof.Inference {
	return proof.Inference{Literal: literals(literal)[0], Refutation: refutation}
}

func TestCheck(t *testing.T) {
	const row1, box2 = 0, 9
	var (
		// r1c3 and r1c4 are a naked pair of 3 and 4.
		pair   = puzzle("12.. .... .... ....")
		left   = truth(proof.OneCell, "r1c3=3 r1c3=4")
		right  = truth(proof.OneCell, "r1c4=3 r1c4=4")
		both   = []proof.Truth{left, right}
		two    = proof.Limit{Truths: 2}
		net    = proof.Limit{Depth: 1}
		forced = []proof.Inference{by("r1c3=4", 0), by("r1c4=3", 1)}

		// r1c1, r1c2, r3c1 and r3c2 could swap 1 and 2, unless r3c2 is 4.
		open     = puzzle("..34 .... .... 3...")
		pattern  = truth(0, "r1c1=1 r1c1=2 r1c2=1 r1c2=2 r3c1=1 r3c1=2 r3c2=1 r3c2=2").Candidates
		escapes  = []proof.Truth{truth(proof.Escapes, "r3c1=4 r3c2=4")}
		unique   = proof.Limit{Truths: 1, Deadly: true}
		oneGiven = plain{open.givens.With(0, 1), open.grid.With(0, 1)}
	)
	for _, tt := range []struct {
		name        string
		position    plain
		proof       proof.Proof
		limit       proof.Limit
		conclusions string
		want        error
	}{
		{"naked pair", pair, proof.Proof{Truths: both}, two, "r2c3-3 r2c4-4", nil},
		{"pointing", pair, proof.Proof{Truths: []proof.Truth{truth(row1, "r1c3=3 r1c4=3")}}, two, "r2c3-3", nil},
		{"the rules alone", pair, proof.Proof{}, proof.Limit{}, "r1c3-1 r1c1-2", nil},
		{"nothing cited", pair, proof.Proof{}, two, "r2c3-3", proof.ErrUnproved},
		{"nothing concluded", pair, proof.Proof{Truths: both}, two, "", proof.ErrUnproved},
		{"one wrong conclusion", pair, proof.Proof{Truths: both}, two, "r2c3-3 r2c1-3", proof.ErrUnproved},
		{"a guess", pair, proof.Proof{Truths: both}, two, "r1c3=3", proof.ErrUnproved},
		{"off the grid", pair, proof.Proof{Truths: both}, two, "r9c9-3", proof.ErrUnproved},
		{"missing truth", pair, proof.Proof{Truths: both[:1]}, two, "r2c3-3", proof.ErrUnproved},
		{"too many truths", pair, proof.Proof{Truths: both}, proof.Limit{Truths: 1}, "r2c3-3", proof.ErrOversized},
		{"a cell's candidate left out", pair, proof.Proof{Truths: []proof.Truth{truth(proof.OneCell, "r1c3=3")}}, two, "r1c3=3", proof.ErrFalseTruth},
		{"a house's place left out", pair, proof.Proof{Truths: []proof.Truth{truth(box2, "r1c3=3 r1c4=3")}}, two, "r2c3-3", proof.ErrFalseTruth},
		{"no such house", pair, proof.Proof{Truths: []proof.Truth{truth(99, "r1c3=3")}}, two, "r1c3=3", proof.ErrFalseTruth},
		{"empty truth", pair, proof.Proof{Truths: []proof.Truth{truth(row1, "")}}, two, "r1c3=3", proof.ErrFalseTruth},

		{"net", pair, proof.Proof{Truths: both, Order: forced}, net, "r2c3-3", nil},
		{"net without its end", pair, proof.Proof{Truths: both, Order: forced[:1]}, net, "r2c3-3", proof.ErrUnproved},
		{"net without its start", pair, proof.Proof{Truths: both, Order: forced[1:]}, net, "r2c3-3", proof.ErrUnproved},
		{"net without an order", pair, proof.Proof{Truths: both}, net, "r2c3-3", proof.ErrUnproved},
		{"net that cites no such truth", pair, proof.Proof{Truths: both, Order: []proof.Inference{by("r1c3=4", 7)}}, net, "r2c3-3", proof.ErrUnproved},
		{"net that searches", pair, proof.Proof{Truths: both, Order: []proof.Inference{by("r2c3-3", 0, 1, 0)}}, net, "r2c3-3", proof.ErrOversized},
		{"order where none is allowed", pair, proof.Proof{Truths: both, Order: forced}, two, "r2c3-3", proof.ErrOversized},
		{"nested", pair, proof.Proof{Truths: both, Order: []proof.Inference{refuted("r1c3-4", forced[1]), forced[0]}}, proof.Limit{Depth: 2}, "r2c3-3", nil},
		{"nested too deep", pair, proof.Proof{Truths: both, Order: []proof.Inference{refuted("r1c3-4", forced[1]), forced[0]}}, net, "r2c3-3", proof.ErrOversized},
		{"an inner assumption that lingers", pair, proof.Proof{Truths: both, Order: []proof.Inference{refuted("r2c3-3", forced...), forced[0]}}, proof.Limit{Depth: 2}, "r4c4-1", proof.ErrUnproved},

		{"rectangle", open, proof.Proof{Truths: escapes, Deadly: pattern}, unique, "r3c3-4 r4c2-4", nil},
		{"uniqueness not allowed", open, proof.Proof{Truths: escapes, Deadly: pattern}, two, "r3c3-4", proof.ErrOversized},
		{"escapes of nothing", open, proof.Proof{Truths: escapes}, unique, "r3c3-4", proof.ErrFalseTruth},
		{"an escape left out", open, proof.Proof{Truths: []proof.Truth{truth(proof.Escapes, "r3c1=4")}, Deadly: pattern}, unique, "r3c1=4", proof.ErrFalseTruth},
		{"three corners", open, proof.Proof{Truths: escapes, Deadly: pattern[2:]}, unique, "r3c3-4", proof.ErrNotDeadly},
		{"half a cell", open, proof.Proof{Truths: escapes, Deadly: pattern[1:]}, unique, "r3c3-4", proof.ErrNotDeadly},
		{"a given corner", oneGiven, proof.Proof{Truths: escapes, Deadly: pattern}, unique, "r3c3-4", proof.ErrNotDeadly},
		{"four boxes", open, proof.Proof{Deadly: truth(0, "r2c2=1 r2c2=2 r2c3=1 r2c3=2 r3c2=1 r3c2=2 r3c3=1 r3c3=2").Candidates}, unique, "r3c3-4", proof.ErrNotDeadly},
	} {
		if err := proof.Check(tt.position, tt.proof, tt.limit, literals(tt.conclusions)); !errors.Is(err, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.name, err, tt.want)
		}
	}
}

func ExampleCheck() {
	position := puzzle("12.. .... .... ....")
	pair := proof.Proof{Truths: []proof.Truth{
		truth(proof.OneCell, "r1c3=3 r1c3=4"),
		truth(proof.OneCell, "r1c4=3 r1c4=4"),
	}}
	fmt.Println(proof.Check(position, pair, proof.Limit{Truths: 2}, literals("r2c3-3")))
	fmt.Println(proof.Check(position, pair, proof.Limit{Truths: 2}, literals("r2c1-3")))
	// Output:
	// <nil>
	// r2c1, digit 3: the conclusion does not follow
}
