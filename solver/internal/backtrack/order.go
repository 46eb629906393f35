package backtrack

import (
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/rule"
	"github.com/pencilmark/pencilmark/solver/internal/search"
)

// order chooses the guesses. Each dead end adds weight to the cells and the
// digit that led to it, and a guess goes where there is most weight for each way to go.
type order struct {
	strategy
	cells        []trio     // all of them
	houses       [][]trio   // nil unless a digit's few places count
	housesOf     [][3]uint8 // by cell: its first three houses, the last repeated if it has fewer
	firstWeights []float64

	// The thousandths of a weight that count, by the number of a cell's digits, and for a digit's few places.
	shares                   [32]int
	shareOfTwo, shareOfThree int
	mostFactor               float64 // by which a share and a bonus can multiply a weight

	size    int
	weights weights
	culprit cell          // the first to fail since the last culprit got a digit
	random  search.Random // 0 unless the query has a seed

	// favourites gives, for each byte of a set, the digit that has failed most: its bonus in
	// percent, above four bits that count down from the lowest digit.
	favourites [2][256]uint16
	places     [256]places // scratch, by house
}

// weights say how much each cell and each digit has had to do with dead ends.
type weights struct {
	cells  [noCell + 1]float64
	digits [rule.MaxSize]float64
	step   float64 // what a dead end adds; growing it makes old ones fade
}

// noHouse stands in for the houses of a cell that has none. Every digit has many places in it.
const noHouse = 255

// A strategy was tuned on the hard variants of the bench.
type strategy struct {
	spread   float64 // the steps that a failed constraint's cells share
	growth   float64 // of the step, at each dead end
	thrift   float64 // how strongly few ways are preferred, as an exponent
	byPlaces float64 // what a digit's few places in a house count for, beside a cell's few digits
	byDigit  float64 // the extra weight of the digit that has failed most
}

var (
	// Where cages cover the grid, filling one cage's cells settles the most.
	amongCages = strategy{spread: 5, growth: 1.00001, thrift: 1}
	// Elsewhere the trouble is often to place some digit, such as the 1 among thermometers.
	elsewhere = strategy{spread: 10, growth: 1.0001, thrift: 1.5, byPlaces: 1.4, byDigit: 2}
)

func newOrder(p Puzzle, constraints []scoped) order {
	o := order{strategy: amongCages, size: p.Size}
	if !p.isCaged() {
		o.strategy = elsewhere
		o.housesOf = make([][3]uint8, len(p.Peers))
		counts := make([]int, len(p.Peers))
		for c := range o.housesOf {
			o.housesOf[c] = [3]uint8{noHouse, noHouse, noHouse}
		}
		houses := slices.Concat(p.Rows, p.Columns, p.Boxes)
		for h, cells := range houses[:min(len(houses), noHouse)] {
			o.houses = append(o.houses, triosOf(cellsOf(cells)))
			for _, c := range cells {
				for slot := counts[c]; slot < len(o.housesOf[c]); slot++ {
					o.housesOf[c][slot] = uint8(h)
				}
				counts[c]++
			}
		}
		o.places[noHouse] = places{^set(0), ^set(0), ^set(0), ^set(0)}
	}
	for ways := 2; ways < len(o.shares); ways++ {
		// Rounded, so that every machine makes the same guesses.
		o.shares[ways] = int(math.Round(1000 * math.Pow(float64(ways), -o.thrift)))
	}
	o.shareOfTwo, o.shareOfThree = int(float64(o.shares[2])*o.byPlaces), int(float64(o.shares[3])*o.byPlaces)
	o.mostFactor = float64(o.shareOfTwo) * 100 * (1 + o.byDigit)
	var cells []cell
	for c, peers := range p.Peers {
		cells, o.firstWeights = append(cells, cell(c)), append(o.firstWeights, 1+float64(len(peers))/float64(p.Size))
	}
	o.cells = triosOf(cells)
	for _, k := range constraints {
		for _, c := range k.cells {
			o.firstWeights[c] += 10 / float64(len(k.cells))
		}
	}
	return o
}

func (o *order) reset(seed uint64) {
	o.weights, o.culprit, o.random = weights{step: 1}, noCell, search.Random(seed)
	copy(o.weights.cells[:], o.firstWeights)
	o.rankDigits()
}

// startAvoiding forgets the weights, and begins with little on the cells that had much in some others.
func (o *order) startAvoiding(others *weights) {
	o.weights = weights{step: 1}
	mean := 0.0
	for _, w := range others.cells {
		mean += w / float64(len(o.firstWeights))
	}
	for c, w := range o.firstWeights {
		o.weights.cells[c] = w * mean / (mean + others.cells[c])
	}
}

