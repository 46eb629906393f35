package generate

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

// opposites says where each symmetry takes a cell, given the last row's index.
var opposites = map[Symmetry]func(row, col, last int) (int, int){
	None:       func(row, col, _ int) (int, int) { return row, col },
	Rotational: func(row, col, last int) (int, int) { return last - row, last - col },
	Mirror:     func(row, col, last int) (int, int) { return row, last - col },
	Diagonal:   func(row, col, _ int) (int, int) { return col, row },
	Quarter:    func(row, col, last int) (int, int) { return last - col, row },
}

// verify requires one solution, the level and the symmetry. It returns the puzzle's rating today.
func verify(t *testing.T, p Puzzle, want level.Level, symmetry Symmetry) float64 {
	t.Helper()
	if result, err := solver.Solve(t.Context(), p.Givens); err != nil || result.Status != solver.Unique || result.Solution != p.Solution {
		t.Fatalf("%s: %+v, %v", p.Givens, result, err)
	}
	rating, err := logic.Rate(t.Context(), p.Givens)
	if err != nil || rating.Level != want || p.Level != want || level.Of(p.Rating) != want {
		t.Fatalf("%+v is rated %+v, %v; want %s", p, rating, err, want)
	}
	size := p.Givens.Geometry().Size()
	for c, d := range p.Givens.Digits() {
		row, col := opposites[symmetry](c/size, c%size, size-1)
		if (d == solver.Blank) != (p.Givens.At(solver.Cell(row*size+col)) == solver.Blank) {
			t.Fatalf("%s lacks %s symmetry", p.Givens, symmetry)
		}
	}
	return rating.Value
}

func TestEverythingOfferedCanBeMade(t *testing.T) {
	for _, size := range solver.Sizes() {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			if level.Offered(size) == nil {
				t.Error("no level is offered")
			}
			for _, l := range level.Offered(size) {
				for _, symmetry := range Symmetries() {
					p, err := New(t.Context(), Spec{Size: size, Level: l, Symmetry: symmetry, Seed: 1})
					if err != nil || p.Givens.Geometry().Size() != size {
						t.Fatalf("%s, %s: %+v, %v", l, symmetry, p, err)
					}
					if rating := verify(t, p, l, symmetry); rating != p.Rating {
						t.Errorf("%+v is rated %v", p, rating)
					}
				}
			}
		})
	}
}

// TestSeedsArePinned passes both natively and in WebAssembly, which shows
// that they agree. A change to the generator, the rating or the search may change the sum.
func TestSeedsArePinned(t *testing.T) {
	t.Parallel()
	sum, seen := fnv.New64a(), map[solver.Grid]bool{}
	for _, size := range solver.Sizes() {
		seeds := uint64(1)
		if size == 9 {
			seeds = 5
		}
		for _, l := range level.Offered(size) {
			for seed := range seeds {
				p, err := New(t.Context(), Spec{Size: size, Level: l, Seed: seed})
				if err != nil || seen[p.Solution] {
					t.Fatalf("%+v is a repeat, or: %v", p, err)
				}
				seen[p.Solution] = true
				fmt.Fprintln(sum, p.Givens, p.Rating)
			}
		}
	}
	if got, want := sum.Sum64(), uint64(0xea359031890c16eb); got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

// Every 4x4 solution is a disguise of one of these two, so this tries every 4x4 puzzle there is.
func TestSmallestSizeIsAlwaysEasy(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"1234341221434321", "1234341223414123"} {
		solution, err := solver.ParseLine(line)
		if err != nil {
			t.Fatal(err)
		}
		for blanks := 1; blanks < 1<<16; blanks++ {
			puzzle := solution
			for c := range solver.Cell(16) {
				if blanks>>c&1 != 0 {
					puzzle = puzzle.With(c, solver.Blank)
				}
			}
			if n, _ := solver.Count(t.Context(), puzzle, 2); n > 1 {
				continue
			}
			if rating, err := logic.Rate(t.Context(), puzzle); !slices.Contains(level.Offered(4), rating.Level) {
				t.Fatalf("%s is rated %+v, %v", puzzle, rating, err)
			}
		}
	}
}

func TestNewRejects(t *testing.T) {
	t.Parallel()
	for _, spec := range []Spec{
		{Size: 7, Level: level.Easy},
		{Size: 9},
		{Size: 4, Level: level.Hard},
		{Size: 9, Level: level.Easy, Symmetry: "spiral"},
	} {
		if _, err := New(t.Context(), spec); err == nil {
			t.Errorf("%+v: no error", spec)
		}
	}
}

func TestProgressAndCancelling(t *testing.T) {
	t.Parallel()
	for _, size := range []int{9, 25} {
		ctx, cancel := context.WithCancel(t.Context())
		var reports []Progress
		_, err := New(ctx, Spec{Size: size, Level: level.Extreme, Progress: func(p Progress) {
			if reports = append(reports, p); len(reports) == 3 {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || len(reports) != 3 || reports[2].Attempt != 1 || reports[2].Done <= reports[0].Done {
			t.Errorf("size %d: %v, after %v", size, err, reports)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for _, size := range []int{6, 9, 16, 25} {
		for _, l := range level.Offered(size) {
			b.Run(fmt.Sprintf("%d/%s", size, l), func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					began := time.Now()
					if _, err := New(b.Context(), Spec{Size: size, Level: l, Seed: uint64(len(times))}); err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(began))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
			})
		}
	}
}
