package position

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Has reports whether c is still a candidate.
func (p *Position) Has(c solver.Candidate) bool { return p.Candidates(c.Cell).Has(c.Digit) }

// Places returns the cells of h that have d as a candidate.
func (p *Position) Places(h House, d solver.Digit) Mask { return p.Open[p.PlacesTruth(h, d)] }

// PlacesByDigit returns places for each digit in turn.
func (p *Position) PlacesByDigit(h House) []Mask {
	return p.Open[p.PlacesTruth(h, 1):][:p.Size]
}

// DigitsByCell fills buffer with the candidates of each cell of h in turn.
func (p *Position) DigitsByCell(h House, buffer *[solver.MaxSize]Mask) []Mask {
	for i, c := range p.CellsOf(h) {
		buffer[i] = p.Open[c]
	}
	return buffer[:p.Size]
}

// Vacant returns the cells of h that still have candidates.
func (p *Position) Vacant(h House) (m Mask) {
	for _, places := range p.PlacesByDigit(h) {
		m |= places
	}
	return m
}

// Bivalues returns the cells that have exactly two candidates.
func (p *Position) Bivalues() []solver.Cell {
	var cells []solver.Cell
	for c := range solver.Cell(p.CellCount) {
		if p.Open[c].Len() == 2 {
			cells = append(cells, c)
		}
	}
	return cells
}

// Having returns those of the cells that have d as a candidate.
func (p *Position) Having(d solver.Digit, cells []solver.Cell) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return !p.Holders[d].Has(c) })
}

// Seeing returns the cells that have d as a candidate and see all the given cells.
func (p *Position) Seeing(d solver.Digit, cells ...solver.Cell) CellSet {
	set := p.Holders[d]
	for _, c := range cells {
		set.Keep(&p.Peers[c])
	}
	return set
}

// Victims returns the candidates that go if d is in one of the cells.
func (p *Position) Victims(d solver.Digit, cells ...solver.Cell) []solver.Candidate {
	set := p.Seeing(d, cells...)
	return p.Among(Only(d), set.List()...)
}

// SeeingAll returns the places of d that see all its places among the cells.
func (p *Position) SeeingAll(d solver.Digit, cells []solver.Cell) CellSet {
	set := p.Holders[d]
	for _, c := range cells {
		if p.Holders[d].Has(c) {
			set.Keep(&p.Peers[c])
		}
	}
	return set
}

// VictimsOfAll returns the candidates that go if the cells hold all the digits between them.
func (p *Position) VictimsOfAll(ds solver.Digits, cells []solver.Cell) []solver.Candidate {
	var victims []solver.Candidate
	for m := Mask(ds); m != 0; m = m.Rest() {
		d := solver.Digit(m.First() + 1)
		if set := p.SeeingAll(d, cells); !set.Empty() {
			victims = append(victims, p.Among(Only(d), set.List()...)...)
		}
	}
	return victims
}

// Among returns the candidates of the cells that are in ds.
func (p *Position) Among(ds solver.Digits, cells ...solver.Cell) []solver.Candidate {
	var found []solver.Candidate
	for _, c := range cells {
		m := p.Open[c] & Mask(ds)
		for found = slices.Grow(found, m.Len()); m != 0; m = m.Rest() {
			found = append(found, solver.Candidate{Cell: c, Digit: solver.Digit(m.First() + 1)})
		}
	}
	return found
}

// broken reports whether a blank cell has no candidate, a missing digit no place, or a rule no way to be met.
func (p *Position) broken() bool {
	for c, d := range p.Placed {
		if d == solver.Blank && p.Open[c] == 0 {
			return true
		}
	}
	for _, h := range p.Houses {
		var possible solver.Digits
		for _, c := range p.CellsOf(h) {
			possible |= p.Candidates(c).With(p.Placed[c])
		}
		if possible != p.Geo.Digits() {
			return true
		}
	}
	return slices.ContainsFunc(p.Relations, func(r *Relation) bool {
		broken := false
		p.Failed.Try(p.StateOf(checking, r.Key, r.Cells), func() bool {
			broken = !r.Narrow(p.SetsOf(r.Cells))
			return broken
		})
		return broken
	})
}

// DigitsOf returns the candidates that the cells have between them.
func (p *Position) DigitsOf(cells []solver.Cell) (ds solver.Digits) {
	for _, c := range cells {
		ds |= p.Candidates(c)
	}
	return ds
}

// ConfinedTo reports whether h still needs d, and has no place for it but the given cells.
func (p *Position) ConfinedTo(h House, d solver.Digit, cells ...solver.Cell) bool {
	set := SetOf(cells...)
	places := p.Places(h, d)
	return places != 0 && places&^p.Within(h, &set) == 0
}

// HasSingle reports whether a cell has one candidate, or a digit one place in a house.
func (p *Position) HasSingle() bool {
	return slices.ContainsFunc(p.Open, func(m Mask) bool { return m != 0 && m.Rest() == 0 })
}

// PlaceSingles places singles until none is left.
func (p *Position) PlaceSingles() {
	for before := -1; before != p.Blanks; {
		before = p.Blanks
		for t := range Truth(len(p.Open)) {
			if m := p.Open[t]; m != 0 && m.Rest() == 0 {
				p.Place(p.Member(t, m.First()).Unpack().Candidate)
			}
		}
	}
}

// Distance says how far it is from a digit once some candidates are gone: the
// fewest choices that any of their cells, or of their digits in a house, has left, less one. It is at most 3.
func (p *Position) Distance(gone ...solver.Candidate) int {
	fewest := 4
	for _, v := range gone {
		left := p.Open[v.Cell]
		for _, other := range gone {
			if other.Cell == v.Cell {
				left &^= 1 << (other.Digit - 1)
			}
		}
		fewest = min(fewest, left.Len())
		for _, seat := range p.Seats[v.Cell] {
			places := p.Places(seat.House, v.Digit).Len()
			for i, other := range gone {
				if other.Digit == v.Digit && p.Area[seat.House].Has(other.Cell) && slices.Index(gone, other) == i {
					places--
				}
			}
			fewest = min(fewest, places)
		}
	}
	return max(fewest-1, 0)
}
