package solver

import (
	"iter"
	"math/bits"
)

// MaxSize is the side of the largest grid.
const MaxSize = 25

// Digit is a cell's value, from 1 to the grid's size, or Blank.
type Digit uint8

// Blank is the value of an empty cell.
const Blank Digit = 0

const symbols = ".123456789ABCDEFGHIJKLMNOP"

// String returns the digit as a line writes it: "." for Blank, 1 to 9, then A to P.
func (d Digit) String() string {
	if d > MaxSize {
		return "?"
	}
	return symbols[d : d+1]
}

// ParseDigit is the inverse of Digit.String. It also takes lower case, and 0 for Blank.
func ParseDigit(r rune) (Digit, bool) {
	switch {
	case r == '.':
		return Blank, true
	case '0' <= r && r <= '9':
		return Digit(r - '0'), true
	case 'A' <= r && r <= 'P':
		return Digit(r-'A') + 10, true
	case 'a' <= r && r <= 'p':
		return Digit(r-'a') + 10, true
	}
	return Blank, false
}

// Digits is a set of digits. Bit d-1 stands for digit d, so | & and &^ are
// union, intersection and difference.
type Digits uint32

// DigitsOf returns the set of the given digits, leaving out Blank.
func DigitsOf(digits ...Digit) Digits {
	var s Digits
	for _, d := range digits {
		s = s.With(d)
	}
	return s
}

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&(1<<d>>1) != 0 }

// With returns the set with d added.
func (s Digits) With(d Digit) Digits { return s | 1<<d>>1 }

// Without returns the set with d removed.
func (s Digits) Without(d Digit) Digits { return s &^ (1 << d >> 1) }

// Len returns the number of digits in the set.
func (s Digits) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the smallest digit, or Blank if the set is empty.
func (s Digits) First() Digit {
	if s == 0 {
		return Blank
	}
	return Digit(bits.TrailingZeros32(uint32(s)) + 1)
}

// All yields the digits in increasing order.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// String returns the digits run together, such as "147".
func (s Digits) String() string {
	var text string
	for d := range s.All() {
		text += d.String()
	}
	return text
}
