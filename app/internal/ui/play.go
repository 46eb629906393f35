package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// play is the main screen: the board, and the dock of controls and messages beside or below it.
type play struct {
	app.Compo
	S state
}

func (p *play) Render() app.UI {
	s := p.S
	shape := s.Game.Puzzle().Shape()
	return el("main", string(classes("play").with(s.Panel != nil, "has-panel")),
		div(string(classes("stage").with(s.Zoomed, "zoomed")), &board{S: s}).On("pointerdown", p.besideBoard),
		div("dock",
			&status{S: s},
			&pad{S: s},
			&toolbar{S: s},
			only(s.HasMarks(), buttons("switches", s.Switches()...)),
			&panel{S: s, Closable: true},
		),
	).Attr("style", shapeStyle(shape)+";--pad-rows:"+strconv.Itoa(padRows(shape.Values)))
}

func (p *play) besideBoard(ctx app.Context, e app.Event) {
	if !p.S.Zoomed && e.Get("target").Equal(ctx.JSSrc()) {
		send(ctx, session.Deselect{})
	}
}
