package work

import (
	"fmt"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// kind is what the worker needs of a puzzle type.
type kind interface {
	parse(line string) (puzzle, error)
	create(j *job, r engine.Recipe) (line string, grade engine.Grade, err error)
	lessons() []hint.Lesson
	// exercise returns a position whose next step uses the lesson's technique.
	exercise(lesson string, index int) (line string, b game.Board, err error)
	// fromEntry returns the board that a file's entry holds.
	fromEntry(e format.Entry, start game.Board) game.Board
}

// puzzle is what the worker needs of one puzzle. Its methods take the player's entries.
type puzzle interface {
	// solve gives the status, a solution and the trials.
	solve(j *job, entries []hint.Fact) (engine.Verdict, error)
	diagnose(j *job, entries []hint.Fact) (engine.Diagnosis, error)
	survey(j *job) (engine.Census, error)
	// steps passes each step to found. The position has a solution. It reports whether logic got stuck.
	steps(j *job, q engine.Question, found func(hint.Hint)) (stuck bool, err error)
	// rate is for a puzzle with exactly one solution.
	rate(j *job) (engine.Grade, error)
	toEntry(g *game.Game, centreMarks bool) format.Entry
}

// tracer is a puzzle whose search can be watched.
type tracer interface {
	trace(j *job, entries []hint.Fact) (engine.Search, error)
}

func kindOf(k game.Kind) (kind, error) {
	switch k {
	case game.Sudoku:
		return sudokuKind{}, nil
	case game.Hitori:
		return hitoriKind{}, nil
	}
	return nil, fmt.Errorf("%q is no puzzle type", k)
}

func parse(line string) (puzzle, error) {
	p, err := game.Parse(line)
	if err != nil {
		return nil, err
	}
	k, err := kindOf(p.Kind())
	if err != nil {
		return nil, err
	}
	return k.parse(line)
}

// gameAt returns a game of a puzzle, at the position that arrange makes of its start.
func gameAt(line string, arrange func(start game.Board) game.Board) (*game.Game, error) {
	p, err := game.Parse(line)
	if err != nil {
		return nil, err
	}
	g := game.New(p, game.Info{})
	return g, g.Play(game.Become(arrange(game.Start(p))))
}
