package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
)

// draftForm picks the size of a board to type a puzzle into.
type draftForm struct {
	app.Compo
	Kind game.Kind

	columns, rows int // as typed, or 0
}

func (f *draftForm) Render() app.UI {
	traits := f.Kind.Traits()
	if !traits.Rectangular {
		var offers []session.Offer
		for _, size := range traits.Sizes {
			o := session.Button(square(size), session.StartDraft{Kind: f.Kind, Columns: size, Rows: size})
			o.Primary = size == traits.UsualSize
			offers = append(offers, o)
		}
		return buttons("row", offers...)
	}
	draft := f.draft()
	return div("row spaced",
		numberField("Columns", strconv.Itoa(draft.Columns), 2, solver.MaxSize, f.setColumns),
		numberField("Rows", strconv.Itoa(draft.Rows), 2, solver.MaxSize, f.setRows),
		text("button", "button primary", "Type it in").Attr("type", "button").On("click", f.start),
	)
}

func (f *draftForm) draft() session.StartDraft {
	usual := f.Kind.Traits().UsualSize
	return session.StartDraft{Kind: f.Kind, Columns: cmp.Or(f.columns, usual), Rows: cmp.Or(f.rows, usual)}
}

func (f *draftForm) setColumns(ctx app.Context, _ app.Event) { f.columns = numberIn(ctx) }
func (f *draftForm) setRows(ctx app.Context, _ app.Event)    { f.rows = numberIn(ctx) }
func (f *draftForm) start(ctx app.Context, _ app.Event)      { send(ctx, f.draft()) }
