// Fillbank writes a bank of daily puzzles to a new file. It made daily-v1.bin,
// which must never change, so it refuses to overwrite anything.
//
// Usage:
//
//	fillbank FILE
package main

import (
	"context"
	"errors"
	"log"
	"math"
	"os"

	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/generate/internal/bank"
	"github.com/pencilmark/pencilmark/solver/generate/internal/shuffle"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
)

// A disguise can change which of two equally easy steps comes first, and so the
// rating. The bank only takes puzzles that keep theirs in this many disguises.
const disguises = 12

// shelves keep clear of the levels' borders wherever a rating rests on the
// length of a chain, which a better rater might count differently.
var shelves = []struct {
	level       level.Level
	least, most float64
}{{level.Easy, 1.2, 1.5}, {level.Medium, 1.7, 2.8}, {level.Hard, 3.0, 4.4}, {level.Expert, 4.5, 6.8}, {level.Extreme, 7.3, 8.5}}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: fillbank FILE")
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, name string) error {
	var data []byte
	var seed uint64
	for _, shelf := range shelves {
		for n := 0; n < bank.PerLevel; seed++ {
			puzzle, err := generate.New(ctx, generate.Spec{Size: 9, Level: shelf.level, Symmetry: generate.Rotational, Seed: 1<<40 + seed})
			if err != nil {
				return err
			}
			if puzzle.Rating >= shelf.least && puzzle.Rating <= shelf.most && steady(ctx, puzzle) {
				data = bank.Append(data, bank.Entry{Givens: puzzle.Givens, Tenths: uint8(math.Round(puzzle.Rating * 10))})
				n++
			}
		}
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func steady(ctx context.Context, puzzle generate.Puzzle) bool {
	for i := range disguises {
		r := shuffle.Source(i)
		if rating, err := logic.Rate(ctx, shuffle.Disguise(puzzle.Givens, &r)); err != nil || rating.Value != puzzle.Rating {
			return false
		}
	}
	return true
}
