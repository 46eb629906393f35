package variant

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/internal/derive"
	"github.com/pencilmark/pencilmark/solver/logic/internal/deduction"
	"github.com/pencilmark/pencilmark/solver/logic/internal/position"
	"github.com/pencilmark/pencilmark/solver/logic/internal/search"
	"github.com/pencilmark/pencilmark/solver/logic/internal/technique"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// How widely SumsOfSums looks.
const (
	mostTerms = 12
	keptSums  = 16 // of each length and in each order, from which longer ones grow
)

// SumsOfSums adds up rules and houses until their total is hardly more than the
// least that their cells can make. No cell can then be far above its least.
//
// It grows the sums a term at a time, and keeps those with the least to spare.
func SumsOfSums(s *search.Search) {
	l := newLimiter(s)
	if l == nil {
		return
	}
	var kept []longSum
	for i, t := range l.terms {
		if !t.IsHouse {
			kept = append(kept, l.single(i))
		}
	}
	// A small rule has little to spare without saying much, so half the sums are kept for how much adding up has gained.
	orders := [...]func(longSum) int{
		func(sum longSum) int { return sum.spare },
		func(sum longSum) int { return 100 * sum.spare / (sum.apart + 1) },
	}
	for n := 1; n < mostTerms && len(s.Steps) == 0 && s.Proceed(n, mostTerms); n++ {
		if kept = l.grow(kept, orders[:]); n == 4 { // a ring is about as hard to see as four terms
			kept = append(kept, l.fromRings()...)
		}
		for _, sum := range kept {
			l.offer(sum)
		}
	}
}

// longSum is some terms added up.
type longSum struct {
	terms   []derive.Term
	weights []int16 // by cell, for the blank ones
	total   int     // less the placed digits
	spare   int     // how far that is above the least that the cells can make
	apart   int     // what the terms have to spare, each by itself
}

type limiter struct {
	*search.Search
	stated *position.Equations
	terms  []derive.Term // each rule and each house, added and taken away
	spares []int         // of each term alone
	seen   map[uint64]bool

	cliques   [][]solver.Cell // houses, and cages
	cliquesOf [][]int         // by cell
	counts    []int           // scratch, by clique
	cells     []solver.Cell   // scratch
}

func newLimiter(s *search.Search) *limiter {
	if s.Equations == nil {
		return nil
	}
	l := &limiter{Search: s, stated: s.Equations, seen: map[uint64]bool{}, cliquesOf: make([][]int, s.CellCount)}
	for _, times := range [...]int{1, -1} {
		for i, e := range l.stated.Rules {
			if s.CountBlanks(e.Cells) > 1 {
				l.terms = append(l.terms, derive.Term{Index: i, Times: times})
			}
		}
		for _, h := range s.Houses {
			l.terms = append(l.terms, derive.Term{IsHouse: true, Index: int(h), Times: times})
		}
	}
	for _, h := range s.Houses {
		l.cliques = append(l.cliques, s.CellsOf(h))
	}
	for _, k := range s.Geo.Constraints() {
		if k.Distinct && len(k.Cells) > 2 {
			l.cliques = append(l.cliques, k.Cells)
		}
	}
	for i, cells := range l.cliques {
		for _, c := range cells {
			l.cliquesOf[c] = append(l.cliquesOf[c], i)
		}
	}
	l.counts = make([]int, len(l.cliques))
	for i := range l.terms {
		l.spares = append(l.spares, l.single(i).spare)
	}
	return l
}

func (l *limiter) single(term int) longSum {
	sum := longSum{weights: make([]int16, l.CellCount), terms: l.terms[term : term+1 : term+1]}
	l.add(&sum, l.terms[term], 1)
	sum.spare = sum.total - l.least(sum.weights, nil)
	sum.apart = sum.spare
	return sum
}

// add adds a term's equation to the weights and the total, or with sign -1 takes it out again.
func (l *limiter) add(sum *longSum, t derive.Term, sign int) {
	e, times := l.stated.Stated(t), sign*t.Times
	sum.total += times * e.Total
	for i, c := range e.Cells {
		if k := times * e.Coefficients[i]; l.Open[c] != 0 {
			sum.weights[c] += int16(k)
		} else {
			sum.total -= k * int(l.Placed[c])
		}
	}
}

