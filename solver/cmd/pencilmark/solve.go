package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hitori"
	"github.com/pencilmark/pencilmark/solver/say"
)

const defaultLimit = 1_000_000

var solveCommand = command{
	name: "solve", summary: "solve each puzzle, and say if the solution is unique",
	detail: "Solves each puzzle from its givens. If there is no solution it says why, and for\na Sudoku, which clues clash and how to repair it.",
	flags: func(fs *pflag.FlagSet, opts *options) {
		opts.limit = defaultLimit
		timeoutFlag(fs, opts)
		fs.BoolVar(&opts.count, "count", false, words(say.T("count the solutions")))
		fs.Func("limit", words(say.T("stop counting at `n` (default {limit})", numeral("limit", defaultLimit))), func(s string) (err error) {
			opts.count = true
			opts.limit, err = positive(s)
			return err
		})
	},
	run: eachPuzzle(game.solve, true),
}

func positive(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, say.Fail("it must be a whole number, 1 or more")
	}
	return n, nil
}

// verdict is what the solve reports of both games share.
type verdict struct {
	subject
	Status   solver.Status `json:"status"`
	Solution string        `json:"solution,omitempty"`
	Second   string        `json:"second,omitempty"`
	Count    *int          `json:"count,omitempty"`
	Exact    *bool         `json:"exact,omitempty"`
	Reached  string        `json:"reached,omitempty"`
	Stopped  stop          `json:"stopped,omitempty"`
	Reason   message       `json:"reason,omitzero"`
}

func (v *verdict) exit() exitCode { return exitIf(v.Status == solver.None) }

// count fills in the number of solutions, if it was asked for.
func (v *verdict) count(opts *options, upTo func(limit int) (int, error)) (err error) {
	if !opts.count || v.Status == solver.Unknown {
		return nil
	}
	n := 0
	switch v.Status {
	case solver.Multiple:
		n, err = upTo(opts.limit)
	case solver.Unique:
		n = 1
	}
	v.Count, v.Exact = &n, new(n < opts.limit && err == nil)
	return v.Stopped.note(err)
}

func (v *verdict) tellStatus(w io.Writer) {
	v.introduce(w)
	switch {
	case v.Status == solver.Unknown && v.Stopped != "":
		writeLine(w, say.T("The time was up before the search ended."))
	case v.Status == solver.Unknown && v.Solution != "":
		writeLine(w, say.T("This is the setter's solution:"))
	case v.Status == solver.Unknown:
		writeLine(w, say.T("The setter gave no solution, so it is not known."))
	case v.Status == solver.None && v.Reached == "":
		writeLine(w, say.T("No solution. The time was up before the cause was found."))
	case v.Status == solver.None:
		writeLine(w, say.T("No solution. Logic reaches this far:"))
	case v.Status == solver.Unique:
		writeLine(w, solvedUniquely)
	case v.Count == nil:
		writeLine(w, say.T("There are multiple solutions. Here is one:"))
	case *v.Exact:
		writeLine(w, say.T("There are {n} solutions. Here is one:", numeral("n", *v.Count)))
	default:
		writeLine(w, say.T("There are at least {n} solutions. Here is one:", numeral("n", max(*v.Count, 2))))
	}
}

type sudokuSolved struct {
	verdict
	Core        string       `json:"core,omitempty"`
	Rules       []message    `json:"rules,omitempty"`
	Minimal     *bool        `json:"minimal,omitempty"`
	Repairs     []repair     `json:"repairs,omitzero"`
	Complete    *bool        `json:"complete,omitempty"`
	RuleRepairs []ruleRepair `json:"rule_repairs,omitempty"`

	solution   solver.Grid
	impossible *solver.Impossible
	ambiguous  *solver.Ambiguous
}

type repair struct {
	Cell  string `json:"cell"`
	Digit int    `json:"digit"`
}

type ruleRepair struct {
	Change message `json:"change"`
	Puzzle string  `json:"puzzle"`
}

func (sudokuGame) solve(ctx context.Context, opts *options, e format.Entry) (report, error) {
	ctx, cancel := opts.begin(ctx)
	defer cancel()
	result, err := e.Puzzle().Solve(ctx)
	if result.Status == solver.Unique && opts.bare {
		return &bareSolved{e.Givens, result.Solution}, nil
	}
	r := &sudokuSolved{solution: result.Solution}
	r.verdict = verdict{subject: aboutSolved(e, result.Status), Status: cmp.Or(result.Status, solver.Unknown), Solution: result.Solution.Printed(), Second: result.Second.Printed()}
	switch {
	case err != nil:
		return r, r.Stopped.note(err)
	case result.Status == solver.None:
		var known solver.Impossible
		x, err := solver.WatchImpossible(ctx, e.Givens, func(_ float64, soFar solver.Impossible) { known = soFar })
		if err != nil {
			if x, err = known, r.Stopped.note(err); err != nil || x.Core.IsZero() {
				return r, err
			}
		}
		r.impossible, r.Reached, r.Reason, r.Core = &x, x.Reached.String(), message{x.Why}, x.Core.String()
		r.Minimal, r.Complete, r.Repairs = &x.Minimal, &x.Complete, []repair{}
		for _, clashing := range x.Rules {
			r.Rules = append(r.Rules, message{e.Givens.Geometry().RuleName(clashing)})
		}
		for _, c := range x.RuleRepairs {
			r.RuleRepairs = append(r.RuleRepairs, ruleRepair{message{c.Words()}, c.Grid.String()})
		}
		for _, c := range x.Repairs {
			r.Repairs = append(r.Repairs, repair{e.Givens.Geometry().CellName(c.Cell), int(c.Digit)})
		}
	case result.Status == solver.Multiple && !opts.json:
		x, err := solver.ExplainAmbiguous(ctx, e.Givens, nil)
		if err != nil {
			return r, r.Stopped.note(err)
		}
		r.ambiguous = &x
	}
	return r, r.count(opts, func(limit int) (int, error) { return solver.Count(ctx, e.Givens, limit) })
}

