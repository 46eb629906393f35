package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// panel draws the session's long message: a hint, a diagnosis, a list.
type panel struct {
	app.Compo
	S        state
	Closable bool

	title string // as last drawn
}

// OnUpdate starts a new message from its top.
func (c *panel) OnUpdate(ctx app.Context) {
	if p := c.S.Panel; p != nil && p.Title != c.title {
		c.title = p.Title
		ctx.Defer(func(app.Context) { c.JSValue().Call("querySelector", ".scroll").Set("scrollTop", 0) })
	}
}

func (c *panel) Render() app.UI {
	p, class, live := c.S.Panel, "panel", "polite"
	if p == nil {
		p, class = &session.Panel{}, "panel closed"
	}
	if p.Quiet {
		live = "off"
	}
	words := append([]app.UI{only(p.Title != "", text("h2", "", p.Title))},
		each(p.Text, func(_ int, t string) app.UI { return text("p", "", t) })...)
	scroll := div("scroll", append([]app.UI{div("prose", words...).Aria("live", live).Aria("atomic", true)}, each(p.Lists, list)...)...)
	task := nothing()
	if c.S.Panel != nil {
		scroll.TabIndex(0).Role("group").Aria("label", p.Title)
		if c.S.Task != nil {
			task = progress(c.S.Task)
		}
	}
	return div(class, scroll, buttons("row actions", p.Offers...), task,
		only(c.Closable && c.S.Panel != nil, &button{Offer: session.Button("", session.Dismiss{}), Class: "quiet close", Icon: closeIcon, Name: "Close"}))
}

func list(_ int, l session.List) app.UI {
	heading := only(l.Heading != "", text("h3", "", l.Heading))
	if !l.Ordered {
		return div("list", heading, buttons("row", l.Offers...))
	}
	return div("list", heading, el("ol", "steps", each(l.Offers, func(_ int, o session.Offer) app.UI {
		return el("li", "", &button{Offer: o, Class: "quiet"})
	})...))
}
