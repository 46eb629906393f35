package game

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Edit changes a copy of the board, which Game.Play then makes a move of.
// An edit that the rules turn down returns a *Fault.
type Edit func(p Puzzle, b Board) error

// place sets a value and rubs out the marks that it settles.
func place(p Puzzle, b Board, f hint.Fact, bySolver bool) {
	if b[f.Cell].Value == f.Value {
		return
	}
	b[f.Cell] = Cell{Value: f.Value, BySolver: bySolver, Colour: b[f.Cell].Colour}
	for _, peer := range p.Peers(f.Cell) {
		b[peer].unmark(solver.Digit(f.Value))
	}
}

func (c *Cell) unmark(d solver.Digit) {
	c.Corner, c.Centre = c.Corner.Without(d), c.Centre.Without(d)
	c.untint(d)
}

func (c *Cell) untint(d solver.Digit) {
	for i := range c.Tints {
		c.Tints[i] = c.Tints[i].Without(d)
	}
}

func givenFault(p Puzzle, c solver.Cell) *Fault {
	return &Fault{Text: c.Name(p.Shape().Columns) + " is a given, so it cannot be changed."}
}

// Enter puts the player's value in cells. Strict play refuses one that is no candidate.
func Enter(cells []solver.Cell, v hint.Value, strict bool) Edit {
	return func(p Puzzle, b Board) error {
		for _, c := range cells {
			f := hint.Fact{Cell: c, Value: v}
			if b[c].Value == v {
				continue
			}
			if p.Given(c) != 0 {
				return givenFault(p, c)
			}
			if fault := p.Refuse(b, f); strict && fault != nil {
				return fault
			}
			place(p, b, f, false)
		}
		return nil
	}
}

// Erase takes one layer off the cells: their values, or else their marks, or else their colour.
func Erase(cells []solver.Cell) Edit {
	layers := []func(Cell) Cell{
		func(c Cell) Cell { c.Value, c.BySolver = 0, false; return c },
		func(c Cell) Cell { return Cell{Colour: c.Colour} },
		func(Cell) Cell { return Cell{} },
	}
	return func(p Puzzle, b Board) error {
		for _, without := range layers {
			changed := false
			for _, c := range cells {
				next := without(b[c])
				if given := p.Given(c); given != 0 {
					next.Value = given
				}
				changed = changed || next != b[c]
				b[c] = next
			}
			if changed {
				return nil
			}
		}
		if len(cells) == 1 && p.Given(cells[0]) != 0 {
			return givenFault(p, cells[0])
		}
		return nil
	}
}

// toggle turns something on in all the cells, or off if it is on in all of them.
func toggle(b Board, cells []solver.Cell, has func(*Cell) bool, set func(c *Cell, on bool)) {
	on := slices.ContainsFunc(cells, func(c solver.Cell) bool { return !has(&b[c]) })
	for _, c := range cells {
		set(&b[c], on)
	}
}

func empty(b Board, cells []solver.Cell) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return b[c].Value != 0 })
}

// Layer is one of a cell's sets of noted digits.
type Layer func(*Cell) *solver.Digits

// Corner is the layer of corner marks.
func Corner(c *Cell) *solver.Digits { return &c.Corner }

// Centre is the layer of centre marks.
func Centre(c *Cell) *solver.Digits { return &c.Centre }

// Mark toggles a mark in the empty ones of cells.
func Mark(cells []solver.Cell, layer Layer, d solver.Digit) Edit {
	return func(_ Puzzle, b Board) error {
		toggle(b, empty(b, cells),
			func(c *Cell) bool { return layer(c).Has(d) },
			func(c *Cell, on bool) {
				*layer(c) = layer(c).Without(d)
				if on {
					*layer(c), c.Struck = layer(c).With(d), c.Struck.Without(d)
				}
			})
		return nil
	}
}

