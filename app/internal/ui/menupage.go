package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

type menuPage struct {
	app.Compo
	Version string
}

func (m *menuPage) Render() app.UI {
	return div("",
		el("ul", "cards", each(destinations, func(_ int, d destination) app.UI {
			return el("li", "", link(session.Route{Page: d.page}, "card",
				d.icon.draw(), el("span", "", text("strong", "", d.name), text("small", "", d.about))))
		})...),
		text("p", "muted", "Pencilmark "+m.Version+". It works offline, and your games never leave this device."),
	)
}
