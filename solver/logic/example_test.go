package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/logic"
)

// opening returns the first position of a 6x6 puzzle.
func opening() *logic.Position {
	puzzle, err := solver.ParseLine("6....41....2........43........32..56")
	if err != nil {
		log.Fatal(err)
	}
	position, err := logic.NewPosition(puzzle, puzzle, nil)
	if err != nil {
		log.Fatal(err)
	}
	return position
}

func ExampleNext() {
	step, err := logic.Next(context.Background(), opening(), logic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	hint := step.Hint()
	fmt.Println(hint.Where)
	fmt.Println(hint.Name)
	fmt.Println(hint.Text)
	// Output:
	// Look at box 1.
	// Hidden single
	// In box 1, there is only one place left for 2. The 2s in r2c6 and r6c2 rule out the rest. So r1c3 must be 2.
}

func ExamplePath() {
	for step, err := range logic.Path(context.Background(), opening(), logic.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		if len(step.Eliminate) > 0 {
			fmt.Printf("%s: %s\n", step.Technique, step)
		}
	}
	// Output:
	// Pointing: r3c4-5
	// Claiming: r3c2-5 r3c3-5 r4c2-5
	// Claiming: r3c4-1 r4c5-1
	// XY-wing: r3c4-6
}

func ExampleWhyNot() {
	r1c3is5 := solver.Candidate{Cell: 2, Digit: 5}
	steps, err := logic.WhyNot(context.Background(), opening(), r1c3is5, logic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step.Hint().Text)
	}
	// Output:
	// In box 1, there is only one place left for 2. The 2s in r2c6 and r6c2 rule out the rest. So r1c3 must be 2.
	// r1c3 is 2. So r1c3 cannot be 5.
}

func ExampleRate() {
	rating, err := logic.Rate(context.Background(), opening().Givens())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating.Value, rating.Level, rating.Technique)
	// Output: 4.2 hard XY-wing
}
