package generate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Variant is a kind of rule that a puzzle can be made with.
type Variant string

// The variants. A puzzle may have several.
const (
	Killer     Variant = "killer"
	Jigsaw     Variant = "jigsaw"
	Diagonals  Variant = "diagonal"
	Windoku    Variant = "windoku"
	AntiKnight Variant = "antiknight"
	Thermo     Variant = "thermo"
	Arrow      Variant = "arrow"
	Kropki     Variant = "kropki"
	Sandwich   Variant = "sandwich"
)

// Variants returns those that can be mixed. Boards returns the others.
func Variants() []Variant {
	return []Variant{Killer, Jigsaw, Diagonals, Windoku, AntiKnight, Thermo, Arrow, Kropki, Sandwich}
}

// VariantSizes returns the sizes at which variants can be made.
func VariantSizes() []int { return []int{6, 9} }

// A recipe says how to add a variant to a puzzle.
type recipe struct {
	// fixed gives the rules that the solution must obey, and drawn those that are read off the solution.
	fixed func(size int) []solver.Rule
	drawn func(*sketch) []solver.Rule
	// fewest, if not 0, says that each rule stands alone, and how many must be left once the idle ones are dropped.
	fewest int
}

var recipes = map[Variant]recipe{
	Jigsaw:     {},
	Diagonals:  {fixed: func(int) []solver.Rule { return []solver.Rule{{Key: "diagonal+"}, {Key: "diagonal-"}} }},
	AntiKnight: {fixed: func(int) []solver.Rule { return []solver.Rule{{Key: "antiknight"}} }},
	Windoku:    {fixed: windows},
	Killer:     {drawn: (*sketch).cages},
	Kropki:     {drawn: (*sketch).dots},
	Thermo:     {drawn: (*sketch).thermometers, fewest: 2},
	Arrow:      {drawn: (*sketch).arrows, fewest: 2},
	Sandwich:   {drawn: (*sketch).sandwiches, fewest: 3},
}

const (
	variantAttempts      = 150
	smallVariantAttempts = 1000 // they are quick, and one 6x6 anti-knight in eighty is medium
	hardestVariant       = 7.6  // beyond it, ratings take long to confirm
)

func (g *generator) checkVariants() error {
	if !slices.Contains(VariantSizes(), g.Size) {
		return say.Fail("a variant is 6x6 or 9x9, not {size}", sizeArg(g.Size))
	}
	for _, v := range g.Variants {
		if _, ok := recipes[v]; !ok {
			return say.Fail("there is no variant {name}; choose from {choices}", quoted(v), choices(append(Variants(), Boards()...)))
		}
	}
	return nil
}

// A draft is a variant puzzle under way.
type draft struct {
	houses *solver.Geometry
	rules  map[Variant][]solver.Rule
	givens []solver.Digit
	rating logic.Rating
}

func (d draft) with(v Variant, rules []solver.Rule) draft {
	d.rules = maps.Clone(d.rules)
	d.rules[v] = rules
	return d
}

func (d draft) grid() (solver.Grid, error) {
	var all []solver.Rule
	for _, v := range append(Variants(), Boards()...) {
		all = append(all, d.rules[v]...)
	}
	geo, err := d.houses.WithRules(all...)
	if err != nil {
		return solver.Grid{}, err
	}
	return solver.NewGrid(geo, d.givens)
}

// tryVariant makes one puzzle, or the zero Puzzle if this attempt comes to nothing.
func (g *generator) tryVariant() (Puzzle, error) {
	d, solution, err := g.sketchVariant()
	if solution == nil || err != nil {
		return Puzzle{}, err
	}
	switch {
	case !slices.Contains(g.Variants, Killer) || g.Level == level.Easy:
		err = g.removeGivens(&d)
	case g.Level == level.Extreme:
		err = g.joinCagesBySearch(&d, solution)
	default:
		err = g.joinCages(&d, solution)
	}
	// Dropping lines and clues may yet make it harder.
	hasLines := slices.ContainsFunc(g.Variants, func(v Variant) bool { return recipes[v].fewest > 0 })
	if err != nil || d.rating.Level == "" || d.rating.Level != g.Level && !hasLines {
		return Puzzle{}, err
	}
	if ok, err := g.dropIdleRules(&d); !ok || d.rating.Level != g.Level {
		return Puzzle{}, err
	}
	return d.puzzle(solution)
}

func (d draft) puzzle(solution []solver.Digit) (Puzzle, error) {
	givens, err := d.grid()
	if err != nil {
		return Puzzle{}, err
	}
	solved, err := solver.NewGrid(givens.Geometry(), solution)
	return Puzzle{givens, solved, d.rating.Value, d.rating.Level}, err
}

// sketchVariant returns a full grid with all its rules.
func (g *generator) sketchVariant() (draft, []solver.Digit, error) {
	d := draft{houses: g.geo, rules: map[Variant][]solver.Rule{}, givens: make([]solver.Digit, g.geo.Cells())}
	for _, v := range g.Variants {
		if fixed := recipes[v].fixed; fixed != nil {
			d.rules[v] = fixed(g.Size)
		}
	}
	empty, err := d.grid()
	if err != nil {
		return d, nil, err
	}
	solution, err := g.anySolution(empty)
	if err != nil {
		return d, nil, err
	}
	s := &sketch{size: g.Size, digits: solution.Digits(), random: &g.random, level: g.Level, taken: make([]bool, g.geo.Cells())}
	d.givens = solution.Digits()
	if slices.Contains(g.Variants, Jigsaw) {
		if d.houses, err = solver.NewGeometry(g.Size, s.regions(g.geo)); err != nil {
			return d, nil, err
		}
		if s.digits, err = g.awayFromBoxes(d); s.digits == nil {
			return d, nil, err
		}
		d.givens = slices.Clone(s.digits)
	}
	for _, v := range Variants() {
		if drawn := recipes[v].drawn; drawn != nil && slices.Contains(g.Variants, v) {
			d.rules[v] = drawn(s)
		}
	}
	return d, s.digits, err
}

