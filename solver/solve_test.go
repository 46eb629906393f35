package solver_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/corpus"
	"github.com/pencilmark/pencilmark/solver/internal/countdown"
)

func parse(tb testing.TB, line string) solver.Grid {
	tb.Helper()
	g, err := solver.ParseLine(line)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func solve(tb testing.TB, g solver.Grid) solver.Result {
	tb.Helper()
	r, err := solver.Solve(tb.Context(), g)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func count(tb testing.TB, g solver.Grid, limit int) int {
	tb.Helper()
	n, err := solver.Count(tb.Context(), g, limit)
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

func classic(tb testing.TB, size int) *solver.Geometry {
	tb.Helper()
	geo, err := solver.Classic(size)
	if err != nil {
		tb.Fatal(err)
	}
	return geo
}

func records(tb testing.TB, set string) [][]string {
	tb.Helper()
	return corpus.Records(tb, "sudoku/"+set+".txt")
}

var uniqueSets = []string{"17-clue", "top1465", "hardest-11plus", "sizes-4-to-12", "size-16", "size-25"}

func TestSolveProvesEachSolutionUnique(t *testing.T) {
	for _, set := range uniqueSets {
		t.Run(set, func(t *testing.T) {
			for _, record := range records(t, set) {
				want := solver.Result{Status: solver.Unique, Solution: parse(t, record[1])}
				if got := solve(t, parse(t, record[0])); got != want {
					t.Errorf("%s: got %v", record[0], got)
				}
			}
		})
	}
}

func TestTraps(t *testing.T) {
	for _, record := range records(t, "traps") {
		if got := solve(t, parse(t, record[0])).Status; string(got) != record[1] {
			t.Errorf("%s: got %s, want %s", record[0], got, record[1])
		}
	}
}

func TestCount(t *testing.T) {
	for _, record := range records(t, "counts") {
		want, _ := strconv.Atoi(record[1])
		for _, limit := range []int{0, 1, 10} {
			got, err := solver.Count(t.Context(), parse(t, record[0]), limit)
			if err != nil || limit == 0 && got != want || limit > 0 && got != min(want, limit) {
				t.Errorf("%s up to %d: got %d, %v; it has %d", record[0], limit, got, err, want)
			}
		}
	}
}

// Fifteen cells of a row that have fourteen digits between them would take a
// search by clauses alone longer than anyone can wait.
func TestTooFewDigitsForSomeCells(t *testing.T) {
	g := solver.EmptyGrid(classic(t, 25))
	for i := range 33 { // 11 digits in each of the first three boxes, below the top row
		box, d := i/11, i%11
		g = g.With(solver.Cell((1+(d+box)%4)*25+box*5+d/4), solver.Digit(d+1))
	}
	if solver.Check(g) != nil || solve(t, g).Status != solver.None {
		t.Errorf("%s is not refuted by search", g)
	}
}

func TestAnEndlessCountStopsWhenCancelled(t *testing.T) {
	for _, size := range []int{9, 16} {
		g := solver.EmptyGrid(classic(t, size))
		ctx := &countdown.Context{Context: t.Context(), Left: 20, Cause: context.Canceled}
		if n, err := solver.Count(ctx, g, 0); n == 0 || !errors.Is(err, context.Canceled) {
			t.Errorf("size %d: got %d, %v", size, n, err)
		}
		if first := solve(t, g); first.Status != solver.Multiple || solve(t, g) != first {
			t.Errorf("size %d: the next searches differ", size)
		}
	}
	if _, err := solver.Solve(t.Context(), solver.Grid{}); err == nil {
		t.Error("the zero grid was solved")
	}
}

func TestCounting9x9AllocatesNothing(t *testing.T) {
	g, ctx := parse(t, records(t, "hardest-11plus")[0][0]), t.Context()
	if n := testing.AllocsPerRun(10, func() { _, _ = solver.Count(ctx, g, 2) }); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

// BenchmarkSolve measures solving one puzzle of a set and proving it unique.
func BenchmarkSolve(b *testing.B) {
	for _, set := range uniqueSets {
		b.Run(set, func(b *testing.B) {
			var grids []solver.Grid
			for _, record := range records(b, set) {
				grids = append(grids, parse(b, record[0]))
			}
			ctx := b.Context()
			for b.Loop() {
				for _, g := range grids {
					if r, _ := solver.Solve(ctx, g); r.Status != solver.Unique {
						b.Fatalf("%s: %s", g, r.Status)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(grids)), "µs/puzzle")
		})
	}
}

// The generator takes the first solution of a sparse grid, so a seed's puzzle would change with it.
// The 25x25 grids are hard enough for a restart, at which the search may change its ways.
func TestFirstSolutionsOfSparseGridsArePinned(t *testing.T) {
	random, sum := rand.New(rand.NewPCG(5, 6)), crc32.NewIEEE()
	for _, set := range []struct{ size, grids int }{{9, 200}, {16, 20}, {25, 4}} {
		full := solve(t, solver.EmptyGrid(classic(t, set.size))).Solution
		cells := full.Geometry().Cells()
		for range set.grids {
			g := full
			for _, c := range random.Perm(cells)[cells/3:] {
				g = g.With(solver.Cell(c), solver.Blank)
			}
			fmt.Fprintln(sum, solve(t, g).Solution)
		}
	}
	if got, want := sum.Sum32(), uint32(0x7020b5d7); got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

func TestASearchGivesUpAtItsBound(t *testing.T) {
	record := records(t, "hardest-11plus")[0]
	for _, rules := range []string{"", "boxes_3x3~killercage_45.111213141516171819~"} {
		p := solver.Puzzle{Givens: parse(t, rules+record[0])}
		for deadEnds, want := range map[int]solver.Status{1: solver.Unknown, 100_000: solver.Unique, 0: solver.Unique} {
			if got, err := p.SolveWithin(t.Context(), deadEnds); err != nil || got.Status != want {
				t.Errorf("%s within %d dead ends is %s (%v), want %s", p, deadEnds, got.Status, err, want)
			}
		}
	}
}
