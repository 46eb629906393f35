package solver_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/say"
	"github.com/pencilmark/pencilmark/solver/shape"
)

// A definition makes a random rule of one kind, and says in the plainest way whether a full grid meets it.
type definition struct {
	make  func(d dice) solver.Rule
	meets func(g full, r solver.Rule) bool
}

type dice struct {
	*rand.Rand
	size int
}

func (d dice) upTo(n int) []int { return []int{1 + d.IntN(n)} }

// line wanders from a random cell by king's moves, and never comes back to one.
func (d dice) line(least, most int) []solver.Cell {
	for {
		row, column := d.IntN(d.size), d.IntN(d.size)
		var cells []solver.Cell
		for n := least + d.IntN(most-least+1); min(row, column) >= 0 && max(row, column) < d.size && !slices.Contains(cells, solver.Cell(row*d.size+column)); {
			if cells = append(cells, solver.Cell(row*d.size+column)); len(cells) == n {
				return cells
			}
			row, column = row+d.IntN(3)-1, column+d.IntN(3)-1
		}
	}
}

func (d dice) pair() []solver.Cell {
	c := solver.Cell(d.IntN(d.size-1)*d.size + d.IntN(d.size-1))
	return []solver.Cell{c, c + solver.Cell([]int{1, d.size}[d.IntN(2)])}
}

// edge returns a row or a column, from either end.
func (d dice) edge() (cells []solver.Cell) {
	line, steps := d.IntN(d.size), [][2]int{{1, d.size}, {d.size, 1}}[d.IntN(2)]
	for i := range d.size {
		cells = append(cells, solver.Cell(line*steps[0]+i*steps[1]))
	}
	if d.IntN(2) == 0 {
		slices.Reverse(cells)
	}
	return cells
}

// full is a filled grid, with all the rules that it is under.
type full struct {
	solver.Grid
	rules []solver.Rule
}

func (g full) size() int { return g.Geometry().Size() }

func (g full) at(cells []solver.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(g.At(c)))
	}
	return digits
}

func (g full) marked(cells []solver.Cell, keys ...string) bool {
	return slices.ContainsFunc(g.rules, func(r solver.Rule) bool { return slices.Contains(keys, r.Key) && slices.Equal(r.Cells, cells) })
}

// everyTwo tests each two cells, given how far apart their rows and their columns are.
func (g full) everyTwo(ok func(a, b solver.Cell, down, across int) bool) bool {
	for b := range g.Geometry().Cells() {
		for a := range b {
			if !ok(solver.Cell(a), solver.Cell(b), b/g.size()-a/g.size(), distance(a%g.size(), b%g.size())) {
				return false
			}
		}
	}
	return true
}

func distance(a, b int) int { return max(a-b, b-a) }

func total(digits []int) (sum int) {
	for _, d := range digits {
		sum += d
	}
	return sum
}

func differ(digits []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(digits)))) == len(digits)
}

func always(n int, ok func(i int) bool) bool {
	for i := range n {
		if !ok(i) {
			return false
		}
	}
	return true
}

func everywhere(ok func(g full, a, b solver.Cell, down, across int) bool) definition {
	return definition{func(dice) solver.Rule { return solver.Rule{} }, func(g full, _ solver.Rule) bool {
		return g.everyTwo(func(a, b solver.Cell, down, across int) bool { return ok(g, a, b, down, across) })
	}}
}

func unmarkedNeighbours(ok func(x, y int) bool, marks ...string) definition {
	return everywhere(func(g full, a, b solver.Cell, down, across int) bool {
		return down+across > 1 || g.marked([]solver.Cell{a, b}, marks...) || ok(int(g.At(a)), int(g.At(b)))
	})
}

