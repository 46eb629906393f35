package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// header names the game and leads to the other pages.
type header struct {
	app.Compo
	S state
}

func (h *header) Render() app.UI {
	s := h.S
	return el("header", "top",
		h.lead(),
		div("alert", only(!s.Saving(), text("span", "", "Not being saved: storage is full or blocked."))).Role("alert"),
		only(s.UpdateReady, &button{Offer: session.Primary("Update", session.Update{}), Name: "Update to the new version"}),
		only(s.Route.Page == session.BoardPage && !s.Settings.HideTimer && !s.Drafting(), &timer{S: s}),
		&navigation{Page: s.Route.Page},
	)
}

func (h *header) lead() app.UI {
	s := h.S
	if s.Route.Page != session.BoardPage {
		return div("lead", link(session.Route{}, "button quiet", backIcon.draw(), text("span", "", "Board")))
	}
	detail := session.Title(s.Game.Puzzle(), s.Game.Info)
	if s.Game.Level != "" {
		detail = session.Difficulty(s.Game.Level, s.Game.Rating) + " · " + detail
	}
	return div("lead brand", text("h1", "", "Pencilmark"), text("p", "", detail))
}

func link(r session.Route, class string, children ...app.UI) app.HTMLElem {
	return el("a", class, children...).Attr("href", "#"+r.Fragment())
}
