// Package engine is the page's side of the worker: the calls that it can make,
// their types, and a client that cancels and retries them. Package work
// answers them, so none of the solving code is linked into the page.
package engine

import (
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Call names a question of type Q whose answer is of type A.
type Call[Q, A any] string

// The calls. Those that answer with a list may send it in several parts.
const (
	Solve    Call[Position, Verdict]        = "solve"
	Diagnose Call[Position, Diagnosis]      = "diagnose"
	Survey   Call[string, Census]           = "survey"
	Trace    Call[Position, Search]         = "trace"
	Explain  Call[Question, Advice]         = "explain"
	Rate     Call[string, Grade]            = "rate"
	Generate Call[Recipe, Puzzle]           = "generate"
	Lessons  Call[game.Kind, []hint.Lesson] = "lessons"
	Example  Call[Topic, Exercise]          = "example"
	Read     Call[game.Kind, []Puzzle]      = "read" // reads the request's file
	Forms    Call[game.Kind, []Form]        = "forms"
	Write    Call[Manuscript, string]       = "write"
	QRCode   Call[string, Modules]          = "qr"
)

// Position is a game as the worker needs to see it.
type Position struct {
	Puzzle   string
	Entries  []hint.Fact // oldest first
	RuledOut []hint.Fact
}

// PositionOf returns a game's position. With centreMarks, those count as a list of what is not ruled out.
func PositionOf(g *game.Game, centreMarks bool) Position {
	return Position{g.Puzzle().String(), g.Entries(), g.Board().RuledOut(g.Puzzle(), centreMarks)}
}

// Mistake is the first of the player's moves that leaves no solution.
type Mistake struct {
	hint.Fact
	RuledOut bool // the fact is true and was ruled out, not false and entered
}

// Verdict says whether a position can be solved.
type Verdict struct {
	Status   solver.Status
	Solution []hint.Value

	// Mistake is the move that left no solution, or else a true candidate
	// that was ruled out. It is nil if the puzzle itself has no solution.
	Mistake *Mistake

	Trials  int // 0 where the search does not count them
	Seconds float64
}

// Amendment is a puzzle with some clues changed.
type Amendment struct {
	Clues  []hint.Fact // value 0 removes a clue
	Puzzle string
}

// Diagnosis explains a position that has no solution.
type Diagnosis struct {
	Reached []hint.Value // how far logic gets
	Dead    game.Fault   // the contradiction that it meets

	// For a puzzle with no entries, where the type can tell:
	Core    []solver.Cell // clues that cannot hold together
	Repairs []Amendment   // each has exactly one solution
	Partial bool          // the search was cut short: the core may have spare clues, and repairs may be missing
}

// Census counts a puzzle's solutions, and says how they differ.
type Census struct {
	Count int
	Exact bool

	// With several solutions:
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

// Scope says which steps a Question is after.
type Scope int

// The scopes.
const (
	NextStep Scope = iota
	AllSteps       // every step available now
	WholePath
	WhyNot // the steps that rule out Question.About, or with value 0 that settle its cell
)

// Question asks for steps from a position.
type Question struct {
	Position
	Scope      Scope
	About      hint.Fact
	Uniqueness bool // steps may rely on the solution being unique
}

// Advice answers a Question.
type Advice struct {
	Status  solver.Status // of the position; with None there are no steps
	Mistake *Mistake
	Steps   []hint.Hint

	Possible bool // Question.About is part of a solution, so nothing rules it out
	Stuck    bool // no technique goes on from the last step
}

// Grade is how hard a puzzle is. It has a level only if there is exactly one solution.
type Grade struct {
	Status solver.Status
	Level  level.Level
	Rating float64
}

// Recipe asks for a new puzzle, or with a date for that day's.
type Recipe struct {
	Kind     game.Kind
	Size     int
	Level    level.Level
	Symmetry string
	Seed     uint64
	Daily    game.Date `json:",omitzero"`
}

// Puzzle is one that was generated or read, or the reason that it could not be read.
type Puzzle struct {
	Link          string // as game.ParseLink reads it
	Title, Author string `json:",omitempty"`
	Grade         Grade  `json:",omitzero"`
	Line          int    `json:",omitempty"` // in the text that it was read from
	Problem       string `json:",omitempty"`
}

// Topic asks for one of a lesson's positions. The index wraps around.
type Topic struct {
	Kind   game.Kind
	Lesson string
	Index  int
}

// Exercise is a position whose next step uses a lesson's technique.
type Exercise struct {
	Link string
	Step hint.Hint
}

// Form is a file format that puzzles can be written in.
type Form struct{ ID, Name, Extension, MIME string }

// Manuscript asks for a game in one of the Forms.
type Manuscript struct {
	Puzzle      Puzzle
	Form        string
	CentreMarks bool // as PositionOf takes it
}

// Modules is a QR code: a string for each row, with "#" for a dark square.
type Modules []string
