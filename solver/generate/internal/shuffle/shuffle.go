// Package shuffle is the randomness behind a seed or a date. Daily puzzles
// depend on every detail of it, so its results must never change.
package shuffle

import "github.com/pencilmark/pencilmark/solver"

// Source is SplitMix64, written out so that no change to Go's library can alter it.
type Source uint64

// Next returns 64 random bits.
func (r *Source) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (r *Source) below(n int) int { return int(r.Next() % uint64(n)) }

// Permutation returns the numbers from 0 to n-1, shuffled.
func (r *Source) Permutation(n int) []int {
	p := make([]int, n)
	for i := range p {
		j := r.below(i + 1)
		p[i], p[j] = p[j], i
	}
	return p
}

// Disguise returns a 9x9 puzzle with the same logic and the same half-turn symmetry.
func Disguise(puzzle solver.Grid, r *Source) solver.Grid {
	names, rows, columns, transposed := r.Permutation(9), symmetricLines(r), symmetricLines(r), r.below(2) == 1
	disguised := solver.EmptyGrid(puzzle.Geometry())
	for c := range 81 {
		row, column := rows[c/9], columns[c%9]
		if transposed {
			row, column = column, row
		}
		if d := puzzle.At(solver.Cell(row*9 + column)); d != solver.Blank {
			disguised = disguised.With(solver.Cell(c), solver.Digit(names[d-1]+1))
		}
	}
	return disguised
}

// symmetricLines returns an order of nine lines that keeps each band together,
// and keeps opposite lines opposite.
func symmetricLines(r *Source) [9]int {
	lines := [9]int{3: 3 + 2*r.below(2), 4: 4}
	outer := 6 * r.below(2)
	for i, line := range r.Permutation(3) {
		lines[i] = outer + line
	}
	for i := range 4 {
		lines[8-i] = 8 - lines[i]
	}
	return lines
}
