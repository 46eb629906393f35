package game

import (
	"errors"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Info is what is known about a game apart from its moves.
type Info struct {
	Title, Author string
	Level         level.Level // empty until the puzzle is rated
	Rating        float64     // 0 where the type has no scale
	Daily         Date        // zero unless this is a daily puzzle
	Elapsed       time.Duration
	Hints         int
}

// Game is a puzzle with the moves made in it. Its history has no limit.
type Game struct {
	Info
	puzzle Puzzle
	board  Board
	moves  []move
	played int // moves[played:] have been undone
}

// A move lists the cells that it changed, which is all that undo needs.
type move []change

type change struct {
	at            solver.Cell
	before, after Cell
}

// New starts a game.
func New(p Puzzle, info Info) *Game { return &Game{Info: info, puzzle: p, board: Start(p)} }

// Clone returns a game whose moves do not touch g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.moves = slices.Clone(g.moves)
	return &clone
}

// Puzzle returns the puzzle.
func (g *Game) Puzzle() Puzzle { return g.puzzle }

// Board returns the present board. The game never changes it, nor may the caller.
func (g *Game) Board() Board { return g.board }

// Played returns the number of moves that Undo can take back.
func (g *Game) Played() int { return g.played }

// Undone returns the number of moves that Redo can make again.
func (g *Game) Undone() int { return len(g.moves) - g.played }

// Play makes an edit as one move. An edit that changes nothing is no move,
// and one that fails leaves the game as it was.
func (g *Game) Play(edit Edit) error {
	next := slices.Clone(g.board)
	if err := edit(g.puzzle, next); err != nil {
		return err
	}
	var m move
	for c := range next {
		if next[c] == g.board[c] {
			continue
		}
		if err := admit(g.puzzle, solver.Cell(c), next[c]); err != nil {
			return err
		}
		m = append(m, change{solver.Cell(c), g.board[c], next[c]})
	}
	if len(m) > 0 {
		g.board, g.moves = next, append(g.moves[:g.played], m)
		g.played++
	}
	return nil
}

// mustPlay is Play for an edit that is known to fit the puzzle.
func (g *Game) mustPlay(edit Edit) {
	if err := g.Play(edit); err != nil {
		panic(err)
	}
}

var errGiven = errors.New("a given cannot be changed")

// admit is the one gate through which a cell reaches a board, whether from an
// edit, a saved game or a link.
func admit(p Puzzle, at solver.Cell, c Cell) error {
	if given := p.Given(at); given != 0 && c != (Cell{Value: given, Colour: c.Colour}) {
		return errGiven
	}
	marks := c.Struck | c.Corner | c.Centre
	for _, tint := range c.Tints {
		marks |= tint
	}
	if values := p.Shape().Values; int(c.Value) > values || marks>>values != 0 || c.Colour > Colours {
		return errors.New("a digit or a colour is out of range")
	}
	return nil
}

// Seek undoes or redoes moves until n stand, or as near as the history allows.
func (g *Game) Seek(n int) {
	n = max(0, min(n, len(g.moves)))
	board := slices.Clone(g.board)
	for ; g.played > n; g.played-- {
		for _, ch := range g.moves[g.played-1] {
			board[ch.at] = ch.before
		}
	}
	for ; g.played < n; g.played++ {
		for _, ch := range g.moves[g.played] {
			board[ch.at] = ch.after
		}
	}
	g.board = board
}

// Entries returns the values that are not givens, in the order in which they were entered.
func (g *Game) Entries() []hint.Fact {
	var facts []hint.Fact
	seen := make([]bool, len(g.board))
	for _, m := range slices.Backward(g.moves[:g.played]) {
		for _, ch := range slices.Backward(m) {
			if ch.before.Value == ch.after.Value || seen[ch.at] {
				continue
			}
			seen[ch.at] = true
			if ch.after.Value != 0 {
				facts = append(facts, hint.Fact{Cell: ch.at, Value: ch.after.Value})
			}
		}
	}
	slices.Reverse(facts)
	return facts
}

// BeforeEntry returns how many moves stood just before f was last entered.
func (g *Game) BeforeEntry(f hint.Fact) int {
	return g.before(f.Cell, func(c Cell) bool { return c.Value == f.Value })
}

// BeforeRulingOut returns how many moves stood just before the notes last came to exclude f.
func (g *Game) BeforeRulingOut(f hint.Fact, centreMarks bool) int {
	return g.before(f.Cell, func(c Cell) bool { return c.excluded(centreMarks).Has(solver.Digit(f.Value)) })
}

func (g *Game) before(at solver.Cell, holds func(Cell) bool) int {
	for n, m := range slices.Backward(g.moves[:g.played]) {
		for _, ch := range m {
			if ch.at == at && !holds(ch.before) {
				return n
			}
		}
	}
	return 0
}

// Continues reports whether g holds every move of other, so that keeping only g loses nothing.
func (g *Game) Continues(other *Game) bool {
	n := len(other.moves)
	return n <= len(g.moves) && slices.EqualFunc(g.moves[:n], other.moves, slices.Equal)
}

// Outcome says how far a game has come.
type Outcome int

// The outcomes, in order of merit.
const (
	Untouched Outcome = iota
	Begun
	Revealed // finished by the solver, wholly or in part
	Solved
)

// Finished reports whether the board is a solution.
func (o Outcome) Finished() bool { return o >= Revealed }

// Outcome returns how far the game has come.
func (g *Game) Outcome() Outcome {
	switch {
	case len(g.moves) == 0:
		return Untouched
	case !g.puzzle.Solved(g.board):
		return Begun
	case slices.ContainsFunc(g.board, func(c Cell) bool { return c.BySolver }):
		return Revealed
	}
	return Solved
}
