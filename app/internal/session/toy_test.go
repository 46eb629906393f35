package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/part/hints"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/app/internal/work"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/say"
)

// toy is a whole puzzle type: "copy:123" asks for each number to be copied into the cell below it.
type toy struct{}

var toyTraits = puzzle.Traits{ID: "copy", Name: say.T("Copy"), Rules: say.T("Copy each number."), Symbol: strconv.Itoa}

func init() { puzzle.Register(toy{}) }

func (toy) Traits() *puzzle.Traits                            { return &toyTraits }
func (toy) Recognises(line string) bool                       { return strings.HasPrefix(line, "copy:") }
func (toy) Parse(line string) (puzzle.Puzzle, error)          { return copying(line[len("copy:"):]), nil }
func (toy) Solver(line string) (work.Solver, error)           { return copying(line[len("copy:"):]), nil }
func (toy) Outline(int, int) (puzzle.Shape, bool)             { return puzzle.Shape{}, false }
func (toy) Board(_ format.Entry, start game.Board) game.Board { return start }

func (toy) Compose(puzzle.Shape, []hint.Value, string) (puzzle.Puzzle, *puzzle.Fault) {
	return nil, &puzzle.Fault{Text: say.T("It cannot be typed in.")}
}

func (toy) Generate(*work.Job, engine.Recipe) (string, engine.Grade, error) {
	return "copy:123", engine.Grade{Level: level.Easy}, nil
}

type copying string

func (copying) Type() puzzle.Type                    { return toy{} }
func (p copying) String() string                     { return "copy:" + string(p) }
func (p copying) Shape() puzzle.Shape                { return puzzle.Shape{Columns: len(p), Rows: 2, Values: 9} }
func (p copying) Clue(c solver.Cell) int             { return int(p.Given(c)) }
func (copying) Peers(solver.Cell) []solver.Cell      { return nil }
func (copying) Faults([]hint.Value) []puzzle.Fault   { return nil }
func (p copying) Solved(values []hint.Value) bool    { return slices.Equal(values, p.solution()) }
func (copying) Entry(engine.Position) format.Entry   { return format.Entry{} }
func (copying) Rate(*work.Job) (engine.Grade, error) { return engine.Grade{Level: level.Easy}, nil }

func (p copying) Given(c solver.Cell) hint.Value {
	if int(c) >= len(p) {
		return 0
	}
	return hint.Value(p[c] - '0')
}

func (p copying) solution() []hint.Value { return slices.Repeat(puzzle.Givens(p)[:len(p)], 2) }

func (p copying) Solve(_ *work.Job, entries []hint.Fact) (engine.Verdict, error) {
	if slices.ContainsFunc(entries, func(f hint.Fact) bool { return p.solution()[f.Cell] != f.Value }) {
		return engine.Verdict{Status: solver.None}, nil
	}
	return engine.Verdict{Status: solver.Unique, Solution: p.solution()}, nil
}

func (copying) Diagnose(*work.Job, []hint.Fact, func(engine.Diagnosis)) (engine.Diagnosis, error) {
	return engine.Diagnosis{}, nil
}

func (copying) Count(*work.Job, int) (engine.Solutions, error) {
	return engine.Solutions{Count: 1, Exact: true}, nil
}

func (p copying) Steps(_ *work.Job, q engine.Question, found func(hint.Hint)) (engine.Advice, error) {
	c := slices.Index(game.BoardAt(p, q.Entries, nil).Values(), 0)
	found(hint.Hint{
		Where: say.T("Look up."), Name: say.T("Copying"), Text: say.T("It is just above."), Frames: []hint.Frame{{}},
		Place: []hint.Fact{{Cell: solver.Cell(c), Value: p.solution()[c]}},
	})
	return engine.Advice{}, nil
}

func TestAToyTypeIsPlayedSavedAndHinted(t *testing.T) {
	storage := store.Memory{}
	r := newTab(t, storage, "p=copy:472")
	r.put(3, 4)
	r.put(4, 1)

	r = newTab(t, storage, "")
	r.Shows("47241.")
	r.Do(hints.Hint{})
	r.Says("Your first wrong move is 1 in r2c2.")
	r.Press("Go back")
	for range 2 {
		r.Do(hints.Hint{}, hints.Hint{}, hints.Hint{})
		r.Says("It is just above.")
		r.Press("Apply")
	}
	r.Shows("472472")
	r.Says("with 2 hints. Well done.")
}
