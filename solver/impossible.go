package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/search"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Impossible explains a grid that has no solution.
type Impossible struct {
	// Reached is the grid with singles filled in until one of them led to a
	// contradiction, or none was left.
	Reached Grid
	// Reason says what is wrong with Reached, and Cells says where. Cells is
	// empty if the contradiction lies deeper than singles can see.
	Reason string
	Cells  []Cell
	Why    say.Text // Reason, in a form that can be translated

	// Upright is the same digits with the boxes' height and width swapped, if that
	// has a solution. Otherwise it is zero.
	Upright Grid

	// Core holds a subset of the clues that has no solution by itself. If Minimal,
	// dropping any one of them gives it a solution.
	Core    Grid
	Minimal bool
	// Rules are the variant rules that the Core contradicts. If Minimal, dropping
	// any one of them also gives the Core a solution.
	Rules []Rule

	// Repairs are the changes to one clue that leave exactly one solution, in
	// order of cell and digit; Blank removes the clue. If Complete, there are no others.
	Repairs  []Candidate
	Complete bool
	// RuleRepairs are changes to one of the Rules that do the same. Only the likely slips are tried.
	RuleRepairs []RuleRepair
}

// ErrSolvable is what ExplainImpossible returns for a grid that has a solution.
var ErrSolvable = errors.New("the grid has a solution")

// ExplainImpossible says why g has no solution, and how to mend it. Up to a classic 9x9
// the core is always minimal and the repairs complete. On other grids the work
// is bounded, at minutes for the hardest 25x25, and the result says whether that sufficed.
func ExplainImpossible(ctx context.Context, g Grid, progress Progress) (Impossible, error) {
	return WatchImpossible(ctx, g, func(done float64, _ Impossible) {
		if progress != nil {
			progress(done)
		}
	})
}

// WatchImpossible is ExplainImpossible for a caller who shows repairs as they are found. With each
// report of progress, watch, unless nil, gets what is known by then. The Core is zero until it is found.
func WatchImpossible(ctx context.Context, g Grid, watch func(done float64, soFar Impossible)) (Impossible, error) {
	var x Impossible
	qs := newQuestioner(ctx, g, 2+min(len(g.geo.orEmpty().plan.rules), 1), func(done float64) {
		if watch != nil {
			watch(done, x)
		}
	})
	proof := qs.ask(g, search.Query{Limit: 1})
	if qs.err != nil {
		return Impossible{}, qs.err
	}
	if proof.Count > 0 {
		return Impossible{}, ErrSolvable
	}
	x = FollowSingles(g)
	if x.Upright = qs.withUprightBoxes(g); !x.Upright.IsZero() {
		x.Why = say.Paragraph(x.Why, say.T("It would have a solution if its boxes stood upright, {rows} rows by {columns} columns; to say so, draw their borders.",
			say.Int("rows", g.geo.boxCols), say.Int("columns", g.geo.boxRows)))
	}
	x.Reason = x.Why.String()
	core, minimal := qs.core(g, proof.DeadEnds)
	if len(g.geo.plan.rules) > 0 {
		rules, fewest := qs.clashingRules(core)
		x.Rules, minimal = rules, minimal && fewest
	}
	x.Core, x.Minimal = core, minimal
	x.Complete = qs.repairs(g, core, proof.DeadEnds, func(found ...Candidate) {
		x.Repairs = slices.Concat(x.Repairs, found) // a new list, since watch may keep the last
		slices.SortFunc(x.Repairs, func(a, b Candidate) int {
			return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit))
		})
	})
	x.RuleRepairs = qs.ruleRepairs(g, x.Rules)
	if qs.err != nil {
		return Impossible{}, qs.err
	}
	return x, nil
}

// FollowSingles gives only the Reached, Reason, Cells and Why of ExplainImpossible, for a grid
// that is known to have no solution. It searches nothing, so it is quick on any grid.
func FollowSingles(g Grid) Impossible {
	if g.IsZero() {
		return Impossible{}
	}
	reached, f := followSingles(g)
	why := f.words(g.geo)
	return Impossible{Reached: reached, Reason: why.String(), Cells: f.cells, Why: why}
}

func (qs *questioner) withUprightBoxes(g Grid) Grid {
	if g.geo.boxRows == g.geo.boxCols {
		return Grid{}
	}
	geo, _ := NewGeometry(g.geo.Size(), boxes(g.geo.boxCols, g.geo.boxRows)) // boxes are always valid
	if upright := (Grid{geo, g.digits}); qs.ask(upright, search.Query{Limit: 1, Budget: 10_000}).Count > 0 {
		return upright
	}
	return Grid{}
}

