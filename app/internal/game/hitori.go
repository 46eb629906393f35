package game

import (
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/hitori"
	"github.com/pencilmark/pencilmark/solver/level"
)

var hitoriTraits = Traits{
	Rules:       "Shade cells so that no number repeats in a line. Shaded cells never touch, and the rest stay joined.",
	Typing:      "Type the numbers in order. A is 10, B is 11, and so on.",
	Sizes:       []int{4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25},
	UsualSize:   8,
	QuickSize:   12,
	Levels:      func(size int) []level.Level { return hitori.Levels(size, size) },
	Rectangular: true,
	Watchable:   true,
	Symbol:      strconv.Itoa,
	States:      []State{hitori.Black - 1: {"shade", "shading", "shaded"}, hitori.White - 1: {"circle", "circling", "circled"}},
	outline: func(columns, rows int) (Shape, bool) {
		return Shape{Columns: columns, Rows: rows, Values: max(columns, rows, 9)},
			min(columns, rows) >= hitori.MinSide && max(columns, rows) <= hitori.MaxSide
	},
	compose: func(shape Shape, clues []hint.Value) (Puzzle, *Fault) {
		if i := slices.Index(clues, 0); i >= 0 {
			c := solver.Cell(i)
			return nil, &Fault{Text: "Every cell needs a number, and " + c.Name(shape.Columns) + " has none.", Cells: []solver.Cell{c}}
		}
		numbers := make([]int, len(clues))
		for i, clue := range clues {
			numbers[i] = int(clue)
		}
		p, err := hitori.New(shape.Columns, shape.Rows, numbers)
		if err != nil {
			return nil, &Fault{Text: err.Error()}
		}
		return hitoriPuzzle{p}, nil
	},
}

// hitoriPuzzle's values are shades. Nothing is refused: a broken rule shows as it happens.
type hitoriPuzzle struct{ numbers hitori.Puzzle }

func parseHitori(id string) (Puzzle, error) {
	p, err := hitori.Parse(id)
	if err != nil {
		return nil, err
	}
	return hitoriPuzzle{p}, nil
}

func (hitoriPuzzle) Kind() Kind                          { return Hitori }
func (h hitoriPuzzle) String() string                    { return h.numbers.String() }
func (h hitoriPuzzle) Clue(c solver.Cell) int            { return h.numbers.At(c) }
func (h hitoriPuzzle) Peers(c solver.Cell) []solver.Cell { return h.Shape().cross(c) }
func (h hitoriPuzzle) Solved(b Board) bool               { return hitori.Solved(h.numbers, shading(b)) }
func (hitoriPuzzle) Given(solver.Cell) hint.Value        { return 0 }
func (hitoriPuzzle) Candidates(Board) []solver.Digits    { return nil }
func (hitoriPuzzle) Predictions(Board) []hint.Fact       { return nil }
func (hitoriPuzzle) Refuse(Board, hint.Fact) *Fault      { return nil }

func (h hitoriPuzzle) Shape() Shape {
	return Shape{Columns: h.numbers.Columns(), Rows: h.numbers.Rows(), Values: int(hitori.White)}
}

func (h hitoriPuzzle) Faults(b Board) []Fault {
	var faults []Fault
	for _, v := range hitori.Check(h.numbers, shading(b)) {
		faults = append(faults, Fault{Text: v.Text, Cells: v.Cells})
	}
	return faults
}

func shading(b Board) hitori.Shading { return Recast[hitori.Shade](b.Values()) }