func (r *sudokuSolved) tell(w io.Writer) {
	r.tellStatus(w)
	if r.impossible != nil {
		r.tellImpossible(w, r.impossible)
		return
	}
	if !r.solution.IsZero() {
		drawGrid(w, r.solution)
	}
	if x := r.ambiguous; x != nil {
		writeLine(w, say.T("To make it the only one, add {clues}.", say.Word("clues", strings.Join(notation(x.Fixed.Geometry(), x.Clues, "="), " "))))
		if x.Complete {
			writeLine(w, say.T("The solutions differ in {n|# cell|# cells}.", say.Int("n", len(x.Open))))
		} else {
			writeLine(w, say.T("The solutions differ in at least {n|# cell|# cells}.", say.Int("n", len(x.Open))))
		}
		if x.Fixed != r.entry.Givens {
			writeLine(w, say.T("They all agree on these:"))
			drawGrid(w, x.Fixed)
		}
	}
}

func (r *sudokuSolved) tellImpossible(w io.Writer, x *solver.Impossible) {
	drawGrid(w, x.Reached)
	writeLine(w, r.Reason.Text)
	if len(r.Rules) > 0 {
		writeLine(w, say.T("These rules take part in the clash:"))
		for _, name := range r.Rules {
			writeItem(w, name.Text)
		}
	}
	if len(x.RuleRepairs) > 0 {
		writeLine(w, say.T("Any one of these repairs leaves exactly one solution:"))
		for _, repair := range x.RuleRepairs {
			writeItem(w, repair.Words())
		}
	}
	if x.Core.Known() == 0 {
		writeLine(w, say.T("They clash whatever the clues are."))
		return
	}
	if x.Minimal {
		writeLine(w, say.T("These {n} clues cannot all be right, though any fewer of them can:", say.Int("n", x.Core.Known())))
	} else {
		writeLine(w, say.T("These {n} clues cannot all be right:", say.Int("n", x.Core.Known())))
	}
	drawGrid(w, x.Core)
	if g := r.entry.Givens; g.Geometry().IsClassic() && g.Known() == g.Geometry().Cells() && len(solver.Check(g)) > g.Geometry().Size() {
		writeLine(w, say.T("The grid is full of repeats. If it is a Hitori, add --game hitori."))
	}
	if len(x.Repairs) > 0 {
		writeLine(w, say.T("Any one of these repairs leaves exactly one solution:"))
	} else if x.Complete && len(x.Rules) == 0 {
		writeLine(w, say.T("No change to one clue leaves exactly one solution."))
	}
	for i, c := range x.Repairs {
		old, cell := say.Word("old", r.entry.Givens.At(c.Cell).String()), say.Word("cell", r.Repairs[i].Cell)
		if c.Digit == solver.Blank {
			writeItem(w, say.T("remove the {old} at {cell}", old, cell))
		} else {
			writeItem(w, say.T("change the {old} at {cell} to {new}", old, cell, say.Word("new", c.Digit.String())))
		}
	}
	if !x.Complete && r.Stopped == byTimeout {
		writeLine(w, say.T("The time was up before the search for repairs ended, so it may have missed some."))
	} else if !x.Complete {
		writeLine(w, say.T("The search for repairs reached its limit of work, so it may have missed some."))
	}
}

type hitoriSolved struct {
	verdict
	Trials  int     `json:"trials"`
	Seconds float64 `json:"seconds"`

	result hitori.Result
}

func (hitoriGame) solve(ctx context.Context, opts *options, e format.Entry) (report, error) {
	ctx, cancel := opts.begin(ctx)
	defer cancel()
	start := time.Now()
	result, err := hitori.Solve(ctx, e.Hitori, nil)
	if err != nil {
		r := &hitoriSolved{verdict: verdict{subject: about(e), Status: solver.Unknown}}
		return r, r.Stopped.note(err)
	}
	r := &hitoriSolved{Trials: result.Trials, Seconds: time.Since(start).Seconds(), result: result}
	r.verdict = verdict{
		subject: about(e), Status: result.Status, Solution: result.Solution.String(), Second: result.Second.String(),
		Reached: result.Reached.String(), Reason: message{result.Reason},
	}
	return r, r.count(opts, func(limit int) (int, error) { return hitori.Count(ctx, e.Hitori, nil, limit) })
}

func (r *hitoriSolved) tell(w io.Writer) {
	r.tellStatus(w)
	if r.Status == solver.Unknown {
		return
	}
	if r.Status == solver.None {
		drawHitori(w, r.entry.Hitori, r.result.Reached)
		writeLine(w, r.Reason.Text)
	} else {
		drawHitori(w, r.entry.Hitori, r.result.Solution)
	}
	writeLine(w, say.T("{n|# trial|# trials} in {seconds} s: {rate} trials per second.",
		say.Int("n", r.Trials), say.Word("seconds", fmt.Sprintf("%.6f", r.Seconds)), say.Int("rate", int(float64(r.Trials)/max(r.Seconds, 1e-9)))))
}
