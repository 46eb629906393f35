package band

import "sync"

// The tables are filled on first use, so that a program that never searches does not link them.
var (
	fillTables sync.Once

	// viableTriads maps the triads that a digit may use in a band to the cells
	// of those that belong to an arrangement: one triad in each row and each box.
	viableTriads [512]uint32

	// turns maps a set of columns to the band's cells in them, moved one column
	// round each box in the low half, and two in the high half.
	turns [512]uint64

	// peers holds each cell's peers, by bit number.
	peers [96]cells
)

func fill() {
	for set := range uint64(512) {
		for _, boxes := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			var arrangement uint64
			for row, box := range boxes {
				arrangement |= 7 << (9*row + 3*box)
			}
			if triads(arrangement)&0o777&^set == 0 {
				viableTriads[set] |= uint32(arrangement)
			}
		}
		one := set>>1&0o333 | set<<2&0o444
		two := set>>2&0o111 | set<<1&0o666
		turns[set] = (one | two<<32) * rowStarts
	}
	for a := range 81 {
		for b := range 81 {
			if a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3) {
				set, peer := &peers[bitOf(a)], at(bitOf(b))
				set.upper |= peer.upper
				set.lower |= peer.lower
			}
		}
	}
}