// on defines a rule by its digits alone. Its values may be nil.
func on(cells func(dice) []solver.Cell, values func(dice) []int, ok func(digits, values []int, size int) bool) definition {
	return definition{func(d dice) solver.Rule {
		if values == nil {
			return solver.Rule{Cells: cells(d)}
		}
		return solver.Rule{Cells: cells(d), Values: values(d)}
	}, func(g full, r solver.Rule) bool { return ok(g.at(r.Cells), r.Values, g.size()) }}
}

func lines(least, most int) func(dice) []solver.Cell {
	return func(d dice) []solver.Cell { return d.line(least, most) }
}

func between(least, most int) func(dice) []int {
	return func(d dice) []int { return []int{least + d.IntN(most-least+1)} }
}

func extreme(sign int) definition {
	return definition{func(d dice) solver.Rule { return solver.Rule{Cells: d.line(1, 1)} }, func(g full, r solver.Rule) bool {
		return g.everyTwo(func(a, b solver.Cell, down, across int) bool {
			if b == r.Cells[0] {
				a, b = b, a
			}
			return a != r.Cells[0] || down+across > 1 || g.marked([]solver.Cell{b}, r.Key) || sign*(int(g.At(a))-int(g.At(b))) > 0
		})
	}}
}

func boxOf(g full, c solver.Cell) int { return g.Geometry().HousesOf(c)[2] }

