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

	// The cells as last drawn. An unchanged cell or row keeps its pointer, which
	// go-app compares at once where it would walk the value by reflection.
	rows [][]*cellState
}

const secondaryButton = 2

func shapeStyle(s game.Shape) string {
	return "--columns:" + strconv.Itoa(s.Columns) + ";--rows:" + strconv.Itoa(s.Rows)
}

func (b *board) update(view session.BoardView) {
	shape := view.Puzzle.Shape()
	if len(b.rows) != shape.Rows || len(b.rows[0]) != shape.Columns {
		b.rows = slices.Collect(slices.Chunk(make([]*cellState, shape.Cells()), shape.Columns))
	}
	for r, drawn := range b.rows {
		var changed []*cellState
		for c, old := range drawn {
			if next := newCellState(view.Puzzle, shape, view.Cells[r*shape.Columns+c]); old == nil || *old != next {
				if changed == nil {
					changed = slices.Clone(drawn)
					b.rows[r] = changed
				}
				changed[c] = new(next)
			}
		}
	}
}

func (b *board) Render() app.UI {
	view := b.S.View()
	p, shape := view.Puzzle, view.Puzzle.Shape()
	b.update(view)
	rows := each(b.rows, func(_ int, cells []*cellState) app.UI { return &row{Cells: cells} })
	grid := div(string(classes("grid").with(true, string(p.Kind())).with(game.IsDraft(p), "draft")), rows...).
		Role("grid").Aria("label", p.Kind().Name()+" board").
		DataSet("box-columns", shape.BoxColumns).DataSet("box-rows", shape.BoxRows)
	if b.S.Route.Page == session.BoardPage {
		grid.Aria("multiselectable", true).
			On("pointerdown", b.press).On("pointerover", b.drag).On("click", b.click).
			On("mousedown", keepDefaultOff).On("contextmenu", keepDefaultOff)
	} else {
		grid.Aria("readonly", true)
	}
	return div(string(classes("board").with(shape.Columns > maxFixedMarks, "large").with(view.Solved, "solved")), grid, highlights(view), arrows(view), rulers(shape)).Attr("style", shapeStyle(shape))
}

// keepDefaultOff stops the browser moving the focus or opening its menu; the session's cursor leads instead.
func keepDefaultOff(ctx app.Context, e app.Event) {
	e.PreventDefault()
	ctx.PreventUpdate()
}

func cellOf(e app.Event) (solver.Cell, bool) {
	n, ok := browser.DataNumber(e, ".play .cell", "cell")
	return solver.Cell(n), ok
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
