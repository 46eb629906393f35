package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// card is a puzzle in a list: a small board and a few lines, all one button.
type card struct {
	app.Compo
	Line, Values string // as miniature takes them
	Verb, Title  string
	Details      []string
	Action       session.Action
}

func (c *card) Render() app.UI {
	lines := []app.UI{text("strong", "", c.Title)}
	for _, detail := range c.Details {
		lines = append(lines, text("small", "", detail))
	}
	return el("button", "card",
		&miniature{Line: c.Line, Values: c.Values},
		el("span", "", append(lines, text("span", "verb", c.Verb))...),
	).Attr("type", "button").On("click", c.click)
}

func (c *card) click(ctx app.Context, _ app.Event) { send(ctx, c.Action) }