// blame adds weight to the latest guess, and to the cells of the constraint that failed.
func (o *order) blame(g guess, failed []cell) {
	const ceiling = 1e50
	w := &o.weights
	if o.culprit == noCell {
		o.culprit = g.cell
	}
	w.cells[g.cell] += w.step
	digit := g.digits
	if !isSingle(digit) { // a scout has turned the guess into its opposite
		digit = ^digit
	}
	w.digits[digit.First()-1] += w.step
	for _, c := range failed {
		w.cells[c] += w.step * o.spread / float64(len(failed))
	}
	if w.step *= o.growth; w.step > ceiling {
		w.step /= ceiling
		for _, list := range [][]float64{w.cells[:len(o.firstWeights)], w.digits[:]} {
			for i, weight := range list {
				list[i] = max(weight/ceiling, 1/ceiling)
			}
		}
	}
}

// mostForCulprit is the most digits with which the culprit goes before all other cells.
// If it fails again, the guesses in between were beside the point, and are soon undone.
const mostForCulprit = 3

// choose returns the next guess, or false if the grid is full.
func (o *order) choose(sets *grid) (best guess, ok bool) {
	if digits := sets[o.culprit]; !isSingle(digits) && digits.Len() <= mostForCulprit {
		best = o.inCell(sets, o.culprit)
	} else if o.culprit = noCell; o.houses == nil {
		best = o.inCell(sets, o.chooseCell(sets))
	} else {
		best = o.chooseCandidate(sets)
	}
	if o.random != 0 && best.digits != 0 {
		best.digits = o.anyOf(sets[best.cell])
	}
	return best, best.digits != 0
}

// inCell guesses the cell's digit that is furthest from the middle, since that leaves its sums least room.
func (o *order) inCell(sets *grid, c cell) guess {
	digits := sets[c]
	if e := endsOf[uint16(digits)]; int(e.low+e.high) >= o.size {
		return guess{c, 1 << e.high, 1 / float64(digits.Len())}
	}
	return guess{c, digits & -digits, 1 / float64(digits.Len())}
}

func (o *order) chooseCell(sets *grid) cell {
	best, most := cell(noCell), 0.0
	for _, t := range o.cells {
		a := o.weights.cells[t.a] * float64(o.shares[sets[t.a].Len()&31])
		b := o.weights.cells[t.b] * float64(o.shares[sets[t.b].Len()&31])
		c := o.weights.cells[t.c] * float64(o.shares[sets[t.c].Len()&31])
		if a > most {
			best, most = t.a, a
		}
		if b > most {
			best, most = t.b, b
		}
		if c > most {
			best, most = t.c, c
		}
	}
	return best
}

// places counts, for each digit, the cells that may hold it.
type places struct{ once, twice, thrice, more set }

func (p places) with(digits set) places {
	return places{p.once | digits, p.twice | p.once&digits, p.thrice | p.twice&digits, p.more | p.thrice&digits}
}

// chooseCandidate also weighs the digits, and their places in rows, columns and boxes.
func (o *order) chooseCandidate(sets *grid) guess {
	for h, house := range o.houses {
		var p places
		for _, t := range house {
			p = p.with(sets[t.a]).with(sets[t.b]).with(sets[t.c])
		}
		o.places[uint8(h)] = p
	}
	best, most := guess{}, 0.0
	for c, houses := range o.housesOf {
		digits, weight := sets[cell(c)], o.weights.cells[c]
		if isSingle(digits) || weight*o.mostFactor <= most {
			continue
		}
		x, y, z := o.places[houses[0]], o.places[houses[1]], o.places[houses[2]]
		inTwo, inThree := digits&^(x.thrice&y.thrice&z.thrice), digits&^(x.more&y.more&z.more)
		choice := max(
			o.favourite(digits, o.shares[digits.Len()&31]),
			o.favourite(inTwo, o.shareOfTwo), o.favourite(inThree, o.shareOfThree))
		if score := weight * float64(choice>>4); score > most {
			best, most = guess{cell: cell(c), digits: 1 << 15 >> (choice & 15)}, score
		}
	}
	ways := sets[best.cell].Len()
	for _, h := range o.housesOf[best.cell] {
		p := o.places[h]
		ways = min(ways, 2+oneIfAny(p.thrice&best.digits)+o.size*oneIfAny(p.more&best.digits))
	}
	best.odds = 1 / float64(ways)
	return best
}

// favourite returns the entry of a set in favourites, with its bonus times a share.
func (o *order) favourite(digits set, share int) int {
	f := int(max(o.favourites[0][uint8(digits)], o.favourites[1][uint8(digits>>8)]))
	return f&^15*share | f&15
}

// rankDigits brings the favourites up to date.
func (o *order) rankDigits() {
	perWeight := 100 * o.byDigit / (slices.Max(o.weights.digits[:]) + 1e-9)
	for d, weight := range o.weights.digits[:o.size] {
		f, table, bit := uint16(100+int(perWeight*weight))<<4|uint16(15-d), &o.favourites[d/8], 1<<(d%8)
		for lower := range bit {
			table[bit+lower] = max(table[lower], f)
		}
	}
}

func (o *order) anyOf(digits set) set {
	for range int(o.random.Fraction() * float64(digits.Len())) {
		digits &= digits - 1
	}
	return digits & -digits
}