var definitions = map[string]definition{
	"diagonal-": everywhere(func(g full, a, b solver.Cell, _, _ int) bool {
		return g.At(a) != g.At(b) || int(a)%(g.size()+1) != 0 || int(b)%(g.size()+1) != 0
	}),
	"diagonal+": everywhere(func(g full, a, b solver.Cell, _, _ int) bool {
		n := g.size()
		return g.At(a) != g.At(b) || int(a)/n+int(a)%n != n-1 || int(b)/n+int(b)%n != n-1
	}),
	"antiknight": everywhere(func(g full, a, b solver.Cell, down, across int) bool { return g.At(a) != g.At(b) || down*across != 2 }),
	"antiking": everywhere(func(g full, a, b solver.Cell, down, across int) bool {
		return g.At(a) != g.At(b) || max(down, across) > 1
	}),
	"disjointgroups": everywhere(func(g full, a, b solver.Cell, down, across int) bool {
		return g.At(a) != g.At(b) || down%2 != 0 || across%(g.size()/2) != 0
	}),
	"nonconsecutive": unmarkedNeighbours(func(x, y int) bool { return distance(x, y) != 1 }, "difference", "ratio"),
	"negative ratio": unmarkedNeighbours(func(x, y int) bool { return x != 2*y && y != 2*x }, "difference", "ratio"),
	"negative xv":    unmarkedNeighbours(func(x, y int) bool { return x+y != 5 && x+y != 10 }, "xv", "pairsum"),
	"minimum":        extreme(-1),
	"maximum":        extreme(1),

	"extraregion": on(lines(3, 6), nil, func(d, _ []int, _ int) bool { return differ(d) }),
	"killercage":  on(lines(2, 4), between(5, 10), func(d, v []int, _ int) bool { return differ(d) && total(d) == v[0] }),
	"difference":  on(dice.pair, between(1, 2), func(d, v []int, _ int) bool { return distance(d[0], d[1]) == v[0] }),
	"ratio":       on(dice.pair, nil, func(d, _ []int, _ int) bool { return d[0] == 2*d[1] || d[1] == 2*d[0] }),
	"xv":          on(dice.pair, func(d dice) []int { return []int{5 * d.upTo(2)[0]} }, func(d, v []int, _ int) bool { return total(d) == v[0] }),
	"odd":         on(lines(1, 1), nil, func(d, _ []int, _ int) bool { return d[0]%2 == 1 }),
	"even":        on(lines(1, 1), nil, func(d, _ []int, _ int) bool { return d[0]%2 == 0 }),
	"clone":       on(lines(4, 4), nil, func(d, _ []int, _ int) bool { return slices.Equal(d[:2], d[2:]) }),
	"givenPencilMarks": on(lines(1, 1), func(d dice) []int { return append(d.upTo(4), d.upTo(4)...) }, func(d, v []int, _ int) bool {
		return slices.Contains(v, d[0])
	}),
	"quadruple": on(lines(4, 4), func(d dice) []int { return append(d.upTo(3), d.upTo(3)...) }, func(d, v []int, _ int) bool {
		i := slices.Index(d, v[0])
		return i >= 0 && slices.Contains(slices.Delete(d, i, i+1), v[1])
	}),
	"thermometer":     on(lines(2, 4), nil, func(d, _ []int, _ int) bool { return slices.IsSorted(d) && differ(d) }),
	"slowthermometer": on(lines(2, 5), nil, func(d, _ []int, _ int) bool { return slices.IsSorted(d) }),
	"renban":          on(lines(2, 4), nil, func(d, _ []int, _ int) bool { return differ(d) && slices.Max(d)-slices.Min(d) == len(d)-1 }),
	"palindrome": on(lines(2, 5), nil, func(d, _ []int, _ int) bool {
		return always(len(d), func(i int) bool { return d[i] == d[len(d)-1-i] })
	}),
	"whispers": on(lines(2, 5), nil, func(d, _ []int, size int) bool {
		return always(len(d)-1, func(i int) bool { return 2*distance(d[i], d[i+1]) >= size })
	}),
	"betweenline": on(lines(3, 5), nil, func(d, _ []int, _ int) bool {
		return always(len(d)-2, func(i int) bool { return (d[i+1]-d[0])*(d[i+1]-d[len(d)-1]) < 0 })
	}),
	"zipperline": on(lines(3, 6), nil, func(d, _ []int, _ int) bool {
		n := len(d)
		return always(n/2, func(i int) bool { return d[i]+d[n-1-i] == d[0]+d[n-1] && (n%2 == 0 || d[i]+d[n-1-i] == d[n/2]) })
	}),
	"arrow": {func(d dice) solver.Rule {
		pill := d.upTo(2)[0]
		return solver.Rule{Cells: d.line(4*pill-2, 4*pill), Values: []int{pill, pill - 1}}
	}, func(g full, r solver.Rule) bool {
		d := g.at(r.Cells)
		return r.Values[0] == 1 && d[0] == total(d[1:]) || r.Values[0] == 2 && 10*d[0]+d[1] == total(d[2:])
	}},
	"littlekillersum": on(func(d dice) (cells []solver.Cell) {
		for start, i := d.IntN(d.size-1), 0; start+i < d.size; i++ {
			cells = append(cells, solver.Cell(i*d.size+start+i))
		}
		return cells
	}, between(4, 14), func(d, v []int, _ int) bool { return total(d) == v[0] }),
	"sandwichsum": on(dice.edge, between(0, 7), func(d, v []int, size int) bool {
		low, high := slices.Index(d, 1), slices.Index(d, size)
		return total(d[min(low, high)+1:max(low, high)]) == v[0]
	}),
	"xsum": on(dice.edge, between(1, 12), func(d, v []int, _ int) bool { return total(d[:d[0]]) == v[0] }),
	"skyscraper": on(dice.edge, between(1, 4), func(d, v []int, _ int) bool {
		seen := 0
		for i := range d {
			if d[i] == slices.Max(d[:i+1]) {
				seen++
			}
		}
		return seen == v[0]
	}),
	"regionsumline": {func(d dice) solver.Rule { return solver.Rule{Cells: d.line(3, 6)} }, func(g full, r solver.Rule) bool {
		var sums []int
		for i, c := range r.Cells {
			if i == 0 || boxOf(g, c) != boxOf(g, r.Cells[i-1]) {
				sums = append(sums, 0)
			}
			sums[len(sums)-1] += int(g.At(c))
		}
		return slices.Min(sums) == slices.Max(sums)
	}},
}

