// Package phrase gets the grammar of numbers in messages right.
package phrase

import (
	"strconv"
	"strings"
)

// Count returns "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Sized returns a board's size with its article: "a 9x9" or "an 8x8".
func Sized(columns, rows int) string {
	size := strconv.Itoa(columns) + "x" + strconv.Itoa(rows)
	if strings.HasPrefix(size, "8") || columns == 11 || columns == 18 {
		return "an " + size
	}
	return "a " + size
}
