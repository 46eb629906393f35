package position

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Sum says that the digits of some cells, each times its weight, add up to a total.
type Sum struct {
	Cells   []solver.Cell
	Weights []int
	Total   int
}

// Among returns the sum over the blank cells, with the digits of the others taken off the total.
func (e *Sum) Among(p *Position) *Sum {
	blanks := p.CountBlanks(e.Cells)
	rest := &Sum{make([]solver.Cell, 0, blanks), make([]int, 0, blanks), e.Total}
	for i, c := range e.Cells {
		if rest.Total -= e.Weights[i] * int(p.Placed[c]); p.Placed[c] == solver.Blank {
			rest.Cells, rest.Weights = append(rest.Cells, c), append(rest.Weights, e.Weights[i])
		}
	}
	return rest
}

// IsPlain reports whether each cell counts just once.
func (e *Sum) IsPlain() bool {
	return !slices.ContainsFunc(e.Weights, func(w int) bool { return w != 1 })
}

// Others returns the least and the most that all the cells but one can add.
// Cells that all see each other need different digits.
func (e *Sum) Others(p *Position, but int) (least, most int) {
	done := make([]bool, len(e.Cells))
	done[but] = true
	for i, weight := range e.Weights {
		var peers []solver.Cell
		low, high := 0, 0
		for j := i; j < len(e.Cells); j++ {
			c := e.Cells[j]
			if !done[j] && e.Weights[j] == weight && p.Peers[c].HasAll(peers) {
				done[j], peers = true, append(peers, c)
				low, high = low+int(p.Candidates(c).First()), high+int(p.Candidates(c).Last())
			}
		}
		pool, lowest, highest := slices.Collect(p.DigitsOf(peers).All()), 0, 0
		for j := range min(len(peers), len(pool)) {
			lowest, highest = lowest+int(pool[j]), highest+int(pool[len(pool)-1-j])
		}
		low, high = weight*max(low, lowest), weight*min(high, highest)
		least, most = least+min(low, high), most+max(low, high)
	}
	return least, most
}

// BeyondLimits returns the candidates that are too small or too great for the total.
func (e *Sum) BeyondLimits(p *Position) (victims []solver.Candidate) {
	for i, c := range e.Cells {
		least, most := e.Others(p, i)
		for d := range p.Candidates(c).All() {
			if rest := e.Total - e.Weights[i]*int(d); rest < least || rest > most {
				victims = append(victims, solver.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return victims
}

// OddDigits is 1, 3, 5 and so on.
const OddDigits solver.Digits = 0x55555555

// WrongParity returns the candidates that would make an even total odd, or an
// odd one even. There are some only if just one cell could still go either way.
func (e *Sum) WrongParity(p *Position) []solver.Candidate {
	rest, free := e.Total, -1
	for i, c := range e.Cells {
		switch ds := p.Candidates(c); {
		case e.Weights[i]%2 == 0 || ds&OddDigits == 0:
		case ds&^OddDigits == 0:
			rest--
		case free >= 0:
			return nil
		default:
			free = i
		}
	}
	switch {
	case free < 0:
		return nil
	case rest%2 == 0:
		return p.Among(OddDigits, e.Cells[free])
	}
	return p.Among(^OddDigits, e.Cells[free])
}
