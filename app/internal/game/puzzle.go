// Package game is a puzzle being played: its board, its history and the edits
// that make moves. It knows each puzzle type only through [Puzzle].
package game

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Shape is the outline of a board.
type Shape struct {
	Columns, Rows       int
	BoxColumns, BoxRows int // 0 without boxes
	Values              int // a cell takes the values 1 to Values
}

// Cells returns the number of cells.
func (s Shape) Cells() int { return s.Columns * s.Rows }

// cross returns the other cells of c's row and column.
func (s Shape) cross(c solver.Cell) []solver.Cell {
	var cells []solver.Cell
	for other := range solver.Cell(s.Cells()) {
		if (int(other)/s.Columns == int(c)/s.Columns) != (int(other)%s.Columns == int(c)%s.Columns) {
			cells = append(cells, other)
		}
	}
	return cells
}

// Fault is a broken rule, in words and cells.
type Fault struct {
	Text   string
	Cells  []solver.Cell // those that break it
	Region []solver.Cell // the house that they lie in, if any
}

func (f *Fault) Error() string { return f.Text }

// Puzzle is one puzzle with the rules of its type. It never changes.
type Puzzle interface {
	Kind() Kind
	Shape() Shape

	// String returns the line that Parse reads.
	String() string

	// Clue returns the number printed in a cell, or 0.
	Clue(c solver.Cell) int

	// Given returns the value that the puzzle fixes in a cell, or 0.
	Given(c solver.Cell) hint.Value

	// Peers returns the cells that share a house with c.
	Peers(c solver.Cell) []solver.Cell

	// Candidates returns the values that the rules allow in each empty cell,
	// or nil if the type has no use for pencil marks.
	Candidates(b Board) []solver.Digits

	// Predictions returns the values that follow from the board at a glance.
	Predictions(b Board) []hint.Fact

	// Refuse returns why strict play turns down a value, or nil.
	Refuse(b Board, f hint.Fact) *Fault

	// Faults returns every rule that the board breaks.
	Faults(b Board) []Fault

	// Solved reports whether the board is a solution.
	Solved(b Board) bool
}

// Parse reads the line of a puzzle of any type.
func Parse(line string) (Puzzle, error) {
	switch {
	case strings.HasPrefix(line, draftPrefix):
		return parseDraft(line)
	case strings.Contains(line, ":"):
		return parseHitori(line)
	}
	grid, err := solver.ParseLine(line)
	if err != nil {
		return nil, err
	}
	return sudoku{grid}, nil
}
