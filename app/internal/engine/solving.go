package engine

import (
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/say"
)

// The calls that search.
const (
	Solve    Call[Position, Verdict]   = "solve"
	Diagnose Call[Position, Diagnosis] = "diagnose"
	Count    Call[string, Solutions]   = "count"
	Trace    Call[string, Search]      = "trace"
)

// Position is a game as it stands on the screen.
type Position struct {
	Puzzle   string
	Entries  []hint.Fact // oldest first
	RuledOut []hint.Fact // for certain
	Corner   []hint.Fact // corner marks, which rule out more in whichever way they were meant

	// Automatic says that the board shows candidates, so what it has already dropped needs no step.
	Automatic bool
	// Omitted holds what own marks exclude and a variant's candidates have dropped too, which needs no step either.
	Omitted []hint.Fact              `json:",omitempty"`
	Struck  []game.StruckCombination `json:",omitempty"`
}

// PositionOf returns a game's position, with the marks on show.
func PositionOf(g *game.Game, m game.Marks) Position {
	return Position{g.Puzzle.String(), g.Entries(), g.RuledOut(m), g.CornerMarks(m), m == game.Automatic, g.Omitted(m), g.StruckCombinations()}
}

// Mistakes are the player's errors in a position.
type Mistakes struct {
	Entry *hint.Fact // the first that left no solution
	Note  *hint.Fact // a true digit that the marks rule out
	// InCorners says that it is the corner marks that do, whichever way they are read.
	InCorners   bool
	Combination *game.StruckCombination // the true one of a cage
}

// Any reports whether there is a mistake.
func (m Mistakes) Any() bool { return m.Entry != nil || m.Note != nil || m.Combination != nil }

// Verdict says whether a position can be solved. With no solution and no wrong entry, the puzzle itself has none.
type Verdict struct {
	Status   solver.Status
	Solution []hint.Value
	Mistakes
	Unread    bool // the puzzle has no solution from its setter and is not understood, so the rest holds only for the rules that are applied
	Ambiguous bool // the puzzle itself has several solutions, whatever the entries leave

	Trials  int // 0 where the search does not count them
	Seconds float64
}

// Amendment is a puzzle with some clues changed.
type Amendment struct {
	Clues  []hint.Fact // value 0 removes a clue
	Rule   say.Text    `json:",omitzero"` // what it does to a rule, if it changes no clue
	Puzzle string
}

// Diagnosis explains a position that has no solution.
type Diagnosis struct {
	Reached []hint.Value // how far logic gets
	Dead    puzzle.Fault // the contradiction that it meets

	// For a puzzle with no entries, where the type can tell:
	Core    []solver.Cell // clues that cannot hold together
	Rules   []say.Text    // and the rules that take part, beyond the usual ones
	Repairs []Amendment   // each has exactly one solution
	Partial bool          // the search is not complete: the core may have spare clues, and repairs may be missing
}

// Solutions counts a puzzle's solutions, and says how they differ.
type Solutions struct {
	Count  int
	Exact  bool
	Unread bool // the puzzle is not understood, so nothing was counted

	// With several:
	Fixed         []hint.Value  // the values on which all agree
	Open          []solver.Cell // on a large board, some cells may be neither fixed nor open
	First, Second []hint.Value
	Unique        *Amendment // further clues that leave only one
}

// Search is the course of a search, for watching.
type Search struct {
	Events   []Event
	Complete bool // false if it was cut at the limit
}

// Event is one thing that a search did. A zero value takes the cell back.
type Event struct {
	hint.Fact
	Guess bool
}
