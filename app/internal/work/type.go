package work

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Type is the worker's seam for a type of puzzle: the page's half, and all that
// needs a search. The worker registers these in place of the page's.
type Type interface {
	puzzle.Type

	Solver(line string) (Solver, error)
	Generate(j *Job, r engine.Recipe) (line string, grade engine.Grade, err error)
	// Board returns the board that a file's entry holds, given the puzzle's start.
	Board(e format.Entry, start game.Board) game.Board
}

// Solver answers questions about one puzzle. Its methods take the player's entries.
type Solver interface {
	// Solve gives the status, a solution and the trials.
	Solve(j *Job, entries []hint.Fact) (engine.Verdict, error)
	// Diagnose passes what it knows to soFar, if it takes long.
	Diagnose(j *Job, entries []hint.Fact, soFar func(engine.Diagnosis)) (engine.Diagnosis, error)
	Count(j *Job, limit int) (engine.Solutions, error)
	// Steps passes each step to found. The entries have a solution. The advice says only why the steps ended.
	Steps(j *Job, q engine.Question, found func(hint.Hint)) (engine.Advice, error)
	// Rate is for a puzzle with exactly one solution.
	Rate(j *Job) (engine.Grade, error)
	// Entry returns a position for package format to write.
	Entry(at engine.Position) format.Entry
}

// Tracer is a Solver whose search can be watched.
type Tracer interface {
	Trace(j *Job) (engine.Search, error)
}

// typeOf returns a registered type as T: the whole seam, or an ability that only some types have.
func typeOf[T any](id string) (T, error) {
	t, ok := puzzle.TypeOf(id).(T)
	if !ok {
		return t, say.Fail("the puzzle type “{id}” cannot do that", say.Word("id", id))
	}
	return t, nil
}

// opened is a puzzle with both its halves.
type opened struct {
	Solver
	puzzle puzzle.Puzzle
	// byRules sets the setter's solution and words aside, for a setter who wants to know what the rules alone give.
	byRules bool
}

func open(line string) (opened, error) {
	p, err := puzzle.Parse(line)
	if err != nil {
		return opened{}, err
	}
	t, err := typeOf[Type](p.Type().Traits().ID)
	if err != nil {
		return opened{}, err
	}
	s, err := t.Solver(line)
	return opened{Solver: s, puzzle: p}, err
}
