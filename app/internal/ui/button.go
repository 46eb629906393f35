package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// button sends its offer's action. The action is a field and not a closure,
// since go-app compares handlers by code pointer and would keep a stale one.
type button struct {
	app.Compo
	Offer session.Offer
	Class string
	Icon  icon
	Name  string // for a screen reader, where the label is missing or not enough
}

func (b *button) Render() app.UI {
	o := b.Offer
	e := el("button", string(classes("button").with(true, b.Class).with(o.Primary, "primary")),
		b.Icon.draw(), only(o.Label != "", text("span", "", o.Label))).
		Attr("type", "button").Aria("label", b.Name).On("click", b.click)
	if o.Toggle {
		e.Aria("pressed", o.On)
	}
	if o.Action == nil {
		e.Aria("disabled", true) // unlike "disabled", this keeps the focus where it is
	}
	return e
}

func (b *button) click(ctx app.Context, _ app.Event) {
	if b.Offer.Action != nil {
		send(ctx, b.Offer.Action)
	}
}

func buttons(class string, offers ...session.Offer) app.HTMLElem {
	return div(class, each(offers, func(_ int, o session.Offer) app.UI { return &button{Offer: o} })...)
}

// choice is a labelled row of buttons, of which one is pressed.
func choice[T comparable](label string, options []T, chosen T, name func(T) string, choose func(T) session.Action) app.UI {
	offers := make([]session.Offer, len(options))
	for i, option := range options {
		offers[i] = session.Toggle(name(option), choose(option), option == chosen)
	}
	return div("field", text("span", "label", label), buttons("row", offers...)).Role("group").Aria("label", label)
}

// pager steps through a long list.
func pager(page, entries int, turn func(page int) session.Action) app.UI {
	first, last := page*session.PageSize+1, min((page+1)*session.PageSize, entries)
	return only(entries > session.PageSize, div("row pager",
		&button{Offer: session.Button("", turn(page-1)).When(page > 0), Icon: backIcon, Name: "Previous page"},
		text("span", "", session.Grouped(first)+" to "+session.Grouped(last)+" of "+session.Grouped(entries)),
		&button{Offer: session.Button("", turn(page+1)).When(last < entries), Icon: forwardIcon, Name: "Next page"},
	))
}
