// Package bank stores 9x9 puzzles that have half-turn symmetry, in about 21 bytes each.
//
// An entry is a byte for its own length, a byte for the rating in tenths, six
// bytes with a bit for each given among the first 41 cells, and then the givens
// in order, two to a byte. Low bits come first.
package bank

import (
	"errors"

	"github.com/pencilmark/pencilmark/solver"
)

// PerLevel is how many puzzles the daily bank has of each level: one for each day of a leap year.
const PerLevel = 366

const (
	cells  = 81
	header = 8
)

// Entry is a puzzle and its rating.
type Entry struct {
	Givens solver.Grid
	Tenths uint8
}

// Append adds an entry to a bank.
func Append(bank []byte, e Entry) []byte {
	record := make([]byte, header+(e.Givens.Known()+1)/2)
	record[0], record[1] = byte(len(record)), e.Tenths
	n := 0
	for c, d := range e.Givens.Digits() {
		if d != solver.Blank {
			half := min(c, cells-1-c)
			record[2+half/8] |= 1 << (half % 8)
			record[header+n/2] |= byte(d) << (n % 2 * 4)
			n++
		}
	}
	return append(bank, record...)
}

var errDamaged = errors.New("the bank of puzzles is damaged")

// Read returns an entry, counting from 0.
func Read(bank string, index int) (Entry, error) {
	for ; len(bank) >= header && bank[0] >= header && int(bank[0]) <= len(bank); index-- {
		if index == 0 {
			return decode(bank[:bank[0]])
		}
		bank = bank[bank[0]:]
	}
	return Entry{}, errDamaged
}

func decode(record string) (Entry, error) {
	line, n := make([]byte, cells), 0
	for c := range line {
		line[c] = '0'
		if half := min(c, cells-1-c); record[2+half/8]>>(half%8)&1 != 0 {
			if header+n/2 >= len(record) {
				return Entry{}, errDamaged
			}
			line[c] += record[header+n/2] >> (n % 2 * 4) & 15
			n++
		}
	}
	givens, err := solver.ParseLine(string(line))
	if err != nil || givens.Known() != n {
		return Entry{}, errDamaged
	}
	return Entry{givens, record[1]}, nil
}
