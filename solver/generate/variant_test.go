package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

func needs(t *testing.T, p Puzzle) string {
	t.Helper()
	start, err := logic.NewPosition(p.Givens, p.Givens, nil)
	if err != nil {
		t.Fatal(err)
	}
	hardest, err := logic.Needs(t.Context(), start, logic.Options{NoNets: p.Level != level.Extreme})
	if r, _ := solver.Solve(t.Context(), p.Givens); err != nil || r.Status != solver.Unique || r.Solution != p.Solution {
		t.Fatalf("%s is %s, and its hints end in %v", p.Givens, r.Status, err)
	}
	return hardest.ID()
}

func TestVariants(t *testing.T) {
	t.Parallel()
	mixes := [][]Variant{{Killer, Jigsaw}, {Thermo, Arrow}}
	for _, v := range Variants() {
		mixes = append(mixes, []Variant{v})
	}
	for _, mix := range mixes {
		t.Run(fmt.Sprint(mix), func(t *testing.T) {
			t.Parallel()
			for _, spec := range []Spec{{Size: 6, Level: level.Easy}, {Size: 6, Level: level.Hard}, {Size: 9, Level: level.Medium}} {
				spec.Variants = mix
				needs(t, checkedVariant(t, spec))
			}
		})
	}
}

func TestLevelsThatFewAttemptsReach(t *testing.T) {
	t.Parallel()
	for _, spec := range []Spec{
		{Size: 9, Level: level.Extreme, Variants: []Variant{Killer}, Seed: 2},
		{Size: 9, Level: level.Extreme, Variants: []Variant{Kropki}, Seed: 1},
		{Size: 6, Level: level.Medium, Variants: []Variant{AntiKnight}, Seed: 4},
	} {
		checkedVariant(t, spec)
	}
}

// checkedVariant makes a puzzle, and requires its level, its rating and its looks.
func checkedVariant(t *testing.T, spec Spec) Puzzle {
	t.Helper()
	p, err := New(t.Context(), spec)
	if r, _ := logic.Rate(t.Context(), p.Givens); err != nil || r.Level != spec.Level || r.Value != p.Rating {
		t.Fatalf("%+v: rated %+v, %v", spec, r, err)
	}
	checkLooks(t, spec, p)
	return p
}

// checkLooks requires that cages cover the grid, that lines do not meet, and that the rules are needed.
func checkLooks(t *testing.T, spec Spec, p Puzzle) {
	t.Helper()
	geo, s := p.Givens.Geometry(), sketch{size: spec.Size}
	var caged, lined []solver.Cell
	for _, r := range geo.Rules() {
		switch r.Key {
		case "killercage":
			if caged = append(caged, r.Cells...); !s.isConnected(r.Cells) {
				t.Errorf("%s: the cage %v is in pieces", p.Givens, r.Cells)
			}
		case "thermometer", "arrow":
			lined = append(lined, r.Cells...)
		}
	}
	distinct := func(cells []solver.Cell) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }
	if distinct(lined) != len(lined) {
		t.Errorf("%s: lines meet", p.Givens)
	}
	if slices.Contains(spec.Variants, Killer) && (distinct(caged) != geo.Cells() || len(caged) != geo.Cells() || spec.Level != level.Easy && p.Givens.Known() > 0) {
		t.Errorf("%s is no proper killer", p.Givens)
	}
	bare, _ := solver.NewGrid(geo.WithoutRules(), p.Givens.Digits())
	if n, _ := solver.Count(t.Context(), bare, 2); n < 2 && geo.Rules() != nil || geo.IsClassic() {
		t.Errorf("%s does not need its rules", p.Givens)
	}
}

