package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/browser"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
)

// board is the ARIA grid of cells, with a picture's arrows over it.
type board struct {
	app.Compo
	S state

	// The cells as last drawn. An unchanged one keeps its pointer, which go-app
	// compares at once where it would walk a struct by reflection.
	cells []*cellState
}

const secondaryButton = 2

func shapeStyle(s game.Shape) string {
	return "--columns:" + strconv.Itoa(s.Columns) + ";--rows:" + strconv.Itoa(s.Rows)
}

func (b *board) Render() app.UI {
	view := b.S.View()
	p, shape := view.Puzzle, view.Puzzle.Shape()
	cells := make([]*cellState, len(view.Cells))
	for i, c := range view.Cells {
		next := newCellState(p, shape, c)
		if i < len(b.cells) && *b.cells[i] == next {
			cells[i] = b.cells[i]
		} else {
			cells[i] = new(next)
		}
	}
	b.cells = cells

	var rows []app.UI
	for cells := range slices.Chunk(cells, shape.Columns) {
		rows = append(rows, &row{Cells: cells})
	}
	grid := div(string(classes("grid").with(true, string(p.Kind())).with(game.IsDraft(p), "draft").with(view.Solved, "solved")), rows...).
		Role("grid").Aria("label", p.Kind().Name()+" board").
		DataSet("box-columns", shape.BoxColumns).DataSet("box-rows", shape.BoxRows)
	if b.S.Route.Page == session.BoardPage {
		grid.Aria("multiselectable", true).
			On("pointerdown", b.press).On("pointerover", b.drag).On("click", b.click).
			On("mousedown", keepDefaultOff).On("contextmenu", keepDefaultOff)
	} else {
		grid.Aria("readonly", true)
	}
	return div(string(classes("board").with(shape.Columns > maxFixedMarks, "large").with(view.Solved, "done")), grid, highlights(view), arrows(view), rulers(shape)).Attr("style", shapeStyle(shape))
}

// keepDefaultOff stops the browser moving the focus or opening its menu; the session's cursor leads instead.
func keepDefaultOff(ctx app.Context, e app.Event) {
	e.PreventDefault()
	ctx.PreventUpdate()
}

func cellOf(e app.Event) (solver.Cell, bool) {
	cell, ok := browser.Closest(e, ".play .cell")
	if !ok {
		return 0, false
	}
	n, err := strconv.Atoi(cell.Get("dataset").Get("cell").String())
	return solver.Cell(n), err == nil
}

func (b *board) press(ctx app.Context, e app.Event) {
	cell, ok := cellOf(e)
	if !ok {
		return
	}
	// A touch is captured by the cell that it starts on, which would hide the drag from the others.
	if target, id := e.Get("target"), e.Get("pointerId"); target.Call("hasPointerCapture", id).Bool() {
		target.Call("releasePointerCapture", id)
	}
	send(ctx, session.Press{Cell: cell, Extend: e.Get("shiftKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()})
}

func (b *board) drag(ctx app.Context, e app.Event) {
	if cell, ok := cellOf(e); ok && b.S.Input.Pressing() && e.Get("buttons").Truthy() {
		send(ctx, session.Drag{Cell: cell})
	} else {
		ctx.PreventUpdate()
	}
}

// click serves assistive technology, whose clicks come with no pointer.
func (b *board) click(ctx app.Context, e app.Event) {
	if cell, ok := cellOf(e); ok && !e.Get("detail").Truthy() && !e.Get("pointerType").Truthy() {
		send(ctx, session.Press{Cell: cell})
		send(ctx, session.Release{})
	}
}

// row is one row of the grid.
type row struct {
	app.Compo
	Cells []*cellState
}

func (r *row) Render() app.UI {
	return div("line", each(r.Cells, func(_ int, c *cellState) app.UI { return &cell{State: c} })...).Role("row")
}