// awayFromBoxes returns a solution of a jigsaw in which the ordinary boxes have
// repeats. The one that the regions were cut from fits the boxes too, which would give the puzzle away.
// If there seems to be no other, it returns nil.
func (g *generator) awayFromBoxes(d draft) ([]solver.Digit, error) {
	const tries = 8
	d.givens = make([]solver.Digit, g.geo.Cells())
	empty, err := d.grid()
	for i := 0; i < tries && err == nil; i++ {
		var solution solver.Grid
		if solution, err = g.anySolution(empty); err == nil && brokenBoxes(g.geo, solution) > g.Size/2 {
			return solution.Digits(), nil
		}
	}
	return nil, err
}

func brokenBoxes(classic *solver.Geometry, solution solver.Grid) (n int) {
	for _, box := range classic.Houses()[2*classic.Size():] {
		var digits solver.Digits
		for _, c := range box.Cells {
			digits = digits.With(solution.At(c))
		}
		if digits != classic.Digits() {
			n++
		}
	}
	return n
}

// anySolution fills the first row at random, which rules about repeats alone cannot forbid, and then some more cells.
func (g *generator) anySolution(grid solver.Grid) (solver.Grid, error) {
	for c, d := range g.random.Permutation(g.Size) {
		grid = grid.With(solver.Cell(c), solver.Digit(d+1))
	}
	best, err := solver.Solve(g.ctx, grid)
	if err != nil || best.Status == solver.None {
		return solver.Grid{}, cmp.Or[error](err, notFound{say.T("found no such puzzle: no grid of this size obeys all of {choices}", choices(g.Variants))})
	}
	for _, c := range g.random.Permutation(g.geo.Cells())[:g.Size] {
		digits := slices.Collect(solver.Candidates(grid)[c].All())
		if len(digits) == 0 {
			continue
		}
		more := grid.With(solver.Cell(c), digits[g.random.Permutation(len(digits))[0]])
		if r, err := solver.Solve(g.ctx, more); err != nil {
			return solver.Grid{}, err
		} else if r.Status != solver.None {
			grid, best = more, r
		}
	}
	return best.Solution, nil
}

// accept makes the draft the changed one, if logic finishes that within the level.
func (g *generator) accept(d *draft, changed draft) (bool, error) {
	grid, err := changed.grid()
	if err != nil {
		return false, err
	}
	// The search says far sooner than logic that there are several solutions.
	if n, err := solver.Count(g.ctx, grid, 2); n != 1 || err != nil {
		return false, err
	}
	if changed.rating, err = g.rate(grid, hardestVariant); changed.rating.Level != "" {
		*d = changed
	}
	return changed.rating.Level != "", err
}

// removeGivens removes givens as long as the puzzle stays within the level.
// While that keeps working, it removes several at a time.
func (g *generator) removeGivens(d *draft) error {
	order := g.shuffledOrbits()
	for i, batch := 0, len(order)/2; i < len(order) && !g.hardEnough(d); batch = max(1, batch/2) {
		g.report(i, len(order))
		fewer := *d
		fewer.givens = slices.Clone(d.givens)
		for _, c := range slices.Concat(order[i:min(i+batch, len(order))]...) {
			fewer.givens[c] = solver.Blank
		}
		ok, err := g.accept(d, fewer)
		if err != nil {
			return err
		}
		if ok || batch == 1 {
			i += batch
		}
	}
	return nil
}

// hardEnough stops an easy puzzle before its givens get scarce, and a hard one as soon as it is hard, since its ratings are slow.
func (g *generator) hardEnough(d *draft) bool {
	if g.Level == level.Easy {
		givens := slices.DeleteFunc(slices.Clone(d.givens), func(d solver.Digit) bool { return d == solver.Blank })
		return 4*len(givens) <= len(d.givens)
	}
	return g.Level != level.Medium && d.rating.Level == g.Level
}

// dropIdleRules removes each line and clue that the level can do without. It
// reports whether every variant is still needed for the solution to be unique.
func (g *generator) dropIdleRules(d *draft) (bool, error) {
	for _, v := range g.Variants {
		fewest := recipes[v].fewest
		for i := len(d.rules[v]) - 1; i >= 0 && fewest > 0; i-- {
			if _, err := g.accept(d, d.with(v, slices.Delete(slices.Clone(d.rules[v]), i, i+1))); err != nil {
				return false, err
			}
		}
		if len(d.rules[v]) < fewest {
			return false, nil
		}
	}
	for _, v := range g.Variants {
		if v == Jigsaw { // its regions take the place of the boxes
			continue
		}
		grid, err := d.with(v, nil).grid()
		if err != nil {
			return false, err
		}
		if n, err := solver.Count(g.ctx, grid, 2); n < 2 {
			return false, err
		}
	}
	return true, nil
}
