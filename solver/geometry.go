package solver

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/pencilmark/pencilmark/solver/internal/phrase"
)

// Cell is a place on a grid, counted row by row from 0.
type Cell int

// Candidate is a digit in a cell: one that may go there, does, or cannot.
type Candidate struct {
	Cell  Cell
	Digit Digit
}

// HouseKind says what shape a house has.
type HouseKind string

// The houses of classic Sudoku. A variant may name kinds of its own.
const (
	Row    HouseKind = "row"
	Column HouseKind = "column"
	Box    HouseKind = "box"
)

// House is a set of cells that holds every digit exactly once.
type House struct {
	Kind   HouseKind
	Number int // from 1; boxes count across, then down
	Cells  []Cell
}

// String returns a name such as "row 4".
func (h House) String() string { return string(h.Kind) + " " + strconv.Itoa(h.Number) }

// Geometry says which cells constrain which. It never changes, and callers
// must not change the slices that it returns.
type Geometry struct {
	size             int
	boxRows, boxCols int
	houses           []House
	housesOf         [][]int
	peers            [][]Cell
	solvers          sync.Pool // idle search engines, so that a search allocates next to nothing
}

// Sizes returns the sizes that Classic knows, smallest first.
func Sizes() []int { return []int{4, 6, 8, 9, 12, 16, 25} }

// classics builds each geometry on first use, and only once, so that grids compare with ==.
var classics = [MaxSize + 1]func() *Geometry{
	4: boxed(2, 2), 6: boxed(2, 3), 8: boxed(2, 4), 9: boxed(3, 3),
	12: boxed(3, 4), 16: boxed(4, 4), 25: boxed(5, 5),
}

// Classic returns the geometry of rows, columns and rectangular boxes for one of Sizes.
func Classic(size int) (*Geometry, error) {
	if size < 0 || size > MaxSize || classics[size] == nil {
		return nil, fmt.Errorf("no Sudoku has size %d; the sizes are 4, 6, 8, 9, 12, 16 and 25", size)
	}
	return classics[size](), nil
}

func boxed(boxRows, boxCols int) func() *Geometry {
	return sync.OnceValue(func() *Geometry {
		size := boxRows * boxCols
		g := link(size, housesBy(size, Box, func(row, col int) int { return row/boxRows*boxRows + col/boxCols }))
		g.boxRows, g.boxCols = boxRows, boxCols
		return g
	})
}

// NewGeometry returns a geometry of rows, columns and the given further
// houses, such as jigsaw regions, or boxes and diagonals.
func NewGeometry(size int, houses []House) (*Geometry, error) {
	if size < 1 || size > MaxSize {
		return nil, fmt.Errorf("size %d is not between 1 and %d", size, MaxSize)
	}
	houses = slices.Clone(houses)
	for i, h := range houses {
		cells := slices.Compact(slices.Sorted(slices.Values(h.Cells)))
		if len(h.Cells) != size || len(cells) != size || cells[0] < 0 || int(cells[size-1]) >= size*size {
			return nil, fmt.Errorf("%s needs %d different cells of the grid", h, size)
		}
		houses[i].Cells = cells
	}
	return link(size, houses), nil
}

// housesBy partitions the grid into houses by each cell's house index.
func housesBy(size int, kind HouseKind, index func(row, col int) int) []House {
	houses := make([]House, size)
	for cell := range size * size {
		i := index(cell/size, cell%size)
		houses[i] = House{kind, i + 1, append(houses[i].Cells, Cell(cell))}
	}
	return houses
}

func link(size int, further []House) *Geometry {
	g := &Geometry{size: size, housesOf: make([][]int, size*size), peers: make([][]Cell, size*size)}
	g.houses = slices.Concat(
		housesBy(size, Row, func(row, _ int) int { return row }),
		housesBy(size, Column, func(_, col int) int { return col }),
		further)
	for i, h := range g.houses {
		for _, c := range h.Cells {
			g.housesOf[c] = append(g.housesOf[c], i)
			g.peers[c] = append(g.peers[c], h.Cells...)
		}
	}
	for c, peers := range g.peers {
		slices.Sort(peers)
		g.peers[c] = slices.DeleteFunc(slices.Compact(peers), func(p Cell) bool { return p == Cell(c) })
	}
	return g
}

// Size returns the side of the grid, which is also its number of digits.
func (g *Geometry) Size() int { return g.size }

func (g *Geometry) named() string { return phrase.Sized(g.size, g.size) + " grid" }

// Cells returns the number of cells.
func (g *Geometry) Cells() int { return g.size * g.size }

// BoxShape returns a box's height and width, or zeros unless the geometry is Classic.
func (g *Geometry) BoxShape() (rows, columns int) { return g.boxRows, g.boxCols }

// Digits returns the set of all digits.
func (g *Geometry) Digits() Digits { return 1<<g.size - 1 }

// Houses returns the rows, then the columns, then the other houses.
func (g *Geometry) Houses() []House { return g.houses }

// HousesOf returns the indexes in Houses of those that hold c: its row, its column, then the rest.
func (g *Geometry) HousesOf(c Cell) []int { return g.housesOf[c] }

// Peers returns the other cells that share a house with c, in order.
func (g *Geometry) Peers(c Cell) []Cell { return g.peers[c] }

// CellName returns a name such as "r4c7".
func (g *Geometry) CellName(c Cell) string { return c.Name(g.size) }

// Name returns a name such as "r4c7" for the cell of a board with that many columns.
func (c Cell) Name(columns int) string {
	return "r" + strconv.Itoa(int(c)/columns+1) + "c" + strconv.Itoa(int(c)%columns+1)
}
