package logic

import (
	"errors"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// These tests spoil real steps of every technique, and expect the checker to notice.

func TestCheckerRejectsWrongConclusions(t *testing.T) {
	t.Parallel()
	practised(t, func(t *testing.T, _ *Technique, step Step) {
		p, solution := step.before, solutionOf(t, step.before.givens)
		for c := range cell(p.cells) {
			for _, target := range p.among(p.geo.Digits(), c) {
				wrong := step
				if wrong.Place, wrong.Eliminate = []candidate{target}, nil; solution.At(c) == target.Digit {
					wrong.Place, wrong.Eliminate = nil, wrong.Place
				}
				if err := wrong.check(); !errors.Is(err, proof.ErrUnproved) {
					t.Fatalf("the proof of %s gives %v for %s", step, err, wrong)
				}
			}
		}
	})
}

func TestCheckerRejectsMissingTruths(t *testing.T) {
	t.Parallel()
	practised(t, func(t *testing.T, tech *Technique, step Step) {
		rejected := 0
		for i := range step.Proof.Truths {
			lacking := step
			lacking.Proof.Truths = slices.Delete(slices.Clone(step.Proof.Truths), i, i+1)
			if lacking.check() != nil {
				rejected++
			}
			narrowed := step
			narrowed.Proof.Truths = slices.Clone(step.Proof.Truths)
			narrowed.Proof.Truths[i].Candidates = step.Proof.Truths[i].Candidates[1:]
			if err := narrowed.check(); !errors.Is(err, proof.ErrFalseTruth) {
				t.Errorf("%s, with a candidate left out of truth %d: %v", step, i, err)
			}
		}
		// Colouring cites whole clusters, so it can spare some truths. Nothing else can.
		if rejected == 0 || rejected < len(step.Proof.Truths) && tech.family != colouringFamily {
			t.Errorf("%s needs only %d of its %d truths", step, rejected, len(step.Proof.Truths))
		}
	})
}

func TestCheckerRejectsOversizedProofs(t *testing.T) {
	t.Parallel()
	practised(t, func(t *testing.T, tech *Technique, step Step) {
		p := step.before
		if tech.limit.Depth > 0 { // a net may be long, but not deep
			for range tech.limit.Depth {
				step.Proof.Order = []proof.Inference{{Literal: step.conclusions()[0], Refutation: step.Proof.Order}}
			}
		}
		for tech.limit.Depth == 0 && len(step.Proof.Truths) <= tech.limit.Truths {
			step.Proof.Truths = append(step.Proof.Truths, p.cite(truth(step.conclusions()[0].Cell)).Truths...)
		}
		if err := step.check(); !errors.Is(err, proof.ErrOversized) {
			t.Errorf("%s, padded: %v", step, err)
		}
	})
}

func TestFaultyStepIsNeverOffered(t *testing.T) {
	t.Parallel()
	s := newSearch(t.Context(), start(t, easyPuzzle), Options{}, 1)
	c := s.bivalues()[0]
	s.offer(Step{Technique: nakedSingle, Place: s.among(s.Candidates(c), c)[:1], Proof: s.cite(truth(c))})
	if len(s.steps) > 0 || !errors.Is(s.rejected, proof.ErrUnproved) {
		t.Errorf("a guess gave the steps %v and the verdict %v", s.steps, s.rejected)
	}
}
