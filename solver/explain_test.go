package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// explainImpossible checks each claim of the explanation against a search of its own.
func explainImpossible(t *testing.T, g solver.Grid) solver.Impossible {
	t.Helper()
	x, err := solver.ExplainImpossible(t.Context(), g, nil)
	if err != nil || !x.Minimal || !x.Complete || count(t, x.Core, 1) != 0 || x.Reason == "" {
		t.Fatalf("%s: got %+v, %v", g, x, err)
	}
	var repairs []solver.Candidate
	for c := range solver.Cell(g.Geometry().Cells()) {
		if x.Core.At(c) != solver.Blank && (x.Core.At(c) != g.At(c) || count(t, x.Core.With(c, solver.Blank), 1) == 0) {
			t.Fatalf("%s: the core %s does not need cell %d", g, x.Core, c)
		}
		if g.At(c) == solver.Blank {
			continue
		}
		if x.Reached.At(c) != g.At(c) {
			t.Fatalf("%s: %s lacks a given", g, x.Reached)
		}
		for d := range solver.Digit(g.Geometry().Size() + 1) {
			if count(t, g.With(c, d), 2) == 1 {
				repairs = append(repairs, solver.Candidate{Cell: c, Digit: d})
			}
		}
	}
	if !slices.Equal(x.Repairs, repairs) || len(solver.Check(x.Reached)) != len(solver.Check(g)) {
		t.Fatalf("%s: reached %s with repairs %v, want %v", g, x.Reached, x.Repairs, repairs)
	}
	return x
}

func TestTyposAreRepaired(t *testing.T) {
	for _, record := range records(t, "typos") {
		g := parse(t, record[0])
		var changes []string
		for _, r := range explainImpossible(t, g).Repairs {
			if r.Digit != solver.Blank {
				changes = append(changes, g.Geometry().CellName(r.Cell)+"="+r.Digit.String())
			}
		}
		if !slices.Contains(changes, record[1]) || strconv.Itoa(len(changes)) != record[2] {
			t.Errorf("%s: got %v, want %s among %s", g, changes, record[1], record[2])
		}
	}
}

func TestAClashIsItsOwnCore(t *testing.T) {
	x := explainImpossible(t, parse(t, puzzle).With(0, 8))
	if x.Core.Known() != 2 || x.Reason != "There is more than one 8 in row 1." || !slices.Equal(x.Cells, []solver.Cell{0, 6}) {
		t.Errorf("got %+v", x)
	}
}

func TestTheCoreShowsAPlainContradiction(t *testing.T) {
	x := explainImpossible(t, parse(t, puzzle).With(0, 5))
	if x.Reason != "No place is left for 4 in row 1." || x.Core.Known() > 8 {
		t.Errorf("got %q, and the core %s", x.Reason, x.Core)
	}
}

func checkAmbiguous(t *testing.T, g solver.Grid) {
	t.Helper()
	x, err := solver.ExplainAmbiguous(t.Context(), g, nil)
	if err != nil || !x.Complete || !solves(x.First, x.Fixed) || !solves(x.Second, g) || x.First == x.Second {
		t.Fatalf("%s: got %+v, %v", g, x, err)
	}
	for c := range solver.Cell(g.Geometry().Cells()) {
		open := false
		for d := range solver.Candidates(g)[c].Without(x.First.At(c)).All() {
			open = open || count(t, g.With(c, d), 1) > 0
		}
		if open != slices.Contains(x.Open, c) || open != (x.Fixed.At(c) == solver.Blank) {
			t.Fatalf("%s: cell %d is open: %t; got %+v", g, c, open, x)
		}
	}
	mended := withAll(g, x.Clues)
	if r := solve(t, mended); r.Status != solver.Unique || r.Solution != x.First {
		t.Fatalf("%s with %v: got %v", g, x.Clues, r)
	}
	for _, clue := range x.Clues {
		if count(t, mended.With(clue.Cell, solver.Blank), 2) == 1 {
			t.Fatalf("%s: %v is spare among %v", g, clue, x.Clues)
		}
	}
}

func withAll(g solver.Grid, clues []solver.Candidate) solver.Grid {
	for _, c := range clues {
		g = g.With(c.Cell, c.Digit)
	}
	return g
}

func TestExplanationsOfRandomGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 300 {
		g := randomGrid(t, random, classic(t, []int{4, 6, 9}[i%3]))
		_, notImpossible := solver.ExplainImpossible(t.Context(), g, nil)
		_, notAmbiguous := solver.ExplainAmbiguous(t.Context(), g, nil)
		switch solve(t, g).Status {
		case solver.None:
			explainImpossible(t, g)
		case solver.Multiple:
			checkAmbiguous(t, g)
		default:
			if !errors.Is(notImpossible, solver.ErrSolvable) || !errors.Is(notAmbiguous, solver.ErrNotAmbiguous) {
				t.Fatalf("%s: got %v and %v", g, notImpossible, notAmbiguous)
			}
		}
	}
}

func TestTheEmpty25x25IsExplained(t *testing.T) {
	g := solver.EmptyGrid(classic(t, 25))
	var reports []float64
	x, err := solver.ExplainAmbiguous(t.Context(), g, func(done float64) { reports = append(reports, done) })
	if err != nil || len(x.Open) != 625 || solve(t, withAll(g, x.Clues)) != (solver.Result{Status: solver.Unique, Solution: x.First}) {
		t.Errorf("got %d open cells and %d clues, %v", len(x.Open), len(x.Clues), err)
	}
	if len(reports) < 100 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("the progress was %v", reports)
	}
}

func TestATypoIn25x25IsExplained(t *testing.T) {
	record := records(t, "size-25")[0]
	g := parse(t, record[0])
	c := solver.Cell(slices.IndexFunc(g.Digits(), func(d solver.Digit) bool { return d != solver.Blank }))
	peers := g.Geometry().Peers(c)
	typo := g.With(c, g.At(peers[slices.IndexFunc(peers, func(p solver.Cell) bool { return g.At(p) != solver.Blank })]))
	x, err := solver.ExplainImpossible(t.Context(), typo, nil)
	if err != nil || x.Core.Known() != 2 || !slices.Contains(x.Repairs, solver.Candidate{Cell: c, Digit: g.At(c)}) {
		t.Errorf("got %+v, %v", x, err)
	}
}

func TestWhatIsKnownSoFarIsTrue(t *testing.T) {
	typo, repair := mistyped(t, parse(t, records(t, "top1465")[0][0]), rand.New(rand.NewPCG(1, 2)))
	var seen []solver.Impossible
	x, err := solver.WatchImpossible(t.Context(), typo, func(_ float64, soFar solver.Impossible) { seen = append(seen, soFar) })
	if err != nil || !slices.Contains(x.Repairs, repair) || len(seen[0].Repairs) > 0 || !slices.Equal(seen[len(seen)-1].Repairs, x.Repairs) {
		t.Fatalf("got %v after %d reports, %v", x.Repairs, len(seen), err)
	}
	for _, known := range seen {
		isFalse := func(c solver.Candidate) bool { return !slices.Contains(x.Repairs, c) }
		if known.Complete || known.Reason != x.Reason || known.Repairs != nil && known.Core != x.Core || slices.ContainsFunc(known.Repairs, isFalse) {
			t.Fatalf("%+v is not true", known)
		}
	}
}

func TestAnExplanationStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := solver.ExplainAmbiguous(ctx, solver.EmptyGrid(classic(t, 25)), func(float64) {
		reports++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || reports > 25*25/2 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

// BenchmarkRepairs puts a typo that breaks no rule at once in each large puzzle, and fails unless all its repairs are found.
func BenchmarkRepairs(b *testing.B) {
	for _, set := range []string{"size-16", "size-25"} {
		b.Run(set, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for i, record := range records(b, set) {
				typo, repair := mistyped(b, parse(b, record[0]), random)
				b.Run(strconv.Itoa(i+1), func(b *testing.B) {
					for b.Loop() {
						x, err := solver.ExplainImpossible(b.Context(), typo, nil)
						if err != nil || !x.Complete || !slices.Contains(x.Repairs, repair) {
							b.Errorf("%s: got %v, complete: %t, %v; want %v among them", typo, x.Repairs, x.Complete, err, repair)
						}
					}
				})
			}
		})
	}
}

func mistyped(tb testing.TB, g solver.Grid, random *rand.Rand) (typo solver.Grid, repair solver.Candidate) {
	tb.Helper()
	for {
		c := solver.Cell(random.IntN(g.Geometry().Cells()))
		if typo = g.With(c, solver.Digit(1+random.IntN(g.Geometry().Size()))); g.At(c) == solver.Blank || typo == g || len(solver.Check(typo)) > 0 {
			continue
		}
		if n, err := solver.Count(tb.Context(), typo, 1); err != nil {
			tb.Fatal(err)
		} else if n == 0 {
			return typo, solver.Candidate{Cell: c, Digit: g.At(c)}
		}
	}
}