// core removes each clue without which the grid still has no solution. The first round limits each search
// to about the dead ends that the whole grid took, which keeps the core small and near the mistake.
func (qs *questioner) core(g Grid, deadEnds int) (core Grid, minimal bool) {
	core = plainCore(g)
	minimal = qs.decideEach(core.cellsWhere(core.isFilled), deadEnds+1, qs.allowance, func(c Cell, budget int) bool {
		rest := core.With(c, Blank)
		answer := qs.ask(rest, search.Query{Limit: 1, Budget: budget})
		if answer.Count == 0 && !answer.GaveUp {
			core = rest
		}
		return !answer.GaveUp
	})
	return core, minimal
}

// clashingRules returns the rules that make core unsolvable, by dropping each
// one that is not needed for that.
func (qs *questioner) clashingRules(core Grid) (rules []Rule, minimal bool) {
	plan := core.geo.plan
	plan.ignored = map[int]bool{}
	var indexes []Cell
	for i, r := range plan.rules {
		if plan.ignored[i] = core.geo.board.Parts(r) == nil; !plan.ignored[i] {
			indexes = append(indexes, Cell(i))
		}
	}
	// Prefer a rule that is visibly broken, since a person will recognise it.
	if violations := Check(core); len(violations) > 0 && violations[0].Constraint != nil {
		return []Rule{violations[0].Constraint.Rule}, true
	}
	minimal = qs.decideEach(indexes, 256, qs.allowance, func(i Cell, budget int) bool {
		plan.ignored[int(i)] = true
		answer := qs.ask(Grid{plan.link(), core.digits}, search.Query{Limit: 1, Budget: budget})
		plan.ignored[int(i)] = answer.Count == 0 && !answer.GaveUp
		return !answer.GaveUp
	})
	for i, r := range plan.rules {
		if !plan.ignored[i] {
			rules = append(rules, r)
		}
	}
	return rules, minimal
}

// plainCore returns just the clues behind a visible contradiction, since a
// person will recognise that one. If none is visible, it returns g.
func plainCore(g Grid) Grid {
	switch f := firstFault(g); f.kind {
	case noFault:
	case repeatedDigit, brokenRule:
		core := EmptyGrid(g.geo)
		for _, c := range f.cells {
			core = core.With(c, g.At(c))
		}
		return core
	default:
		for _, c := range g.cellsWhere(g.isFilled) {
			if firstFault(g.With(c, Blank)).equal(f) {
				g = g.With(c, Blank)
			}
		}
	}
	return g
}

// repairs finds the changes to one clue that leave exactly one solution. It tries
// only the clues of the core, since changing any other leaves the contradiction.
func (qs *questioner) repairs(g, core Grid, deadEnds int, found func(...Candidate)) (complete bool) {
	judged := make([]Digits, len(g.digits))
	return qs.decideEach(core.cellsWhere(core.isFilled), 256+8*deadEnds, qs.forRepairs, func(c Cell, budget int) bool {
		rest, solution := g.With(c, Blank), make([]byte, len(g.digits))
		answer := qs.ask(rest, search.Query{BannedCell: int(c), BannedDigit: uint8(g.At(c)), Limit: 2, Budget: budget, Solutions: [][]byte{solution}})
		switch {
		case answer.GaveUp:
			return false
		case answer.Count == 1:
			found(Candidate{c, Blank}, Candidate{c, Digit(solution[c])})
		case answer.Count == 2:
			digits := Candidates(rest)[c].Without(g.At(c))
			for d := range (digits &^ judged[c]).All() {
				if answer = qs.ask(rest.With(c, d), search.Query{Limit: 2, Budget: budget}); answer.GaveUp {
					continue
				}
				if judged[c] = judged[c].With(d); answer.Count == 1 {
					found(Candidate{c, d})
				}
			}
			return judged[c] == digits
		}
		return true
	})
}

// followSingles places one single at a time, so that it never breaks a rule
// itself, and stops at the first contradiction.
func followSingles(g Grid) (Grid, fault) {
	for {
		if f := firstFault(g); f.kind != noFault {
			return g, f
		}
		singles := Predictions(g)
		if len(singles) == 0 {
			return g, fault{}
		}
		g = g.With(singles[0].Cell, singles[0].Digit)
	}
}