// grow returns the best sums that have one term more. The term must leave less to spare than the two have apart.
func (l *limiter) grow(sums []longSum, orders []func(longSum) int) []longSum {
	best := make([][]longSum, len(orders))
	for _, sum := range sums {
		for i, t := range l.terms {
			if slices.ContainsFunc(sum.terms, func(old derive.Term) bool { return old.IsHouse == t.IsHouse && old.Index == t.Index }) || t.IsHouse && !l.cancels(sum, t) {
				continue
			}
			l.add(&sum, t, 1)
			key := uint64(0)
			for _, w := range sum.weights {
				key = key*0x9e3779b97f4a7c15 + uint64(w)
			}
			if key != 0 && !l.seen[key] && l.Spend(l.CellCount) {
				next := longSum{weights: sum.weights, total: sum.total, spare: sum.total - l.least(sum.weights, nil), apart: sum.apart + l.spares[i]}
				for n, order := range orders {
					at, _ := slices.BinarySearchFunc(best[n], order(next)+1, func(s longSum, score int) int { return order(s) - score })
					if at < keptSums && next.spare < sum.spare+l.spares[i] && !l.seen[key] {
						next.terms, next.weights, l.seen[key] = append(slices.Clone(sum.terms), t), slices.Clone(sum.weights), true
						best[n] = slices.Insert(best[n], at, next)[:min(len(best[n])+1, keptSums)]
					}
				}
			}
			l.add(&sum, t, -1)
		}
	}
	return slices.Concat(best...)
}

// cancels reports whether a house takes a fair part of its cells out of a sum.
func (l *limiter) cancels(sum longSum, house derive.Term) bool {
	n := 0
	for _, c := range l.stated.Houses[house.Index] {
		if l.Open[c] == 0 || int(sum.weights[c])*house.Times < 0 {
			n++
		}
	}
	return 3*n >= l.Size
}

// fromRings returns the best sums that are a ring, less the rules that lie on it.
func (l *limiter) fromRings() (best []longSum) {
	for _, ring := range l.Rings() {
		for _, sign := range [...]int{1, -1} {
			sum := longSum{weights: make([]int16, l.CellCount), terms: make([]derive.Term, 0, 2*len(ring.Added)+mostTerms)}
			take := func(t derive.Term) {
				l.add(&sum, t, 1)
				sum.terms = append(sum.terms, t)
			}
			for i := range ring.Added {
				take(derive.Term{IsHouse: true, Index: int(ring.Added[i]), Times: sign})
				take(derive.Term{IsHouse: true, Index: int(ring.Taken[i]), Times: -sign})
			}
			for _, t := range l.terms {
				if !t.IsHouse && l.shortens(sum, t) {
					take(t)
				}
			}
			if len(sum.terms) > 2*len(ring.Added)+1 && l.Spend(2*l.CellCount) {
				sum.spare = sum.total - l.least(sum.weights, nil)
				best = append(best, sum)
			}
		}
	}
	slices.SortStableFunc(best, func(a, b longSum) int { return a.spare - b.spare })
	return best[:min(len(best), keptSums/2)]
}

// shortens reports whether a term cancels more cells than it brings in.
func (l *limiter) shortens(sum longSum, t derive.Term) bool {
	e, gain := l.stated.Stated(t), 0
	for i, c := range e.Cells {
		if before := int(sum.weights[c]); l.Open[c] != 0 {
			after := before + t.Times*e.Coefficients[i]
			gain += max(before, -before) - max(after, -after)
		}
	}
	return gain > 0
}

