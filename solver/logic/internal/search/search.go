// Package search collects the steps that finders offer in one position. It has each
// one checked, keeps the cheapest, and bounds the work.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/countdown"
	"github.com/pencilmark/pencilmark/solver/logic/internal/deduction"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/internal/technique"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// Concerns reports whether a conclusion about one of the cells could be of use to the search.
func (s *Search) Concerns(cells []solver.Cell) bool {
	return s.Useful == nil || slices.ContainsFunc(s.Among(s.Geo.Digits(), cells...), func(c solver.Candidate) bool {
		return s.Useful(proof.Literal{Candidate: c}) || s.Useful(proof.Literal{Candidate: c, Holds: true})
	})
}

// Cares reports whether a conclusion is of use to the search.
func (s *Search) Cares(conclusion position.Literal) bool {
	return s.Useful == nil || s.Useful(conclusion.Unpack())
}

// LargestChainPlan is the size of grid beyond which chains are too slow to plan with.
const LargestChainPlan = 9

// A Finder looks for steps in the search's position, and offers each to it.
type Finder func(*Search)

// Search collects the cheapest steps that finders offer in one position.
type Search struct {
	*position.Position
	*position.Meter
	Ctx  context.Context
	Opts Options

	Want      int                       // how many steps to keep
	Useful    func(proof.Literal) bool  // if set, a step needs such a conclusion to be kept
	Accept    func(deduction.Step) bool // if set, it must accept the step too
	Region    *position.CellSet         // if set, chains keep to these cells
	Unchecked bool                      // the steps are for a rating or a net, and will not be shown as they are
	Reached   deduction.Grade           // in a rating, the hardest step so far

	Trying *technique.Technique // for Progress
	Steps  []deduction.Step     // cheapest first

	Rejected error // the checker's verdict on a faulty step, which is a bug in its finder

	Shared Shared
}

// usualBound is the most work for one step: some ten seconds' on a laptop. The
// hardest step of the hardest 9x9 puzzles known takes a small part of it.
const usualBound = 5e8

// Try runs a finder's search, unless the key says that it is known to find nothing.
// The search reports whether it found anything.
func (s *Search) Try(key uint64, search func() bool) {
	s.Failed.Try(key, func() bool { return search() || s.Err != nil })
}

// New returns a search that keeps the cheapest steps, up to want of them.
func New(ctx context.Context, p *position.Position, opts Options, want int) *Search {
	return &Search{Position: p, Meter: position.NewMeter(ctx, cmp.Or(opts.Effort, 1)*usualBound), Ctx: ctx, Opts: opts, Want: want}
}

// Wants reports whether a step of that cost would be kept. Finders ask it to
// stop early, and to prune.
func (s *Search) Wants(cost int) bool {
	return s.Err == nil && (len(s.Steps) < s.Want || cost < s.Steps[s.Want-1].Cost)
}

// Proceed reports progress through a long search, and whether to go on.
func (s *Search) Proceed(done, total int) bool {
	if s.Opts.Progress != nil {
		s.Opts.Progress(Progress{s.Trying, done, total, s.Blanks})
	}
	return s.Look()
}

// Offer keeps a step if it concludes something new, is cheap enough, and passes the check.
func (s *Search) Offer(step deduction.Step) {
	if len(step.Place)+len(step.Eliminate) == 0 || !s.Wants(step.Cost) {
		return
	}
	step.Before = s.Position
	slices.SortFunc(step.Eliminate, deduction.CompareCandidates)
	step.Eliminate = slices.Compact(step.Eliminate)
	twin := slices.IndexFunc(s.Steps, func(old deduction.Step) bool {
		return old.Technique == step.Technique && slices.Equal(old.Place, step.Place) && slices.Equal(old.Eliminate, step.Eliminate)
	})
	if twin >= 0 && s.Steps[twin].Cost <= step.Cost || s.Useful != nil && !slices.ContainsFunc(step.Conclusions(), s.Useful) {
		return
	}
	if s.Accept != nil && !s.Accept(step) {
		return
	}
	if !s.Unchecked {
		if err := step.Check(); err != nil {
			// A rule can be too long to check in good time. Any other failure is a finder's bug.
			if (step.Proof.Demands != nil || step.Proof.Cases != nil) && errors.Is(err, proof.ErrOversized) {
				return
			}
			s.Rejected = fmt.Errorf("%s %s: %w", step.Technique, step, err)
			return
		}
	}
	if twin >= 0 {
		s.Steps = slices.Delete(s.Steps, twin, twin+1)
	}
	at := len(s.Steps)
	for at > 0 && s.Steps[at-1].Cost > step.Cost {
		at--
	}
	s.Steps = slices.Insert(s.Steps, at, step)
	s.Steps = s.Steps[:min(len(s.Steps), s.Want)]
}

// IsCrowded reports whether the puzzle may have so many candidates that hints
// must go straight for the nets that give a digit.
func (s *Search) IsCrowded() bool {
	return len(s.Geo.Constraints()) > 0 || s.Size > LargestChainPlan && s.Opts.ToNextDigit
}

// Verdict says how many solutions the givens have, or nothing if that takes too long to find out.
func (s *Search) Verdict() solver.Status {
	if known := s.Status.Load(); known != nil {
		return *known
	}
	budget := verdictBudget
	if s.Size > 9 && len(s.Geo.Constraints()) > 0 {
		budget /= 5 // each guess takes far longer there
	}
	result, err := solver.Solve(&countdown.Context{Context: s.Ctx, Left: budget, Cause: position.ErrGaveUp}, s.Puzzle)
	status := result.Status
	if err != nil {
		status = ""
	}
	if s.Look() {
		s.Status.Store(&status)
	}
	return status
}

// verdictBudget is how often the solver may ask its context, which it does every thousand guesses or so.
const verdictBudget = 2000
