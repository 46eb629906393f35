package sudoku

import (
	"slices"
	"strings"
	"sync"

	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/say"
	"github.com/pencilmark/pencilmark/solver/shape"
)

// variant is a Sudoku that is not just a classic grid. Its givens are those that show at the start.
type variant struct {
	sudoku
	*document
	lit    []bool
	seen   sudoku               // the givens and the rules that are lit
	shapes func() []shape.Shape // worked out once, since the board asks several times
}

// A document is what all the views of one variant share.
type document struct {
	whole solver.Puzzle
	rules string // as its line has them
	book  puzzle.RuleBook

	mu     sync.Mutex
	latest *variant // the last that Seen returned
}

// recent keeps the last few variants that were read. Reading one costs a check of its solution,
// and the page knows that it need not draw a board again by its being the same value.
var recent struct {
	sync.Mutex
	variants []*variant
}

const mostRecent = 16

// parseVariant reads a line that has clauses before its cells.
func parseVariant(line string) (puzzle.Puzzle, error) {
	recent.Lock()
	defer recent.Unlock()
	end := strings.LastIndex(line, "~") + 1
	cells := strings.ToUpper(strings.ReplaceAll(line[end:], "0", "."))
	if i := slices.IndexFunc(recent.variants, func(v *variant) bool { return v.rules == line[:end] && v.whole.Givens.CellString() == cells }); i >= 0 {
		return recent.variants[i], nil
	}
	p, err := solver.ParsePuzzle(line)
	if err != nil {
		return nil, err
	}
	if p.Givens.Geometry().IsClassic() && p.Setting.IsZero() {
		return sudoku{p.Givens}, nil
	}
	d := &document{whole: p, rules: strings.TrimSuffix(p.String(), cells), book: bookOf(p)}
	if !p.Setting.IsZero() {
		d.rules = line[:end] // stored games and results go by the line, which an earlier format spelled otherwise
	}
	start := p.Played(p.Givens)
	v := d.view(sudoku{start.Under(p.Seen(p.Lit(start)).Geometry())}, p.Lit(start))
	recent.variants = append(recent.variants[max(0, len(recent.variants)-mostRecent):], v)
	return v, nil
}

func bookOf(p solver.Puzzle) puzzle.RuleBook {
	open := p.MayHaveMoreRules()
	return puzzle.RuleBook{
		Title: p.Title, Author: p.Author, Setters: p.Words, Message: p.Message, Kinds: p.RuleKinds(), OwnKinds: p.OwnKinds(), PassedOver: p.PassedOver(),
		HasFog: p.Fog != nil, Open: open, Doubtful: open && p.Solution == nil,
	}
}

func (d *document) view(start sudoku, lit []bool) *variant {
	return &variant{sudoku: start, document: d, lit: lit, seen: sudoku{d.whole.Seen(lit)},
		shapes: sync.OnceValue(func() []shape.Shape { return d.whole.ShapesSeen(lit) })}
}

func (v *variant) Seen(values []hint.Value) puzzle.Variant { return v.at(values) }

