package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// status is the line under the board. Its box never changes size, so nothing moves when it speaks.
type status struct {
	app.Compo
	S state
}

func (c *status) Render() app.UI {
	s := c.S
	notice := s.Status()
	switch {
	case s.Task != nil && s.Panel == nil:
		return message("status", session.Notice{}, progress(s.Task))
	case s.Input.Mode != session.Placing && s.Notice.Text == "" && !s.Game.Outcome().Finished():
		return message("status", session.Notice{}, c.modes())
	}
	return message("status", notice, nothing())
}

// message is a notice with its live region, which must outlast any one notice to be heard.
func message(class string, n session.Notice, extra app.UI) app.UI {
	spoken, idle := n.Text, ""
	if n.Idle {
		spoken, idle = idle, spoken
	}
	return div(string(classes(class).with(true, string(n.Tone)).with(n.Text == "", "silent")),
		el("p", "words", text("span", "", spoken).Role("status"), text("span", "idle", idle)),
		buttons("row", n.Offers...),
		extra,
	)
}

var modeNames = map[session.Mode]string{
	session.Striking: "Strike", session.Cornering: "Corner", session.Centring: "Centre",
	session.Painting: "Colour", session.Tinting: "Tint",
}

func (c *status) modes() app.UI {
	in := c.S.Input
	modes := each(c.S.NoteModes(), func(_ int, m session.Mode) app.UI {
		return &button{Offer: session.Toggle(modeNames[m], session.SetMode{Mode: m}, m == in.Mode)}
	})
	if in.Mode == session.Tinting {
		colour := colourNames[in.Colour]
		modes = append(modes, &button{Offer: session.Button("", session.NextColour{}), Class: colour, Icon: forwardIcon, Name: "Tint is " + colour + ". Next colour"})
	}
	return div("modes", modes...).Role("group").Aria("label", "Kind of note")
}

// progress shows a task, and the way to stop it.
func progress(t *session.Task) app.UI {
	bar := el("progress", "").Aria("label", t.Doing)
	words := t.Doing + "…"
	if t.Total > 0 {
		bar.Attr("max", t.Total).Attr("value", t.Done)
	} else if t.Done > 0 {
		words += " " + session.Grouped(t.Done)
	}
	return div("task", div("", text("span", "", words), bar), &button{Offer: session.Button("Cancel", session.Cancel{})})
}
