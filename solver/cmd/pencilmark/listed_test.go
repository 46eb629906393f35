package main

import (
	"bytes"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
)

func TestABarePuzzleIsReportedLikeAnyOther(t *testing.T) {
	for _, line := range []string{puzzle, solution, "1..4.4....2.2..3"} {
		givens, err := solver.ParseLine(line)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range []printer{{json: true}, {spaced: true}} {
			var texts [2]bytes.Buffer
			for i, opts := range []*options{{bare: true}, {}} {
				r, err := sudokuGame{}.solve(t.Context(), opts, format.Entry{Givens: givens, Position: givens})
				if _, bare := r.(*bareSolved); err != nil || bare != (i == 0) || p.print(&texts[i], r) != nil {
					t.Fatalf("%s gave a %T (%v)", line, r, err)
				}
			}
			if texts[0].String() != texts[1].String() {
				t.Errorf("the short way prints\n%s\nand the long way\n%s", &texts[0], &texts[1])
			}
		}
	}
}

func TestAFilledFrameIsWhatFormatDraws(t *testing.T) {
	for _, size := range solver.Sizes() {
		geo, _ := solver.Classic(size)
		digits := make([]solver.Digit, geo.Cells())
		for c := range digits {
			digits[c] = solver.Digit(c % (size + 1))
		}
		g, _ := solver.NewGrid(geo, digits)
		var got, want bytes.Buffer
		drawGrid(&got, g)
		if err := format.Write(&want, "grid", format.Entry{Givens: g}); err != nil || got.String() != want.String() {
			t.Errorf("drew\n%s\nwant\n%s (%v)", &got, &want, err)
		}
	}
}
