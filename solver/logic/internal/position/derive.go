package position

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/derive"
	"github.com/pencilmark/pencilmark/solver/internal/sum"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// The limits of a derived sum.
const (
	LargestDerivedSum = 6  // blank cells that the rule of 45 may leave
	LargestOverlap    = 16 // blank cells of a sum that starts from a still longer rule
	mostOverlaps      = 6  // equations in a sum that starts from a rule
	mostJoinedBoxes   = 4
)

// Equations is the sums that a geometry states.
type Equations struct {
	derive.Puzzle
	sources []proof.Term // by rule
	blocks  [][]int      // of houses, for the rule of 45
}

// equationsOf returns nil if no rule states a sum.
func (l *Layout) equationsOf() *Equations {
	q := &Equations{Puzzle: derive.Puzzle{Cells: l.CellCount, Size: l.Size}}
	for i, k := range l.Geo.Constraints() {
		for j, e := range k.Equations {
			q.Rules, q.sources = append(q.Rules, derive.Equation(e)), append(q.sources, proof.Term{House: proof.OfConstraint, Constraint: i, Equation: j})
		}
	}
	if q.Rules == nil {
		return nil
	}
	for _, h := range l.Geo.Houses() {
		q.Houses = append(q.Houses, h.Cells)
	}
	var parallels [][]int
	for _, sq := range l.Squares {
		parallels = append(parallels, convert[int](sq.Lines[0]), convert[int](sq.Lines[1]))
	}
	q.blocks = q.Blocks(parallels, convert[int](l.Boxes), mostJoinedBoxes)
	return q
}

// Cite returns a term as a proof has it.
func (q *Equations) Cite(t derive.Term) proof.Term {
	term := proof.Term{House: t.Index}
	if !t.IsHouse {
		term = q.sources[t.Index]
	}
	term.Times = t.Times
	return term
}

func convert[To, From ~int](list []From) (converted []To) {
	for _, n := range list {
		converted = append(converted, To(n))
	}
	return converted
}

// HouseSum returns what the digits of a house add up to.
func (l *Layout) HouseSum() int { return l.Size * (l.Size + 1) / 2 }

// DeriveSums applies the rule of 45, and sets overlapping sums against each other. The result is not nil.
func (p *Position) DeriveSums() []*Relation {
	sums, seen := []*Relation{}, map[uint64]bool{}
	if p.Equations == nil {
		return sums
	}
	d := p.Equations.NewSum(func(c solver.Cell) bool { return p.Placed[c] == solver.Blank })
	var e derive.Equation
	keep := func(block []int, mostBlanks int) {
		if d.Blanks == 0 || d.Blanks > mostBlanks {
			return
		}
		e = d.Equation(e)
		if key := p.keyOf(e); !seen[key] {
			r := p.relationOf(e, d.Terms)
			r.Houses, r.Key = convert[House](block), key
			r.Alone = p.GroupOf(r)
			seen[key], sums = true, append(sums, r)
		}
	}
	for _, block := range p.Equations.blocks {
		for range d.Leftovers(block) {
			keep(block, LargestDerivedSum)
		}
	}
	for i, e := range p.Equations.Rules {
		mostBlanks := LargestDerivedSum
		if len(e.Cells) > LargestOverlap {
			mostBlanks = LargestOverlap
		}
		d.Reset()
		d.Add(derive.Term{Index: i, Times: 1})
		for len(d.Terms) < mostOverlaps && d.Shorten() {
			keep(nil, mostBlanks)
		}
	}
	return sums
}

// keyOf hashes what an equation says of the blank cells. A sum and its negative get the same key.
func (p *Position) keyOf(e derive.Equation) uint64 {
	key, sign, total := uint64(1<<32), 0, e.Total
	for i, c := range e.Cells {
		w := e.Coefficients[i]
		if total -= w * int(p.Placed[c]); p.Placed[c] == solver.Blank {
			sign = cmp.Or(sign, cmp.Compare(w, 0))
			key = Hash(Hash(key, uint64(c)), uint64(sign*w))
		}
	}
	return Hash(key, uint64(sign*total))
}

// relationOf returns the relation that a sum of terms sets up among its blank cells.
func (p *Position) relationOf(e derive.Equation, terms []derive.Term) *Relation {
	r := &Relation{Sum: (&Sum{e.Cells, e.Coefficients, e.Total}).Among(p)}
	r.Cells = r.Sum.Cells
	for _, c := range e.Cells {
		if p.Placed[c] != solver.Blank {
			r.Filled = append(r.Filled, c)
		}
	}
	r.Demand.Sum = make([]proof.Term, len(terms))
	for i, t := range terms {
		r.Demand.Sum[i] = p.Equations.Cite(t)
	}
	r.sums = p.sumsOf(r.Cells, solver.Equation{Cells: r.Cells, Coefficients: r.Sum.Weights, Total: r.Sum.Total})
	return r
}

// sumsOf returns nil if the equations leave out some cell.
func (l *Layout) sumsOf(cells []solver.Cell, stated ...solver.Equation) *sum.System {
	var equations []sum.Equation
	counted := make([]bool, len(cells))
	for _, e := range stated {
		weights := make([]int, len(cells))
		for j, c := range e.Cells {
			i := slices.Index(cells, c)
			weights[i], counted[i] = e.Coefficients[j], counted[i] || e.Coefficients[j] != 0
		}
		equations = append(equations, sum.Equation{Weights: weights, Total: e.Total})
	}
	if slices.Contains(counted, false) {
		return nil
	}
	return sum.New(l.Size, func(i, j int) bool { return l.Sees(cells[i], cells[j]) }, equations...)
}
