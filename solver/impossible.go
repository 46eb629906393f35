package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/engine"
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

	// Core holds just some clues that cannot all stand. If Minimal, it has a
	// solution once any one of them is dropped.
	Core    Grid
	Minimal bool

	// Repairs are the changes to one clue that leave exactly one solution, in
	// order of cell and digit; Blank removes the clue. If Complete, there are no others.
	Repairs  []Candidate
	Complete bool
}

// ErrSolvable is what ExplainImpossible returns for a grid that has a solution.
var ErrSolvable = errors.New("the grid has a solution")

// ExplainImpossible says why g has no solution, and how to mend it. Up to 9x9
// the core is always minimal and the repairs complete. On larger grids the work
// is bounded, and the result says whether that sufficed.
func ExplainImpossible(ctx context.Context, g Grid, progress Progress) (Impossible, error) {
	in := newInquiry(ctx, g, 2, progress)
	proof := in.ask(g, engine.Query{Limit: 1})
	if in.err != nil {
		return Impossible{}, in.err
	}
	if proof.Count > 0 {
		return Impossible{}, ErrSolvable
	}
	var x Impossible
	x.Reached, x.Reason, x.Cells = followSingles(g)
	x.Core, x.Minimal = in.core(g, proof.DeadEnds)
	x.Repairs, x.Complete = in.repairs(g, x.Core)
	if in.err != nil {
		return Impossible{}, in.err
	}
	return x, nil
}

// core drops each clue that the contradiction can do without. Its first round
// allows no harder a proof than the whole grid needed, which keeps the core
// small and near the mistake.
func (in *inquiry) core(g Grid, deadEnds int) (core Grid, minimal bool) {
	core = plainCore(g)
	minimal = in.settleEach(core.cellsWhere(core.isFilled), deadEnds+1, func(c Cell, budget int) bool {
		rest := core.With(c, Blank)
		answer := in.ask(rest, engine.Query{Limit: 1, Budget: budget})
		if answer.Count == 0 && !answer.GaveUp {
			core = rest
		}
		return !answer.GaveUp
	})
	return core, minimal
}

// plainCore returns the clues of a contradiction that shows without a move, since
// that is the one a person will recognise. If there is none, it returns them all.
func plainCore(g Grid) Grid {
	if _, cells := firstRepeat(g); cells != nil {
		core := EmptyGrid(g.geo)
		for _, c := range cells {
			core = core.With(c, g.At(c))
		}
		return core
	}
	if reason, _ := deadEnd(g); reason != "" {
		for _, c := range g.cellsWhere(g.isFilled) {
			if still, _ := deadEnd(g.With(c, Blank)); still == reason {
				g = g.With(c, Blank)
			}
		}
	}
	return g
}

// repairs tries the clues of the core, since a change to any other leaves the contradiction standing.
func (in *inquiry) repairs(g, core Grid) (repairs []Candidate, complete bool) {
	judged := make([]Digits, len(g.digits))
	complete = in.settleEach(core.cellsWhere(core.isFilled), 256, func(c Cell, budget int) bool {
		rest, solution := g.With(c, Blank), make([]byte, len(g.digits))
		answer := in.ask(rest, engine.Query{Limit: 2, Budget: budget, Solutions: [][]byte{solution}})
		switch {
		case answer.GaveUp:
			return false
		case answer.Count == 1:
			repairs = append(repairs, Candidate{c, Blank}, Candidate{c, Digit(solution[c])})
		case answer.Count == 2:
			digits := Candidates(rest)[c].Without(g.At(c))
			for d := range (digits &^ judged[c]).All() {
				if answer = in.ask(rest.With(c, d), engine.Query{Limit: 2, Budget: budget}); answer.GaveUp {
					continue
				}
				if judged[c] = judged[c].With(d); answer.Count == 1 {
					repairs = append(repairs, Candidate{c, d})
				}
			}
			return judged[c] == digits
		}
		return true
	})
	slices.SortFunc(repairs, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit))
	})
	return repairs, complete
}

// followSingles places one single at a time, so that it never breaks a rule
// itself, and stops at the first contradiction.
func followSingles(g Grid) (reached Grid, reason string, cells []Cell) {
	if reason, cells = firstRepeat(g); cells != nil {
		return g, reason, cells
	}
	for {
		if reason, cells = deadEnd(g); cells != nil {
			return g, reason, cells
		}
		singles := Predictions(g)
		if len(singles) == 0 {
			return g, "Singles go no further, and every way to go on ends in a contradiction.", nil
		}
		g = g.With(singles[0].Cell, singles[0].Digit)
	}
}

// firstRepeat finds a digit that a house holds more than once.
func firstRepeat(g Grid) (reason string, cells []Cell) {
	violations := Check(g)
	if len(violations) == 0 {
		return "", nil
	}
	v, d := violations[0], violations[0].Repeated.First()
	cells = slices.DeleteFunc(v.Cells, func(c Cell) bool { return g.At(c) != d })
	return "There is more than one " + d.String() + " in " + v.House.String() + ".", cells
}

// deadEnd finds a cell with no candidate, or a house with no place for a digit.
func deadEnd(g Grid) (reason string, cells []Cell) {
	candidates := Candidates(g)
	for c, digits := range candidates {
		if digits == 0 && !g.isFilled(Cell(c)) {
			return "No digit is left for " + g.geo.CellName(Cell(c)) + ".", []Cell{Cell(c)}
		}
	}
	for _, h := range g.geo.houses {
		missing := g.geo.Digits()
		for _, c := range h.Cells {
			missing = missing.Without(g.At(c)) &^ candidates[c]
		}
		if missing != 0 {
			return "No place is left for " + missing.First().String() + " in " + h.String() + ".", slices.Clone(h.Cells)
		}
	}
	return "", nil
}
