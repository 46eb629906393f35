// Package format reads puzzles in the forms in which people save, type and
// paste them, and writes the common ones. The reader tells the form from the
// content, and where there are two readings it says so. README.md shows each form.
package format

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// The limits of the input. Read streams, so a file may be of any length.
const (
	// MaxPuzzleBytes is the most text that Read takes for one puzzle.
	MaxPuzzleBytes = 1 << 20
	// MaxDepth is how deeply XML elements and lists may nest.
	MaxDepth = 32
)

// Game is a kind of puzzle.
type Game string

// The games.
const (
	Sudoku Game = "sudoku"
	Hitori Game = "hitori"
)

// Entry is one puzzle, with whatever else its form carried.
type Entry struct {
	Line          int    // where it starts, from 1
	Title, Author string // one line of printable text each

	// A Sudoku.
	Givens     solver.Grid
	Position   solver.Grid     // the givens and the player's digits; a writer takes zero for none
	Candidates []solver.Digits // by cell, or nil if the form has none

	// A Hitori.
	Hitori  hitori.Puzzle
	Shading hitori.Shading // nil unless one follows the puzzle
}

// Game returns which kind of puzzle the entry holds.
func (e Entry) Game() Game {
	if e.Hitori.IsZero() {
		return Sudoku
	}
	return Hitori
}

// String returns the puzzle alone, as a line or an ID.
func (e Entry) String() string {
	if e.Game() == Hitori {
		return e.Hitori.String()
	}
	return e.Givens.String()
}

// Error is a fault in the input. Lines and columns count characters from 1.
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// place is where a character stands in the input.
type place struct{ line, column int }

func (p place) errorf(format string, args ...any) *Error {
	return &Error{p.line, p.column, fmt.Sprintf(format, args...)}
}

func (p place) right(columns int) place { return place{p.line, p.column + columns} }

func (p place) tooLong() *Error {
	return p.errorf("this is longer than %d MB, the limit for one puzzle's text", MaxPuzzleBytes>>20)
}

func (p place) tooDeep() *Error {
	return p.errorf("this is nested more than %d deep, which is the limit", MaxDepth)
}