// completions lists the ways to fill a classic grid.
func completions(g solver.Grid) (all []solver.Grid) {
	c := slices.Index(g.Digits(), solver.Blank)
	if c < 0 {
		return []solver.Grid{g}
	}
	for d := range solver.Candidates(g)[c].All() {
		all = append(all, completions(g.With(solver.Cell(c), d))...)
	}
	return all
}

func mustParse(t testing.TB, line string) solver.Grid {
	t.Helper()
	g, err := solver.ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEachRuleAgreesWithBruteForce(t *testing.T) {
	keys := slices.Sorted(maps.Keys(definitions))
	for _, kind := range solver.RuleKinds()[1:] { // the first is the jigsaw, which is only houses
		if _, ok := definitions[kind.Key]; !ok {
			t.Errorf("%s has no definition here", kind.Key)
		}
	}
	outcomes := map[string]map[bool]bool{}
	// Some ways to fill the second are anti-king, and some of the third non-consecutive.
	for _, start := range []string{strings.Repeat(".", 16), "6523411346252....4....5....4....1...", "6425133152465....2....3....3....3..."} {
		plain := mustParse(t, start)
		grids, d := completions(plain), dice{rand.New(rand.NewPCG(1, 2)), plain.Geometry().Size()}
		for round := range 12 * len(keys) {
			// One rule alone, then two of its kind, then with others.
			var rules []solver.Rule
			key := keys[round%len(keys)]
			for i := range 1 + round/len(keys)%4 {
				if i > 1 {
					key = keys[d.IntN(len(keys))]
				}
				r := definitions[key].make(d)
				r.Key = key
				rules = append(rules, r)
			}
			geo, err := plain.Geometry().WithRules(rules...)
			if err != nil {
				t.Fatal(err)
			}
			puzzle, _ := solver.NewGrid(geo, plain.Digits())
			candidates, want := solver.Candidates(puzzle), 0
			for _, g := range grids {
				meets := always(len(rules), func(i int) bool { return definitions[rules[i].Key].meets(full{g, rules}, rules[i]) })
				filled, _ := solver.NewGrid(geo, g.Digits())
				if broken := solver.Check(filled); meets != (broken == nil) {
					t.Fatalf("%v: Check gives %v", filled, broken)
				}
				if outcomes[key] == nil {
					outcomes[key] = map[bool]bool{}
				}
				if outcomes[key][meets] = true; !meets {
					continue
				}
				want++
				if !always(geo.Cells(), func(c int) bool {
					return puzzle.At(solver.Cell(c)) != solver.Blank || candidates[c].Has(g.At(solver.Cell(c)))
				}) {
					t.Fatalf("%v: a candidate of %v is missing", puzzle, g)
				}
			}
			if got, err := solver.Count(t.Context(), puzzle, 0); got != want || mustParse(t, puzzle.String()) != puzzle {
				t.Fatalf("%v: got %d solutions, %v; want %d", puzzle, got, err, want)
			}
		}
	}
	for key, seen := range outcomes {
		if !seen[false] || !seen[true] && !strings.HasPrefix(key, "negative") && key != "globalentropy" {
			t.Errorf("%s was only ever %v", key, seen)
		}
	}
}

// Negative rules leave few small grids, so they are tried on the marks of a known solution.
func TestNegativeRulesSpareMarkedPairs(t *testing.T) {
	plain := mustParse(t, "123456456123231564564231312645645312")
	rules := []solver.Rule{{Key: "nonconsecutive"}, {Key: "negative ratio"}, {Key: "negative xv"}}
	full{Grid: plain}.everyTwo(func(a, b solver.Cell, down, across int) bool {
		x, y, cells := int(plain.At(a)), int(plain.At(b)), []solver.Cell{a, b}
		switch {
		case down+across > 1:
			return true
		case distance(x, y) == 1:
			rules = append(rules, solver.Rule{Key: "difference", Cells: cells})
		case max(x, y) == 2*min(x, y):
			rules = append(rules, solver.Rule{Key: "ratio", Cells: cells})
		}
		if x+y == 5 || x+y == 10 {
			rules = append(rules, solver.Rule{Key: "xv", Cells: cells, Values: []int{x + y}})
		}
		return true
	})
	for without := 2; without < len(rules); without++ {
		geo, _ := plain.Geometry().WithRules(slices.Delete(slices.Clone(rules), max(without, 3), without+1)...)
		g, _ := solver.NewGrid(geo, plain.Digits())
		if n, _ := solver.Count(t.Context(), g, 0); (n == 1) != (without == 2) || (solver.Check(g) == nil) != (n == 1) {
			t.Errorf("without %v: %d solutions", rules[without], n)
		}
	}
}

func TestNarrowIsExact(t *testing.T) {
	plain, _ := solver.Classic(6)
	d := dice{rand.New(rand.NewPCG(3, 4)), 6}
	for _, key := range []string{"killercage", "renban", "thermometer", "whispers", "betweenline", "quadruple", "entropicline", "palindrome"} {
		for range 30 {
			r := definitions[key].make(d)
			r.Key = key
			geo, _ := plain.WithRules(r)
			k := geo.Constraints()[0]
			sets, want := make([]solver.Digits, len(k.Cells)), make([]solver.Digits, len(k.Cells))
			for i := range sets {
				sets[i] = solver.Digits(d.IntN(64) | d.IntN(64))
			}
			var try func(g solver.Grid, i int)
			try = func(g solver.Grid, i int) {
				if i < len(sets) {
					for digit := range sets[i].All() {
						try(g.With(k.Cells[i], digit), i+1)
					}
				} else if definitions[key].meets(full{Grid: g}, r) {
					for i, c := range k.Cells {
						want[i] = want[i].With(g.At(c))
					}
				}
			}
			try(solver.EmptyGrid(plain), 0)
			if ok := k.Narrow(sets); ok != (want[0] != 0) || ok && !slices.Equal(sets, want) {
				t.Errorf("%v: got %v, %v; want %v", r, sets, ok, want)
			}
		}
	}
}

func TestEachRuleIsDrawnAndWorded(t *testing.T) {
	plain, _ := solver.Classic(6)
	d, looks := dice{rand.New(rand.NewPCG(5, 6)), 6}, map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(definitions)) {
		r := definitions[key].make(d)
		r.Key = key
		geo, _ := plain.WithRules(r)
		words := []say.Text{geo.RuleKinds()[0].Meaning, geo.RuleName(geo.Rules()[0])}
		for _, k := range geo.Constraints() {
			words = append(words, k.Name())
		}
		for _, c := range r.Cells {
			words = append(words, geo.Notes(c)[0])
		}
		for _, text := range words {
			if text.String() == "" || strings.Contains(text.String(), "{") {
				t.Errorf("%s: %q", key, text)
			}
		}
		if r.Cells != nil && geo.Shapes() == nil {
			t.Errorf("%s is not drawn", key)
		}
		var look string
		for _, s := range geo.Shapes() {
			look += fmt.Sprint(s.Kind, s.Width, s.Dash, s.Radius)
		}
		if len(r.Cells) > 1 && geo.Shapes()[0].Kind == shape.Path && looks[look] != "" {
			t.Errorf("%s and %s differ only in colour", key, looks[look])
		}
		looks[look] = key
	}
}

