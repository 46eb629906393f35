// Package solver holds Sudoku's vocabulary, its rules and its search, for
// grids from 4x4 to 25x25 and for any geometry made of houses.
//
// A [Grid] is an immutable value on a [Geometry]. [Check], [Candidates] and
// [Predictions] apply the rules. [Solve] and [Count] search, and
// [ExplainImpossible] and [ExplainAmbiguous] say what is wrong with a puzzle
// that has no solution, or several. Everything is safe for concurrent use.
//
// # Why the search is complete
//
// The search only removes candidates that no solution below the present guesses
// can use. When nothing more follows it picks a candidate, and covers both
// cases: that it is true, and that it is false. So every solution is reached,
// and none twice. Each guess settles a cell, so it ends.
//
// With k blank cells and n digits it can take n^k steps, as Sudoku of any size
// is NP-complete. Real puzzles take far fewer; README.md gives the figures. A
// context can stop any search within about a millisecond.
package solver
