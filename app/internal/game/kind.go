package game

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Kind is a puzzle type.
type Kind string

// The puzzle types.
const (
	Sudoku Kind = "sudoku"
	Hitori Kind = "hitori"
)

var traits = map[Kind]*Traits{Sudoku: &sudokuTraits, Hitori: &hitoriTraits}

// Kinds returns the puzzle types in the order of the menus.
func Kinds() []Kind { return []Kind{Sudoku, Hitori} }

// Name returns the type's name as a title.
func (k Kind) Name() string { return Capital(k) }

// Traits returns what the app needs to know of the type.
func (k Kind) Traits() *Traits { return traits[k] }

// Traits is how a puzzle type fits the shell that all types share.
type Traits struct {
	Rules  string // in a sentence or two
	Typing string // how to type a puzzle in

	Sizes      []int // offered for new puzzles
	UsualSize  int
	QuickSize  int // the largest that is quick enough to make ahead
	Levels     func(size int) []level.Level
	Symmetries []string

	Rectangular bool // a board need not be square
	Marks       bool // cells have candidates and pencil marks
	Watchable   bool // the search can be replayed

	// Symbol returns a number as the board prints it.
	Symbol func(n int) string

	// States names the values, from 1, if they are not numbers. A click then steps through them.
	States []State

	// outline returns the shape of a draft, and whether the type has a board of that size.
	outline func(columns, rows int) (Shape, bool)
	// compose makes a puzzle of a draft's clues.
	compose func(shape Shape, clues []hint.Value) (Puzzle, *Fault)
}

// State is a value that is no number, in three forms: "shade", "shading", "shaded".
type State struct{ Verb, Doing, Done string }

// StateOf returns the name of a puzzle's value, if it is no number.
func StateOf(p Puzzle, v hint.Value) (State, bool) {
	states := p.Kind().Traits().States
	if v == 0 || int(v) > len(states) || IsDraft(p) {
		return State{}, false
	}
	return states[v-1], true
}

// Capital returns text with its first letter in upper case.
func Capital[S ~string](text S) string {
	n := min(1, len(text))
	return strings.ToUpper(string(text[:n])) + string(text[n:])
}

// Say returns a move in words: "7 in r1c2", "shading r1c2".
func Say(p Puzzle, f hint.Fact) string {
	cell := f.Cell.Name(p.Shape().Columns)
	if state, ok := StateOf(p, f.Value); ok {
		return state.Doing + " " + cell
	}
	return p.Kind().Traits().Symbol(int(f.Value)) + " in " + cell
}