func TestACagesOutlineFollowsItsCells(t *testing.T) {
	ring := mustParse(t, "boxes_3x3~killercage_1112132123313233~"+strings.Repeat(".", 81)).Geometry().Shapes()
	if len(ring) != 2 || ring[0].SVGPath(100) != "M292 8L292 292L8 292L8 8Z" || ring[1].SVGPath(100) != "M208 208L208 92L92 92L92 208Z" {
		t.Errorf("got %v", ring)
	}
}

func TestTheClashNamesItsRules(t *testing.T) {
	// Both cages need the 1 of the first row. The other rules and the clue play no part.
	g := mustParse(t, "boxes_2x3~thermometer_5152~killercage_3.1112_4.1516_7.4142~"+strings.Repeat(".", 35)+"1")
	x, err := solver.ExplainImpossible(t.Context(), g, nil)
	if err != nil || x.Core.Known() != 0 || !x.Minimal || len(x.Rules) != 2 || g.Geometry().RuleName(x.Rules[1]).String() != "the 4 cage at r1c5" {
		t.Errorf("got %+v, %v", x, err)
	}
}

func TestAnAmbiguousVariantIsMadeUnique(t *testing.T) {
	g := mustParse(t, "boxes_2x3~antiking~killercage_3.1112~"+strings.Repeat(".", 36))
	x, err := solver.ExplainAmbiguous(t.Context(), g, nil)
	for _, c := range x.Clues {
		g = g.With(c.Cell, c.Digit)
	}
	if r, _ := solver.Solve(t.Context(), g); err != nil || r.Status != solver.Unique || solver.Check(r.Solution) != nil {
		t.Errorf("got %+v, %v", x, err)
	}
}

