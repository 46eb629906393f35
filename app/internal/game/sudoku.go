package game

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
)

var sudokuTraits = Traits{
	Rules:      "Fill every row, column and box with each digit once.",
	Typing:     "Type the clues in order. To leave a blank, press Space or pick the next cell.",
	Sizes:      solver.Sizes(),
	UsualSize:  9,
	QuickSize:  9,
	Levels:     level.Offered,
	Symmetries: []string{"rotational", "mirror", "diagonal", "quarter", "none"},
	Marks:      true,
	Symbol:     func(n int) string { return solver.Digit(n).String() },
	outline: func(columns, rows int) (Shape, bool) {
		geo, err := solver.Classic(columns)
		if err != nil || rows != columns {
			return Shape{}, false
		}
		return sudoku{solver.EmptyGrid(geo)}.Shape(), true
	},
	compose: func(shape Shape, clues []hint.Value) (Puzzle, *Fault) {
		line := make([]byte, 0, shape.Cells())
		for _, clue := range clues {
			line = append(line, solver.Digit(clue).String()...)
		}
		givens, err := solver.ParseLine(string(line))
		if err != nil {
			return nil, &Fault{Text: err.Error()}
		}
		return sudoku{givens}, nil
	},
}

type sudoku struct{ givens solver.Grid }

func (sudoku) Kind() Kind                          { return Sudoku }
func (s sudoku) String() string                    { return s.givens.String() }
func (s sudoku) Clue(c solver.Cell) int            { return int(s.givens.At(c)) }
func (s sudoku) Given(c solver.Cell) hint.Value    { return hint.Value(s.givens.At(c)) }
func (s sudoku) Peers(c solver.Cell) []solver.Cell { return s.givens.Geometry().Peers(c) }

func (s sudoku) Shape() Shape {
	geo := s.givens.Geometry()
	boxRows, boxColumns := geo.BoxShape()
	return Shape{Columns: geo.Size(), Rows: geo.Size(), BoxColumns: boxColumns, BoxRows: boxRows, Values: geo.Size()}
}

func (s sudoku) grid(b Board) solver.Grid {
	grid, err := solver.NewGrid(s.givens.Geometry(), Recast[solver.Digit](b.Values()))
	if err != nil {
		panic(err) // every move is checked against the shape before it reaches a board
	}
	return grid
}

func (s sudoku) Candidates(b Board) []solver.Digits { return solver.Candidates(s.grid(b)) }

func (s sudoku) Predictions(b Board) []hint.Fact {
	var facts []hint.Fact
	for _, p := range solver.Predictions(s.grid(b)) {
		facts = append(facts, hint.Fact{Cell: p.Cell, Value: hint.Value(p.Digit)})
	}
	return facts
}

func (s sudoku) Refuse(b Board, f hint.Fact) *Fault {
	geo := s.givens.Geometry()
	var fault *Fault
	for _, i := range geo.HousesOf(f.Cell) {
		house := geo.Houses()[i]
		for _, c := range house.Cells {
			if c == f.Cell || b[c].Value != f.Value {
				continue
			}
			if fault == nil {
				fault = &Fault{Text: fmt.Sprintf("%s already has %s.", Capital(house.String()), withArticle(solver.Digit(f.Value)))}
			}
			fault.Cells = append(fault.Cells, c)
		}
	}
	return fault
}

func (s sudoku) Faults(b Board) []Fault {
	var faults []Fault
	for _, v := range solver.Check(s.grid(b)) {
		repeated := strings.Join(strings.Split(v.Repeated.String(), ""), " and ")
		faults = append(faults, Fault{
			Text:   fmt.Sprintf("%s has more than one %s.", Capital(v.House.String()), repeated),
			Cells:  v.Cells,
			Region: v.House.Cells,
		})
	}
	return faults
}

func (s sudoku) Solved(b Board) bool { return b.Count(0) == 0 && len(s.Faults(b)) == 0 }

// withArticle goes by sound: "a 7", "an 8", "an F".
func withArticle(d solver.Digit) string {
	if strings.ContainsAny(d.String(), "8AEFHILMNO") {
		return "an " + d.String()
	}
	return "a " + d.String()
}
