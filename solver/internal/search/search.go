// Package search holds the question that both Sudoku searches answer.
package search

// Query asks for the solutions of a grid.
type Query struct {
	Givens string // a byte for each cell: its digit, or 0

	// BannedDigit, unless 0, may not go in BannedCell.
	BannedCell  int
	BannedDigit uint8

	Limit  int    // stop at this many solutions; 0 for no limit
	Budget int    // give up after this many dead ends; 0 for no limit
	Seed   uint64 // varies which solutions come first

	Solutions [][]byte // receive the first solutions, a byte for each cell
}

// Answer is what a search found.
type Answer struct {
	Count    int
	DeadEnds int  // how much of the budget was spent
	GaveUp   bool // the budget ran out, so Count is a lower bound
}

// Random is a linear congruential generator, so a Seed makes the same choices on every machine.
type Random uint64

func (r *Random) next() uint64 {
	*r = *r*6364136223846793005 + 1442695040888963407
	return uint64(*r)
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int { return int(r.next()>>33) % n }

// Fraction returns a number from 0 up to 1.
func (r *Random) Fraction() float64 { return float64(r.next()>>40) / (1 << 24) }
