package position

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestAMeterNarrowsAsTheRelationDoesAndPaysOnce(t *testing.T) {
	g, err := solver.ParseLine("boxes_2x3~killercage_7.1112_9.212223_12.31324142~thermometer_515253_616263~" + strings.Repeat(".", 36))
	if err != nil {
		t.Fatal(err)
	}
	p, err := New(g, g, nil)
	if err != nil {
		t.Fatal(err)
	}
	relations, random := slices.Concat(p.Relations, p.DeriveSums()), rand.New(rand.NewPCG(1, 2))
	meter := NewMeter(t.Context(), math.Inf(1))
	for range 100_000 { // enough to fill the memo at its largest
		r := relations[random.IntN(len(relations))]
		sets := make([]solver.Digits, len(r.Cells))
		for i := range sets {
			sets[i] = solver.Digits(1 + random.IntN(63))
		}
		want := slices.Clone(sets)
		fits := r.Narrow(want)
		for again := range 2 {
			meter.Refill()
			got := slices.Clone(sets)
			if meter.Narrow(r, got) != fits || fits && !slices.Equal(got, want) || again == 1 && meter.unwatched > 0 {
				t.Fatalf("%v in %v became %v for %d work; want %v, %t", sets, r.Cells, got, meter.unwatched, want, fits)
			}
		}
	}
}
