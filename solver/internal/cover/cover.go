// Package cover is the search for any geometry. It sees
// Sudoku as exact cover: each item (a cell, or a digit in a house) needs exactly
// one of its candidates. It learns a clause from each dead end, as a SAT solver
// does, but keeps the rules as bit sets and never writes them out as clauses,
// so a search starts in microseconds.
//
// Its loops store no pointers: a slice is only cut or appended to in place. In WebAssembly a
// collection makes no headway while nothing is allocated, and meanwhile each such store is slow.
package cover

import (
	"math/bits"
)

// A candidate is a digit in a cell. A search numbers only those that the givens
// leave, cell by cell, so that all that it knows of them fits the processor's cache.
type candidate uint16

func (c candidate) on() fact  { return fact(c) << 1 }
func (c candidate) off() fact { return fact(c)<<1 | 1 }

// A fact says that a candidate is on or off.
type fact uint16

func (f fact) candidate() candidate { return candidate(f >> 1) }
func (f fact) not() fact            { return f ^ 1 }
func (f fact) isOn() bool           { return f&1 == 0 }

// A name says which digit, from 0, and which cell a candidate is.
type name struct{ cell, digit uint16 }

// A seat is a candidate's place in one of its items.
type seat struct{ item, bit uint16 }

// A bench is four seats, since Go unrolls no loops. Spare ones are in an item that never narrows.
type bench [4]seat

// A post is a cell's place in a house.
type post struct {
	item  int // the house's, for the first digit
	index int // among its cells
}

// Solver searches the grids of one geometry, one at a time, reusing its memory.
type Solver struct {
	size, cells int
	latin       bool
	posts       [][]post // by cell
	loosePeers  [][]int  // by cell

	names   []name      // by candidate
	benches []bench     // by candidate, so many each
	width   int         // that many
	digits  []uint32    // by cell: those that have a candidate
	items   int         // how many; the cells come first, and the spare one last
	atStart []uint32    // by item: what was live at some time when no guess was in force
	members []candidate // by bit, then item

	origins []origin // by candidate
	trail   []fact   // the facts that hold, in order
	next    int      // how much of the trail has been propagated
	guesses []int    // where each guess lies in the trail
	listed  uint16   // how much of narrowed is in use

	clauses  clauseStore
	order    order
	analysis analysis
	keen     bool // set once the search has proved hard; see mayTurnKeen

	// These are so long that no index needs a bounds check.
	live     [1 << 16]uint32 // by item: a bit for each of its candidates, in order, that is not off
	narrowed [1 << 16]uint16 // items that have come down to one candidate, or none
	holds    [1 << 16]bool   // by fact
}

// New returns a solver for houses of size cells. loosePeers lists, for every cell, those that
// must differ from it although they share no house. If latin, the houses begin with the
// rows of a square, whose columns are houses too.
func New[Cell ~int](size int, houses, loosePeers [][]Cell, latin bool) *Solver {
	cells := len(loosePeers)
	items, candidates := cells+len(houses)*size+1, cells*size
	s := &Solver{
		size: size, cells: cells, latin: latin, width: 1,
		posts:      make([][]post, cells),
		loosePeers: make([][]int, cells),
		digits:     make([]uint32, cells),
		items:      items,
		atStart:    make([]uint32, items),
		members:    make([]candidate, items*size),
		origins:    make([]origin, candidates),
		clauses:    clauseStore{watches: make([][]watch, 2*candidates)},
		order:      newOrder(candidates),
		analysis:   analysis{marks: make([]mark, candidates), victims: make([]uint8, candidates)},
	}
	for cell := range cells {
		for _, peer := range loosePeers[cell] {
			s.loosePeers[cell] = append(s.loosePeers[cell], int(peer))
		}
	}
	for h, house := range houses {
		for i, cell := range house {
			s.posts[cell] = append(s.posts[cell], post{cells + h*size, i})
			s.width = max(s.width, len(s.posts[cell])/len(bench{})+1)
		}
	}
	s.benches = make([]bench, candidates*s.width)
	return s
}

// member returns the first of an item's candidates among set.
func (s *Solver) member(item int, set uint32) candidate {
	return s.members[bits.TrailingZeros32(set)*s.items+item]
}

func (s *Solver) benchesOf(c candidate) []bench { return s.benches[int(c)*s.width:][:s.width] }