func FuzzRules(f *testing.F) {
	plain, _ := solver.Classic(4)
	d := dice{rand.New(rand.NewPCG(7, 8)), 4}
	for _, key := range slices.Sorted(maps.Keys(definitions)) {
		r := definitions[key].make(d)
		r.Key = key
		geo, _ := plain.WithRules(r)
		f.Add(solver.EmptyGrid(geo).String())
	}
	f.Fuzz(func(t *testing.T, line string) {
		g, err := solver.ParseLine(line)
		if err != nil || g.Geometry().Size() > 6 {
			return
		}
		r, err := solver.Solve(t.Context(), g)
		if mustParse(t, g.String()) != g || err != nil || solver.Check(r.Solution) != nil || r.Status != solver.None && solver.Check(g) != nil {
			t.Errorf("got %+v, %v", r, err)
		}
		for _, s := range g.Geometry().Shapes() {
			if strings.Contains(s.SVGPath(60), "NaN") {
				t.Errorf("got %v", s)
			}
		}
		_, _ = solver.Candidates(g), g.Geometry().Notes(0)
	})
}

// BenchmarkCandidates shows the cost of a key press, beside that in a classic puzzle.
func BenchmarkCandidates(b *testing.B) {
	var cages, sandwiches string
	for i := 1; i <= 9; i++ {
		cages += fmt.Sprintf("_20.%[1]d1%[1]d2%[1]d3%[1]d4_25.%[1]d5%[1]d6%[1]d7%[1]d8%[1]d9", i)
		sandwiches += strings.ReplaceAll("_17.#1#2#3#4#5#6#7#8#9_18.1#2#3#4#5#6#7#8#9#", "#", strconv.Itoa(i))
	}
	for name, rules := range map[string]string{"classic": "", "killer": "boxes_3x3~killercage" + cages + "~", "sandwich": "boxes_3x3~sandwichsum" + sandwiches + "~"} {
		g := mustParse(b, rules+"1"+strings.Repeat(".", 80))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solver.Candidates(g)
			}
		})
	}
}

func TestTheRulesSayWhenDotsMayBeMissing(t *testing.T) {
	for rules, want := range map[string]bool{"ratio_1112~": true, "ratio_1112~allratios~": false, "ratio_1112~ruleset_All-20dots-20are-20given~": false, "killercage_3.1112~": false} {
		p, err := solver.ParsePuzzle("boxes_2x2~" + rules + strings.Repeat(".", 16))
		if err != nil {
			t.Fatal(err)
		}
		if got := p.RuleKinds()[0].Meaning.String(); strings.HasSuffix(got, "need be marked.") != want {
			t.Errorf("%s: %s", rules, got)
		}
	}
}
