package logic

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/corpus"
)

func TestNewPositionRejects(t *testing.T) {
	t.Parallel()
	givens := grid(t, "12..............")
	for _, tt := range []struct {
		name         string
		givens, grid solver.Grid
		struck       []candidate
	}{
		{"no grid", solver.Grid{}, solver.Grid{}, nil},
		{"another size", givens, grid(t, easyPuzzle), nil},
		{"a given removed", givens, givens.With(0, solver.Blank), nil},
		{"a cell off the grid", givens, givens, []candidate{{Cell: 16, Digit: 1}}},
		{"a digit too large", givens, givens, []candidate{{Cell: 2, Digit: 5}}},
		{"a blank struck", givens, givens, []candidate{{Cell: 2}}},
	} {
		if _, err := NewPosition(tt.givens, tt.grid, tt.struck); err == nil {
			t.Errorf("%s: no error", tt.name)
		}
	}
	if _, err := NewPosition(givens, givens.With(2, 1), nil); !errors.Is(err, ErrBroken) {
		t.Errorf("a repeated digit: got %v", err)
	}
}

// A player may place digits and strike candidates in any order, not just as hints would.
func TestAnySoundPositionHasASoundHint(t *testing.T) {
	t.Parallel()
	records := corpus.Records(t, "sudoku/top1465.txt")
	rapid.Check(t, func(rt *rapid.T) {
		givens := grid(t, rapid.SampledFrom(records).Draw(rt, "puzzle")[0])
		now, solution := givens, solutionOf(t, givens)
		var struck []candidate
		for range rapid.IntRange(0, 60).Draw(rt, "moves") {
			c := candidate{Cell: cell(rapid.IntRange(0, 80).Draw(rt, "cell")), Digit: digit(rapid.IntRange(1, 9).Draw(rt, "digit"))}
			if solution.At(c.Cell) == c.Digit {
				now = now.With(c.Cell, c.Digit)
			} else {
				struck = append(struck, c)
			}
		}
		p, err := NewPosition(givens, now, struck)
		if err != nil {
			rt.Fatal(err)
		}
		before := p.clone()
		step, err := Next(t.Context(), p, Options{})
		if err != nil {
			rt.Fatal(err)
		}
		verify(t, step, solution)
		verifyHint(t, step)
		after := p.Apply(step)
		rebuilt, err := NewPosition(after.Givens(), after.Grid(), after.Struck())
		if err != nil || !slices.Equal(rebuilt.open, after.open) || !slices.Equal(rebuilt.holders, after.holders) {
			rt.Fatalf("after %s, the position is not the one that it describes: %v", step, err)
		}
		if !slices.Equal(p.open, before.open) {
			rt.Fatal("the position changed")
		}
	})
}
