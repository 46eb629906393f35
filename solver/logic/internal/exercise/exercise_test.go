package exercise

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

const line = "12.............. ..3............. 421 134"

func TestParse(t *testing.T) {
	e, err := Parse(line)
	struck := []solver.Candidate{{Cell: 4, Digit: 4}, {Cell: 11, Digit: 1}}
	if err != nil || e.Givens.Known() != 2 || e.Grid.String() != "123............." || !slices.Equal(e.Struck, struck) || e.String() != line {
		t.Errorf("got %v, %v", e, err)
	}
	for _, bad := range []string{"", line[:16], line[:30], line + " 15", line + " 115", line + " 1x11", "x" + line[1:]} {
		if _, err := Parse(bad); err == nil {
			t.Errorf("%q: no error", bad)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(line)
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(e.String()); err != nil || again.Givens != e.Givens || again.Grid != e.Grid || !slices.Equal(again.Struck, e.Struck) {
			t.Errorf("%v reads back as %v, %v", e, again, err)
		}
	})
}
