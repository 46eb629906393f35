package scan

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/shell"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Tool is what taps and keys correct.
type Tool int

// The tools.
const (
	Digits  Tool = iota
	Clues        // the pad types the number of the selected cell's cage
	Walls        // a tap moves a cell into that cage, or out of it
	Regions      // two taps swap the regions of two cells, so that every region keeps its size
	Owners       // a tap makes a digit the player's, or a given again
	Notes        // the pad switches the selected cell's pencil marks
)

// Tools returns the buttons of those that the grid has a use for.
func (p *Part) Tools() (offers []shell.Offer) {
	offer := func(useful bool, label say.Template, tool Tool) {
		if useful {
			offers = append(offers, shell.Button(label, Use{Tool: tool}).Switch(p.Tool == tool))
		}
	}
	offer(p.HasCages(), "Cage's number", Clues)
	offer(p.HasCages(), "Cage's cells", Walls)
	offer(p.IsJigsaw(), "Swap regions", Regions)
	offer(p.Grid.Unsorted, "Pick my digits", Owners)
	offer(p.Grid.Notes != nil, "Pencil marks", Notes)
	return offers
}

// Use takes up a tool, or puts it down again.
type Use struct {
	shell.Act
	Tool Tool
}

func (a Use) correct(p *Part, g *engine.SeenGrid) {
	if p.Tool == a.Tool {
		a.Tool = Digits
	}
	p.Tool, p.typing, p.held = a.Tool, false, nil
	if p.Tool == Regions && slices.Contains(g.UnclearBorders, p.Cursor) {
		p.held = new(p.Cursor) // the status has just asked for a look at this cell
	}
}

// Picked returns the cells that the tool is at work on.
func (p *Part) Picked() []solver.Cell {
	switch {
	case p.Tool == Clues, p.Tool == Walls:
		return p.Cage().Cells
	case p.held != nil && *p.held != p.Cursor:
		return []solver.Cell{*p.held, p.Cursor}
	}
	return []solver.Cell{p.Cursor}
}

// Status says what the tool does, or how sure the reading is.
func (p *Part) Status() say.Text {
	switch n := len(p.Grid.Doubtful); {
	case p.Tool == Clues:
		return say.T("Pick a cage, and type its number.")
	case p.Tool == Walls:
		return say.T("Tap cells to add them to this cage, or to take them out.")
	case (p.Tool == Regions || p.Tool == Digits) && p.held == nil && p.hasSplitRegion():
		return say.T("A region is in pieces. Swapping the same two cells again takes a swap back.")
	case p.Tool == Regions && p.held == nil:
		return say.T("Tap a cell that is in the wrong region.")
	case p.Tool == Regions:
		return say.T("Now tap the cell that it changes places with.")
	case p.Tool == Owners && n > 0:
		return say.Paragraph(say.T("Givens and your own digits look alike here. Tap any that you entered."), say.T("The framed ones are the likeliest."))
	case p.Tool == Owners:
		return say.T("Givens and your own digits look alike here. Tap any that you entered.")
	case p.Tool == Notes:
		return say.T("Pick a cell, and switch its pencil marks on the pad.")
	case slices.Contains(p.Grid.Unclaimed, p.Cursor):
		return say.T("It is not clear whether this digit is a given or yours.")
	case slices.Contains(p.Grid.UnclearNotes, p.Cursor):
		return say.T("This cell's pencil marks may be misread.")
	case slices.Contains(p.Grid.UnclearBorders, p.Cursor):
		return say.T("A border of this cell is unclear. Check its region.")
	case n > 0 && p.Grid.Unsorted:
		return say.T("Check the {n|framed cell|# framed cells}. Some digits may be yours: they all look alike.", say.Int("n", n))
	case n > 0:
		return say.T("Check the {n|framed cell|# framed cells} against the picture.", say.Int("n", n))
	}
	return say.T("Tap any cell that differs from the picture.")
}