// Strike rules a candidate out in those cells that have it, or brings it back.
func Strike(cells []solver.Cell, d solver.Digit) Edit {
	return func(p Puzzle, b Board) error {
		candidates := p.Candidates(b)
		toggle(b, slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return !candidates[c].Has(d) }),
			func(c *Cell) bool { return c.Struck.Has(d) },
			func(c *Cell, on bool) {
				if c.Struck = c.Struck.Without(d); on {
					c.Struck = c.Struck.With(d)
				}
			})
		return nil
	}
}

// Paint toggles the colour of cells.
func Paint(cells []solver.Cell, colour Colour) Edit {
	return func(_ Puzzle, b Board) error {
		toggle(b, cells,
			func(c *Cell) bool { return c.Colour == colour },
			func(c *Cell, on bool) {
				if c.Colour = 0; on {
					c.Colour = colour
				}
			})
		return nil
	}
}

// Tint toggles the colour of a candidate in the empty ones of cells.
func Tint(cells []solver.Cell, d solver.Digit, colour Colour) Edit {
	return func(_ Puzzle, b Board) error {
		toggle(b, empty(b, cells),
			func(c *Cell) bool { return c.Tints.Of(d) == colour },
			func(c *Cell, on bool) {
				if c.untint(d); on {
					c.Tints[colour-1] = c.Tints[colour-1].With(d)
				}
			})
		return nil
	}
}

// FillMarks writes each empty cell's candidates, less those struck out, as its centre marks.
func FillMarks(p Puzzle, b Board) error {
	for c, candidates := range p.Candidates(b) {
		b[c].Centre = candidates &^ b[c].Struck
	}
	return nil
}

// Restart clears everything but the givens.
func Restart(p Puzzle, b Board) error {
	copy(b, Start(p))
	return nil
}

// Become replaces the whole board, as when a link or a file carries a position.
func Become(position Board) Edit {
	return func(_ Puzzle, b Board) error {
		copy(b, position)
		return nil
	}
}

// Reveal fills the empty cells with the solver's values.
func Reveal(values []hint.Value) Edit {
	return func(p Puzzle, b Board) error {
		for c, v := range values {
			if b[c].Value == 0 && v != 0 {
				place(p, b, hint.Fact{Cell: solver.Cell(c), Value: v}, true)
			}
		}
		return nil
	}
}

// Predict applies one round of predictions, or rounds until none is left. Of
// two that contradict each other, as they can after a mistake, it takes the first.
func Predict(allRounds bool) Edit {
	return func(p Puzzle, b Board) error {
		for again := true; again; {
			round := p.Predictions(b)
			for _, f := range round {
				if b[f.Cell].Value == 0 && p.Refuse(b, f) == nil {
					place(p, b, f, true)
				}
			}
			again = allRounds && len(round) > 0
		}
		return nil
	}
}

// Apply carries out the conclusions of steps. With centreMarks, a cell that
// loses a candidate gets its marks written out, so that the loss can be seen.
func Apply(steps []hint.Hint, centreMarks bool) Edit {
	return func(p Puzzle, b Board) error {
		for _, step := range steps {
			for _, f := range step.Eliminate {
				c, d := &b[f.Cell], solver.Digit(f.Value)
				if centreMarks && c.Centre == 0 {
					c.Centre = p.Candidates(b)[f.Cell] &^ c.Struck
				}
				c.Struck = c.Struck.With(d)
				c.unmark(d)
			}
			for _, f := range step.Place {
				place(p, b, f, false)
			}
		}
		return nil
	}
}

// CarryOver copies the player's own work from a game whose clues differ a little.
func CarryOver(from *Game) Edit {
	return func(p Puzzle, b Board) error {
		for i, cell := range from.board {
			if c := solver.Cell(i); p.Given(c) == 0 && from.puzzle.Given(c) == 0 && !cell.BySolver {
				b[c] = cell
			}
		}
		return nil
	}
}

// Restore takes back the ruling out of a candidate.
func Restore(f hint.Fact) Edit {
	return func(_ Puzzle, b Board) error {
		c, d := &b[f.Cell], solver.Digit(f.Value)
		if c.Struck = c.Struck.Without(d); c.Centre != 0 {
			c.Centre = c.Centre.With(d)
		}
		return nil
	}
}