func (v *variant) at(values []hint.Value) *variant {
	if v.whole.Fog == nil {
		return v
	}
	lit := slices.Repeat([]bool{true}, len(v.lit))
	if values != nil {
		lit = v.whole.Lit(v.whole.Played(v.grid(values)))
		for c, shows := range v.whole.Lit(v.grid(values)) { // a hidden given that the player has guessed
			lit[c] = lit[c] || shows
		}
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.latest == nil || !slices.Equal(v.latest.lit, lit) {
		v.latest = v.view(v.sudoku, lit)
	}
	return v.latest
}

func (v *variant) Uncovered() (facts []hint.Fact) {
	for c, d := range v.seen.givens.Digits() {
		if d != v.givens.At(solver.Cell(c)) {
			facts = append(facts, hint.Fact{Cell: solver.Cell(c), Value: hint.Value(d)})
		}
	}
	return facts
}

func (v *variant) String() string                       { return v.rules + v.whole.Givens.CellString() }
func (v *variant) Rules() string                        { return v.rules }
func (v *variant) Bare() string                         { return solver.EmptyGrid(v.givens.Geometry().WithoutRules()).String() }
func (v *variant) Words() puzzle.RuleBook               { return v.book }
func (v *variant) Shapes() []shape.Shape                { return v.shapes() }
func (v *variant) Solution() []hint.Value               { return puzzle.Convert[hint.Value](v.whole.Solution) }
func (v *variant) Borders() (thin, thick []shape.Shape) { return v.givens.Geometry().Borders() }

func (v *variant) BaseRules() say.Text {
	switch geo := v.givens.Geometry(); {
	case geo.Grids() != nil:
		return say.T("Fill every row, column and box of each grid with each digit once. Where two grids overlap, the cells belong to both.")
	case geo.IsSquare() && !slices.ContainsFunc(geo.Houses(), func(h solver.House) bool { return h.Kind == solver.Box }):
		return say.T("Fill every row and column with each digit once.") // a jigsaw's regions are a rule of their own
	case geo.IsSquare():
		return traits.Rules
	}
	digits := v.givens.Geometry().Board().Range
	return say.T("Fill the cells with the digits {lowest} to {highest}.", say.Int("lowest", digits.Value(1)), say.Int("highest", digits.Size+digits.Offset))
}

func (v *variant) Family() say.Text {
	var names []say.Text
	if len(v.givens.Geometry().Grids()) > 0 {
		names = append(names, say.T("Overlapping"))
		if v.givens.Geometry().WithoutRules() == solver.Samurai() {
			names[0] = say.T("Samurai")
		}
	}
	for _, kind := range v.book.Kinds {
		// Calcudoku and Futoshiki have no boxes. With boxes, their rules make just another variant.
		if len(v.Boxes()) > 0 && slices.ContainsFunc(traits.Variants, func(o puzzle.VariantOption) bool { return o.Alone && o.Name.Template == kind.Family.Template }) {
			return say.T("Variant")
		}
		names = append(names, kind.Family)
	}
	if v.book.HasFog {
		return say.T("Fog")
	}
	if names = slices.CompactFunc(names, func(a, b say.Text) bool { return a.Template == b.Template }); len(names) == 1 {
		return names[0]
	}
	return say.T("Variant")
}

func (v *variant) Notes(c solver.Cell) []say.Text {
	if !slices.Contains(v.lit, false) {
		return v.whole.Notes(c)
	}
	if !v.lit[c] {
		return []say.Text{say.T("in the fog")}
	}
	return solver.Puzzle{Givens: v.seen.givens, Setting: solver.Setting{Drawing: v.whole.Drawing}}.Notes(c)
}

func (v *variant) Cages() []puzzle.Cage {
	var cages []puzzle.Cage
	geo := v.seen.givens.Geometry()
	for _, k := range geo.Constraints() {
		cage := puzzle.Cage{Cells: k.Cells, Name: k.Name()}
		switch {
		case k.Rule.Key == "killercage" && len(k.Rule.Values) > 0:
			cage.Sum, cage.Combinations = k.Rule.Values[0], k.Combinations
		case k.MayRepeat():
			if cage.Fillings = k.Fillings; len(k.Equations) > 0 {
				cage.Sum = k.Equations[0].Total
			}
		default:
			continue
		}
		cages = append(cages, cage)
	}
	return cages
}

func (v *variant) Candidates(values []hint.Value) []solver.Digits {
	return v.at(values).seen.withinCost(values).Candidates(values)
}
func (v *variant) Faults(values []hint.Value) []puzzle.Fault {
	return v.at(values).seen.withinCost(values).Faults(values)
}

func (v *variant) Solved(values []hint.Value) bool {
	if v.whole.Solution != nil {
		return v.whole.IsSolution(v.grid(values))
	}
	return sudoku{v.whole.Givens}.Solved(values)
}

// Refuse never refuses a digit for a rule that the setter's words may change.
func (v *variant) Refuse(values []hint.Value, f hint.Fact) *puzzle.Fault {
	seen := v.at(values).seen
	if fault := seen.Refuse(values, f); fault != nil && (!v.book.Doubtful || !v.whole.Doubts(solver.Violation{})) {
		return fault
	}
	next := slices.Clone(values)
	next[f.Cell] = f.Value
	for _, broken := range solver.Check(seen.withinCost(next).grid(next)) {
		if broken.Constraint != nil && slices.Contains(broken.Cells, f.Cell) && !v.whole.Doubts(broken) {
			return &puzzle.Fault{
				Text:  say.T("{Move} would break {rule}.", say.Part("move", puzzle.Move(v, f)), say.Part("rule", broken.Constraint.Name())),
				Cells: broken.Cells,
			}
		}
	}
	return nil
}