// least returns a bound below what some weighted cells can make. It parts the
// cells into groups that count alike and see each other, largest first, and shows each to visit.
func (l *limiter) least(weights []int16, visit func(deduction.Limit)) (least int) {
	rest := l.cells[:0]
	for c, w := range weights {
		if w != 0 {
			rest = append(rest, solver.Cell(c))
		}
	}
	l.cells = rest
	for len(rest) > 0 {
		weight := weights[rest[0]]
		alike := moveToFront(rest, func(c solver.Cell) bool { return weights[c] == weight })
		rest = rest[len(alike):]
		clear(l.counts)
		for _, c := range alike {
			for _, i := range l.cliquesOf[c] {
				l.counts[i]++
			}
		}
		for len(alike) > 0 {
			group := alike[:1]
			if most := slices.Max(l.counts); most > 1 {
				largest := slices.Index(l.counts, most)
				group = moveToFront(alike, func(c solver.Cell) bool { return slices.Contains(l.cliquesOf[c], largest) })
			}
			var sets [solver.MaxSize]solver.Digits
			for n, c := range group {
				sets[n] = solver.Digits(l.Open[c])
				for _, i := range l.cliquesOf[c] {
					l.counts[i]--
				}
			}
			limit := limitOf(sets[:len(group)], weight > 0)
			if least, alike = least+int(weight)*limit, alike[len(group):]; visit != nil {
				visit(deduction.Limit{Cells: slices.Sorted(slices.Values(group)), Weight: int(weight), Sum: limit})
			}
		}
	}
	return least
}

func moveToFront(cells []solver.Cell, wanted func(solver.Cell) bool) []solver.Cell {
	n := 0
	for i, c := range cells {
		if wanted(c) {
			cells[i], cells[n], n = cells[n], c, n+1
		}
	}
	return cells[:n]
}

// impossible is further from any total than a sum can reach.
const impossible = 1 << 20

// limitOf returns a bound on the sum of cells that all differ: below it, or else above.
func limitOf(sets []solver.Digits, below bool) (limit int) {
	var free solver.Digits
	for _, set := range sets {
		free |= set
	}
	for _, set := range sets {
		d := (free &^ board.UpTo(int(set.First())-1)).First()
		if !below {
			d = (free & board.UpTo(int(set.Last()))).Last()
		}
		switch {
		case set != 0 && d != solver.Blank:
		case below:
			return impossible
		default:
			return -impossible
		}
		free, limit = free.Without(d), limit+int(d)
	}
	return limit
}

// offer offers the candidates that would cost a sum more than it has to spare.
func (l *limiter) offer(sum longSum) {
	shape := deduction.LongSum{Spare: sum.spare}
	var victims []solver.Candidate
	demand := proof.Demand{Groups: [][]solver.Cell{}}
	l.least(sum.weights, func(g deduction.Limit) {
		shape.Limits, demand.Groups = append(shape.Limits, g), append(demand.Groups, g.Cells)
		costs := func(sets []solver.Digits) bool { return g.Weight*(limitOf(sets, g.Weight > 0)-g.Sum) > sum.spare }
		var buffers [2][solver.MaxSize]solver.Digits
		for d := range l.DigitsOf(g.Cells).All() {
			without := buffers[0][:len(g.Cells)]
			for i, c := range g.Cells {
				without[i] = l.Candidates(c).Without(d)
			}
			if len(g.Cells) > 1 && costs(without) {
				victims = append(victims, l.VictimsOfAll(position.Only(d), g.Cells)...)
			}
			for i, c := range g.Cells {
				others := append(append(buffers[1][:0], without[:i]...), without[i+1:]...)
				if l.Candidates(c).Has(d) && g.Weight*(int(d)+limitOf(others, g.Weight > 0)-g.Sum) > sum.spare {
					victims = append(victims, solver.Candidate{Cell: c, Digit: d})
				}
			}
		}
	})
	if victims == nil || sum.spare < 0 {
		return
	}
	var cells []solver.Cell
	for _, t := range sum.terms {
		demand.Sum, cells = append(demand.Sum, l.stated.Cite(t)), append(cells, l.stated.Stated(t).Cells...)
	}
	shape.Terms, shape.Total = demand.Sum, sum.total
	step := deduction.Step{Technique: technique.SumOfSums, Eliminate: victims, Shape: shape, Cost: l.Distance(victims...)<<16 + 1<<15 - len(victims)}
	l.Offer(step.Demanding(demand, cells))
}
