package solver_test

import (
	"context"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

func ExampleSolve() {
	g, _ := solver.ParseLine("..1...8...7.31..9.3...45..7.9.7..5...42.5.13...3..9.4.2..57...4.3..91.6...4...3..")
	r, _ := solver.Solve(context.Background(), g)
	fmt.Println(r.Status)
	fmt.Println(r.Solution)
	// Output:
	// unique
	// 421967853675318492389245617198734526742856139563129748216573984837491265954682371
}

func ExampleCount() {
	geo, _ := solver.Classic(4)
	n, _ := solver.Count(context.Background(), solver.EmptyGrid(geo), 1000)
	fmt.Println(n)
	// Output: 288
}

func ExampleCheck() {
	g, _ := solver.ParseLine("1..1" + ".1.." + "...." + "....")
	for _, v := range solver.Check(g) {
		fmt.Println(v.House, "repeats", v.Repeated)
	}
	// Output:
	// row 1 repeats 1
	// box 1 repeats 1
}

func ExampleCandidates() {
	g, _ := solver.ParseLine("1..." + "...2" + "...." + "..3.")
	fmt.Println(solver.Candidates(g)[1:4])
	// Output: [234 4 34]
}

func ExampleExplainImpossible() {
	g, _ := solver.ParseLine("12.." + "..3." + "...." + "..4.")
	x, _ := solver.ExplainImpossible(context.Background(), g, nil)
	fmt.Println(x.Reason)
	fmt.Println(x.Core)
	// Output:
	// No digit is left for r1c3.
	// 12....3.........
}

func ExampleExplainAmbiguous() {
	g, _ := solver.ParseLine(".2.4" + ".4.2" + "2143" + "4321")
	x, _ := solver.ExplainAmbiguous(context.Background(), g, nil)
	fmt.Println(len(x.Open), "cells are open, and", len(x.Clues), "clue settles them")
	// Output: 4 cells are open, and 1 clue settles them
}

// A diagonal Sudoku is the classic one with two more houses.
func ExampleNewGeometry() {
	classic, _ := solver.Classic(4)
	houses := append([]solver.House{
		{Kind: "diagonal", Number: 1, Cells: []solver.Cell{0, 5, 10, 15}},
		{Kind: "diagonal", Number: 2, Cells: []solver.Cell{3, 6, 9, 12}},
	}, classic.Houses()[8:]...)
	geo, _ := solver.NewGeometry(4, houses)
	n, _ := solver.Count(context.Background(), solver.EmptyGrid(geo), 0)
	fmt.Println(n)
	// Output: 48
}
