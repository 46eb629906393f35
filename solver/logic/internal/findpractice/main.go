// Findpractice writes the practice positions of package logic. It generates
// puzzles from consecutive seeds, solves each, and keeps for every lesson the
// clearest positions in which its technique is the next step.
//
// Usage:
//
//	findpractice [-puzzles N] FILE
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
	"github.com/pencilmark/pencilmark/solver/logic/internal/exercise"
)

func main() {
	puzzles := flag.Uint64("puzzles", 20000, "how many puzzles to look through")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: findpractice [-puzzles N] FILE")
	}
	if err := run(context.Background(), *puzzles, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, puzzles uint64, file string) error {
	levels := []level.Level{level.Easy, level.Medium, level.Hard, level.Expert, level.Expert, level.Expert, level.Extreme, level.Extreme}
	best := collection{}
	for seed := range puzzles {
		puzzle, err := generate.New(ctx, generate.Spec{Size: 9, Level: levels[seed%uint64(len(levels))], Seed: seed})
		if err != nil {
			return err
		}
		if err := best.study(ctx, puzzle.Givens, ""); err != nil {
			return err
		}
	}
	for _, q := range quarries {
		if err := best.climb(ctx, q); err != nil {
			return err
		}
	}
	var text strings.Builder
	var missing error
	for _, lesson := range logic.Lessons() {
		for _, e := range best[lesson.ID] {
			fmt.Fprintln(&text, lesson.ID, e.Exercise)
		}
		if n := len(best[lesson.ID]); n < logic.PracticePositions {
			missing = errors.Join(missing, fmt.Errorf("%s has only %d positions", lesson.ID, n))
		}
	}
	return errors.Join(os.WriteFile(file, []byte(text.String()), 0o644), missing)
}

// example is a position, and how much it has to distract a learner.
type example struct {
	exercise.Exercise
	clutter int
}

// collection holds each lesson's clearest examples, no two from one puzzle.
type collection map[string][]example

// study solves a puzzle, and collects examples of one lesson or, if that is empty, of all.
func (c collection) study(ctx context.Context, puzzle solver.Grid, lesson string) error {
	start, err := logic.NewPosition(puzzle, puzzle, nil)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for step, err := range logic.Path(ctx, start, logic.Options{}) {
		if err != nil {
			return err
		}
		id, p := step.Technique.ID(), step.Position()
		if seen[id] || lesson != "" && id != lesson {
			continue
		}
		seen[id] = true
		e := example{exercise.Exercise{Givens: puzzle, Grid: p.Grid(), Struck: p.Struck()}, 0}
		e.clutter = len(e.Struck) - 2*min(len(step.Eliminate), 3)
		for _, frame := range step.Hint().Frames {
			e.clutter += len(frame.Spots)
		}
		c[id] = append(c[id], e)
		slices.SortStableFunc(c[id], func(a, b example) int { return a.clutter - b.clutter })
		c[id] = c[id][:min(len(c[id]), logic.PracticePositions)]
	}
	return nil
}
