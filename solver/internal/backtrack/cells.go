package backtrack

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/internal/rule"
)

// A set never holds more than rule.MaxSize digits here.
type set = board.Digits

func isSingle(digits set) bool { return digits&(digits-1) == 0 }

// ifEmpty returns every bit for the empty set, and otherwise none. Like the next two, it has no branch.
func ifEmpty(digits set) set { return set((int(digits) - 1) >> 16) }

// ifSingle returns the digits if they are just one, and otherwise none.
func ifSingle(digits set) set { return digits & ifEmpty(digits&(digits-1)) }

// oneIfAny is 0 for the empty set, and otherwise 1.
func oneIfAny(digits set) int { return (int(digits) + 0xffff) >> 16 }

// ends are a set's lowest and highest digit, from 0.
type ends struct{ low, high uint8 }

// endsOf is a table, since some processors are slow to find a word's first bit.
var (
	endsOf   [1 << 16]ends
	fillEnds = sync.OnceFunc(func() {
		for digits := 1; digits < len(endsOf); digits++ {
			endsOf[digits] = ends{uint8(bits.TrailingZeros(uint(digits))), uint8(bits.Len(uint(digits)) - 1)}
		}
	})
)

// throughHighest returns every digit up to a set's highest.
func throughHighest(digits set) set { return 2<<(endsOf[uint16(digits)].high&15) - 1 }

// mirrored turns digit d, from 0, into 15-d.
func mirrored(digits set) set { return set(bits.Reverse16(uint16(digits))) }

type cell = uint16

const (
	mostCells = rule.MaxCells
	noCell    = mostCells // its set is always empty
)

func cellsOf(list []board.Cell) []cell {
	cells := make([]cell, len(list))
	for i, c := range list {
		cells[i] = cell(c)
	}
	return cells
}

// A trio is three cells of a list; noCell fills up the last. Go unrolls
// no loops, so the hottest take a trio at a time.
type trio struct{ a, b, c cell }

func triosOf(cells []cell) []trio {
	trios := make([]trio, 0, (len(cells)+2)/3)
	for chunk := range slices.Chunk(cells, 3) {
		t := [3]cell{noCell, noCell, noCell}
		copy(t[:], chunk)
		trios = append(trios, trio{t[0], t[1], t[2]})
	}
	return trios
}

// A grid holds each cell's set. It is so long that no index needs a bounds check.
type grid [1 << 16]set

// of returns the digits that a trio may hold.
func (sets *grid) of(t trio) set { return sets[t.a] | sets[t.b] | sets[t.c] }

// firstWith returns the first of some cells that may hold a digit, or noCell.
func (sets *grid) firstWith(cells []trio, digit set) cell {
	for _, t := range cells {
		switch {
		case sets[t.a]&digit != 0:
			return t.a
		case sets[t.b]&digit != 0:
			return t.b
		case sets[t.c]&digit != 0:
			return t.c
		}
	}
	return noCell
}

// union returns the digits that some cells may hold.
func (sets *grid) union(cells []trio) (digits set) {
	for _, t := range cells {
		digits |= sets.of(t)
	}
	return digits
}

// cellSet has a bit for each cell.
type cellSet [mostCells / 64]uint64

func setOf(cells []board.Cell) (cs cellSet) {
	for _, c := range cells {
		cs.add(c)
	}
	return cs
}

func (cs *cellSet) has(c board.Cell) bool { return cs[c/64]>>(c%64)&1 != 0 }
func (cs *cellSet) add(c board.Cell)      { cs[c/64] |= 1 << (c % 64) }

// blanks lists the cells of a group that have several digits.
type blanks [2 * rule.MaxSize]cell // a power of two, with room for a write past the last
