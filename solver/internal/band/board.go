package band

import "math/bits"

// A band is three rows of the grid. Its 27 cells are the low bits of a word,
// row by row, so one octal digit is a triad: the three cells that a row and a
// box have in common.
const (
	wholeBand = 0o777_777_777
	rowStarts = 0o001_001_001
	rowEnds   = 0o400_400_400

	// both repeats a band's mask in each half of a 64-bit word.
	both = 1<<32 | 1
)

// cells is a set of cells. Cell c is bit c%27 + 32*(c/27) of the two words.
type cells struct {
	upper uint64 // the top band, and the middle band from bit 32
	lower uint64 // the bottom band
}

// board is a position. It is small and holds no pointers, so a guess copies it
// and nothing is ever undone.
type board struct {
	open   [9]cells // for each digit, the unsolved cells that may hold it
	placed [9]cells
	solved cells
}

// propagate applies singles and locked candidates until nothing changes, and
// reports whether the position may still have a solution. Bit d of dirty says
// that digit d has lost a candidate since the last call.
//
// A mispredicted branch costs as much as reducing a band, so each pass notes
// its findings in dirty without branching, and only then acts on them.
func (b *board) propagate(dirty uint) bool {
	for {
		for ; dirty != 0; dirty &= dirty - 1 {
			if !b.reduce(bits.TrailingZeros(dirty)) {
				return false
			}
		}

		var once, twice cells
		for d := 8; d >= 0; d-- {
			open := b.open[d]
			dirty = dirty<<1 | nonzero(open.upper&b.solved.upper|open.lower&b.solved.lower)
			twice.upper |= once.upper & open.upper
			twice.lower |= once.lower & open.lower
			once.upper |= open.upper
			once.lower |= open.lower
		}
		if once.upper|b.solved.upper != wholeBand*both || once.lower|b.solved.lower != wholeBand {
			return false
		}
		singles := cells{once.upper &^ twice.upper &^ b.solved.upper, once.lower &^ twice.lower &^ b.solved.lower}
		if singles.upper|singles.lower != 0 {
			dirty |= b.placeSingles(singles)
		}
		if dirty == 0 {
			return true
		}
	}
}

// placeSingles leaves each naked single as its digit's only place in its row,
// for reduce to finish, and returns the digits concerned.
func (b *board) placeSingles(singles cells) (dirty uint) {
	for d := 8; d >= 0; d-- {
		dirty = dirty<<1 | nonzero(b.open[d].upper&singles.upper|b.open[d].lower&singles.lower)
	}
	for rest := dirty; rest != 0; rest &= rest - 1 {
		open := &b.open[bits.TrailingZeros(rest)]
		open.upper = keepInRows(open.upper, open.upper&singles.upper)
		open.lower = keepInRows(open.lower, open.lower&singles.lower)
	}
	return dirty
}

// keepInRows clears each row of x that holds a chosen cell, but for the first
// such cell. A second one is left without a candidate, as it should be.
func keepInRows(x, chosen uint64) uint64 {
	rows := occupiedRows(chosen)
	return x&^rows | chosen&^(chosen-rows&(rowStarts*both))
}

// occupiedRows returns every cell of the rows that x touches.
func occupiedRows(x uint64) uint64 {
	const low = (wholeBand &^ rowEnds) * both
	ends := (x&low + low | x) & (rowEnds * both)
	return ends<<1 - ends>>8
}

// reduce removes the places of digit d that fit no arrangement of it within a
// band or within a stack, and places it wherever a row has one place left.
// That covers hidden singles, pointing and claiming in every house.
func (b *board) reduce(d int) bool {
	upper := b.open[d].upper&^b.solved.upper | b.placed[d].upper
	lower := b.open[d].lower&^b.solved.lower | b.placed[d].lower
	for {
		t := triads(upper)
		upper &= uint64(viableTriads[t&0o777]) | uint64(viableTriads[t>>32&0o777])<<32
		lower &= uint64(viableTriads[triads(lower)&0o777])

		// Within a stack, a band may use a column only if the other two bands can share the other two.
		c := upper | upper>>9 | upper>>18
		top, middle, bottom := turns[c&0o777], turns[c>>32&0o777], turns[(lower|lower>>9|lower>>18)&0o777]
		viableUpper := shared(middle, bottom) | shared(top, bottom)<<32
		viableLower := shared(top, middle)
		if upper&^viableUpper|lower&^viableLower == 0 {
			break
		}
		upper &= viableUpper
		lower &= viableLower
	}
	if lower == 0 { // a band with no arrangement has emptied the others too
		return false
	}
	placed := cells{
		upper &^ occupiedRows(upper&(upper-rowStarts*both)),
		lower &^ occupiedRows(lower&(lower-rowStarts)),
	}
	b.placed[d] = placed
	b.open[d] = cells{upper ^ placed.upper, lower ^ placed.lower}
	b.solved.upper |= placed.upper
	b.solved.lower |= placed.lower
	return true
}

// triads gathers, in the low nine bits of each half, one bit for each triad that x touches.
func triads(x uint64) uint64 {
	t := (x | x>>1 | x>>2) & (0o111_111_111 * both)
	return t | t>>8 | t>>16
}

// shared returns the cells of the columns that two bands can leave to the third, given their turns.
func shared(a, b uint64) uint64 {
	x := a & bits.RotateLeft64(b, 32)
	return (x | x>>32) & wholeBand
}

func nonzero(x uint64) uint { return uint(-x >> 63) } // x is below 1<<63

// at returns the set that holds only the cell with that bit number.
func at(bit int) cells {
	if bit < 64 {
		return cells{upper: 1 << bit}
	}
	return cells{lower: 1 << (bit - 64)}
}

func bitOf(cell int) int { return cell + cell/27*5 }

func cellOf(bit int) int { return bit - bit/32*5 }
