package logic

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// ErrGiven means that a cell needs no explanation, since the puzzle states its digit.
var ErrGiven = errors.New("the cell is a given")

var theRules = &Technique{name: "The rules", family: singlesFamily}

// Why explains which digit a cell must have: it returns the shortest list of
// steps that it can find, of which the last places that digit. Steps that do
// not matter are left out, and each is taken in the position that those before
// it leave. If the player has filled the cell, it is emptied first. The errors
// are ErrGiven and those of Next.
func Why(ctx context.Context, p *Position, c solver.Cell, opts Options) ([]Step, error) {
	p, err := p.reopen(candidate{Cell: c, Digit: 1}, p.geo.Digits())
	if err != nil {
		return nil, err
	}
	return explain(ctx, p, opts, func(l proof.Literal) bool { return l.Holds && l.Cell == c })
}

// WhyNot is Why for a candidate, even one that was struck out: the last step
// eliminates it. But if the candidate is true, the last step places it.
func WhyNot(ctx context.Context, p *Position, c solver.Candidate, opts Options) ([]Step, error) {
	p, err := p.reopen(c, only(c.Digit))
	if err != nil {
		return nil, err
	}
	if !p.has(c) {
		return ruleOut(nil, p, c)
	}
	steps, err := explain(ctx, p, opts, func(l proof.Literal) bool {
		return l.Candidate == c || l.Holds && p.excludes(l.Candidate, c)
	})
	if err != nil {
		return nil, err
	}
	last := steps[len(steps)-1]
	if slices.Contains(last.Place, c) || slices.Contains(last.Eliminate, c) {
		return steps, nil
	}
	return ruleOut(steps, last.before.Apply(last), c)
}

// reopen returns the position with the cell blank, and some of its digits no longer struck.
func (p *Position) reopen(c candidate, unstruck digits) (*Position, error) {
	if err := p.validate(c); err != nil {
		return nil, err
	}
	if p.givens.At(c.Cell) != solver.Blank {
		return nil, ErrGiven
	}
	struck := slices.DeleteFunc(p.Struck(), func(s candidate) bool { return s.Cell == c.Cell && unstruck.Has(s.Digit) })
	q, err := NewPosition(p.givens, p.Grid().With(c.Cell, solver.Blank), struck)
	if err == nil {
		q.status = p.status
	}
	return q, err
}

// ruleOut appends the step that cites the digit on the grid that excludes c.
func ruleOut(steps []Step, p *Position, c candidate) ([]Step, error) {
	step := Step{Technique: theRules, Eliminate: []candidate{c}, before: p, tell: func(t *teller) {
		if d := t.placed[c.Cell]; d != solver.Blank {
			t.lookAt(c.Cell)
			mark(t.pattern(t.say("%v is %v.", c.Cell, d)), hint.Pattern, candidate{Cell: c.Cell, Digit: d})
			return
		}
		blockers, _ := t.blockers(c.Digit, []cell{c.Cell})
		h := t.housesOf(c.Cell, blockers[0].Cell)[0]
		t.lookIn(h)
		f := t.pattern(t.say("The %v of %v is already in %v.", c.Digit, h, blockers[0].Cell))
		f.Shaded = slices.Clone(t.cellsOf(h))
		mark(f, hint.Pattern, blockers...)
	}}
	if err := step.check(); err != nil {
		return nil, err
	}
	return append(steps, step), nil
}

// explain solves on, taking all the easiest steps at once so that each comes
// as early as it can, until the goal is reached. On the way it looks for harder
// steps that reach the goal directly, and it keeps whichever route is least effort.
func explain(ctx context.Context, start *Position, opts Options, goal func(proof.Literal) bool) ([]Step, error) {
	h := history{start: start, removers: make([][]int, start.cells<<6)}
	var best []Step
	least := math.MaxInt
	consider := func(step Step) {
		if route, effort := h.route(step); effort < least {
			best, least = h.steps(route, step), effort
		}
	}
	skip := lastResort
	for p := start; ; skip = chained | slow {
		if err := p.workable(); err != nil {
			return nil, err
		}
		s := newSearch(ctx, p, opts, 1)
		s.useful = goal
		for i := range ladder {
			if r := &ladder[i]; r.use&hints != 0 && r.use&skip == 0 && r.techniques[0] != fullHouse && r.leastEffort() < least {
				for _, step := range s.try(r) {
					consider(step)
				}
			}
		}
		steps, err := easiestSteps(ctx, p, opts)
		if errors.Is(err, ErrStuck) && best != nil {
			return replay(start, best)
		} else if err != nil {
			return nil, err
		}
		for _, step := range steps {
			// An earlier step of this round may have changed what this one rests on.
			if step = step.in(p); step.check() != nil {
				continue
			}
			if slices.ContainsFunc(step.conclusions(), goal) {
				consider(step)
				return replay(start, best)
			}
			h.add(step)
			p = p.Apply(step)
		}
	}
}

// easiestSteps returns the steps of the lowest rung that has any. It passes over
// full houses, which need the whole house filled where a hidden single does not.
func easiestSteps(ctx context.Context, p *Position, opts Options) ([]Step, error) {
	s := newSearch(ctx, p, opts, mostSingles)
	hiddenSinglesInBoxes(s)
	hiddenSinglesInLines(s)
	if nakedSingles(s); s.steps != nil {
		return s.steps, ctx.Err()
	}
	s.want = mostOthers
	return s.climb(hints)
}

// in returns the step as taken in another position, without the conclusions that it has reached already.
func (s Step) in(p *Position) Step {
	gone := func(c candidate) bool { return !p.has(c) }
	s.before, s.Place, s.Eliminate = p, slices.DeleteFunc(slices.Clone(s.Place), gone), slices.DeleteFunc(slices.Clone(s.Eliminate), gone)
	if s.Technique.family == singlesFamily && len(s.Place) > 0 {
		s.Proof = p.cite(p.truthOf(s.Proof.Truths[0]))
	}
	return s
}

// replay takes the steps one after another, and has each checked where it now stands.
func replay(p *Position, steps []Step) ([]Step, error) {
	for i, step := range steps {
		steps[i] = step.in(p)
		if err := steps[i].check(); err != nil {
			return nil, err
		}
		p = p.Apply(steps[i])
	}
	return steps, nil
}

// effort estimates how much work a step is to follow, in halves of a single.
func (s Step) effort() int {
	switch n := len(s.Proof.Truths); {
	case s.Technique.family == singlesFamily:
		return 2
	case s.Technique.family == netsFamily:
		return leastNetEffort + 4*n
	default:
		return 2 + 3*n + len(s.Proof.Deadly)/2
	}
}

const leastNetEffort = 10

// leastEffort is a lower bound on the effort of the rung's steps.
func (r *rung) leastEffort() int {
	switch {
	case r.use&slow != 0:
		return leastNetEffort
	case r.techniques[0].family == singlesFamily:
		return 2
	}
	return 5
}