func TestTechniques(t *testing.T) {
	t.Parallel()
	for _, spec := range []Spec{
		{Size: 9, Technique: "full-house"}, {Size: 9, Technique: "x-wing"}, {Size: 9, Technique: "jellyfish"}, {Size: 9, Technique: "als-xz"},
		{Size: 6, Technique: "pointing"}, {Size: 12, Technique: "pointing"}, {Size: 9, Technique: "skyscraper", Level: level.Expert},
	} {
		p, err := New(t.Context(), spec)
		if err != nil || needs(t, p) != spec.Technique || spec.Level != "" && p.Level != spec.Level {
			t.Errorf("%+v: got %+v, %v", spec, p, err)
		}
	}
}

func cellsOf(drawing string) []solver.Cell {
	cells := []solver.Cell{}
	for c, r := range drawing {
		if r == 'x' {
			cells = append(cells, solver.Cell(c))
		}
	}
	return cells
}

const heart = "........." + ".xx...xx." + "x..x.x..x" + "x...x...x" + "x.x...x.x" + ".x..x..x." + "x.x...x.x" + "...x.x..." + "x...x...x"

func TestPatterns(t *testing.T) {
	t.Parallel()
	for _, spec := range []Spec{{}, {Level: level.Hard}, {Technique: "pointing"}} {
		spec.Size, spec.Pattern = 9, cellsOf(heart)
		p, err := New(t.Context(), spec)
		if err != nil || spec.Level != "" && p.Level != spec.Level {
			t.Fatalf("%+v: got %+v, %v", spec, p, err)
		}
		if got := needs(t, p); spec.Technique != "" && got != spec.Technique {
			t.Errorf("%s needs %s", p.Givens, got)
		}
		for c, r := range heart {
			if (r == 'x') != (p.Givens.At(solver.Cell(c)) != solver.Blank) {
				t.Fatalf("%s has another pattern", p.Givens)
			}
		}
	}
}

func TestRequestsThatCannotBeMet(t *testing.T) {
	t.Parallel()
	for want, spec := range map[string]Spec{
		"too few":              {Size: 9, Pattern: cellsOf(heart)[:16]},
		"in 60 attempts":       {Size: 9, Pattern: cellsOf(strings.Repeat("x", 54))},
		"outside a 4x4":        {Size: 4, Pattern: cellsOf(heart)},
		"in 100 attempts":      {Size: 4, Technique: "x-wing"},
		"no technique":         {Size: 9, Technique: "guess"},
		"no variant":           {Size: 9, Level: level.Easy, Variants: []Variant{"moon"}},
		"6x6 or 9x9":           {Size: 4, Level: level.Easy, Variants: []Variant{Killer}},
		"not for a variant":    {Size: 9, Technique: "x-wing", Variants: []Variant{Killer}},
		"no grid of this size": {Size: 6, Level: level.Easy, Variants: []Variant{Diagonals, AntiKnight, Windoku}},
	} {
		if _, err := New(t.Context(), spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", spec, err, want)
		}
	}
}

// BenchmarkVariant reports the slowest puzzle too, over seeds from 0.
func BenchmarkVariant(b *testing.B) {
	for _, v := range Variants() {
		for _, l := range level.All() {
			b.Run(fmt.Sprintf("%s/%s", v, l), func(b *testing.B) {
				var slowest time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					began := time.Now()
					if _, err := New(b.Context(), Spec{Size: 9, Level: l, Seed: seed, Variants: []Variant{v}}); err != nil {
						b.Fatal(err)
					}
					slowest = max(slowest, time.Since(began))
				}
				b.ReportMetric(slowest.Seconds()*1000, "max-ms")
			})
		}
	}
}

func TestAJigsawsSolutionDoesNotFitTheBoxes(t *testing.T) {
	t.Parallel()
	for _, size := range VariantSizes() {
		for seed := range uint64(3) {
			p, err := New(t.Context(), Spec{Size: size, Level: level.Easy, Variants: []Variant{Jigsaw}, Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			if boxed, err := solver.ParseLine(p.Solution.CellString()); err != nil || solver.Check(boxed) == nil {
				t.Errorf("%s is a classic solution too; %v", p.Solution, err)
			}
		}
	}
}
