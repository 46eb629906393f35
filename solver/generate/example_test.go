package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pencilmark/pencilmark/solver/generate"
	"github.com/pencilmark/pencilmark/solver/level"
)

func ExampleNew() {
	puzzle, err := generate.New(context.Background(), generate.Spec{Size: 6, Level: level.Hard, Symmetry: generate.Mirror, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Givens, puzzle.Rating)
	// Output: 6....41....2........43........32..56 4.2
}

func ExampleDaily() {
	puzzle, err := generate.Daily(2000, 2, 29, level.Medium)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Givens, puzzle.Rating)
	// Output: .6......192.3..8......48...81....4....26759....6....52...83......3..2.866......9. 2
}
