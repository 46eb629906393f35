package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

// padRows returns how many rows hold the keys and Erase, at seven 44 px keys to a 360 px screen.
func padRows(values int) int { return max(2, (values+1+6)/7) }

// pad is the keys for the values. For a selected cell it shows the candidates large.
type pad struct {
	app.Compo
	S state
}

func (p *pad) Render() app.UI {
	s := p.S
	puzzle := s.Game.Puzzle()
	keys := each(s.Pad(), func(_ int, k session.PadKey) app.UI {
		drawn := &key{Key: k, Label: puzzle.Kind().Traits().Symbol(int(k.Value)), Toggle: s.DigitFirst()}
		if s.Input.Mode == session.Painting {
			drawn.Label, drawn.Class = game.Capital(colourNames[k.Value]), "word "+colourClass(game.Colour(k.Value))
		} else if state, ok := game.StateOf(puzzle, k.Value); ok {
			drawn.Label, drawn.Class = game.Capital(state.Verb), "word "+state.Verb
		}
		return drawn
	})
	erase := session.Offer{Action: session.Erase{}, Toggle: s.Input.Eraser, On: s.Input.Eraser}
	keys = append(keys, &button{Offer: erase, Class: "key", Icon: eraseIcon, Name: "Erase"})

	columns := len(keys)
	if rows := padRows(puzzle.Shape().Values); columns > 5 {
		columns = (columns + rows - 1) / rows
	}
	return div(string(classes("pad").with(s.Input.Mode != session.Placing, "noting")), keys...).
		Attr("style", "--keys:"+strconv.Itoa(columns)).Role("group").Aria("label", "Pad")
}

// key is one value on the pad.
type key struct {
	app.Compo
	Key    session.PadKey
	Label  string
	Class  string
	Toggle bool
}

func (k *key) Render() app.UI {
	v, left, description := k.Key, "", ""
	if v.Left >= 0 {
		left = strconv.Itoa(v.Left)
		description = left + " left"
	}
	if v.Candidate {
		description = "candidate, " + description
	}
	class := classes("button key").with(true, k.Class).with(v.Candidate, "candidate").with(v.Excluded || v.Left == 0, "excluded").with(v.Held, "held")
	e := text("button", string(class), k.Label).Attr("type", "button").Attr("aria-label", k.Label).
		Attr("aria-description", description).Attr("data-left", left).On("click", k.click)
	if k.Toggle {
		e.Aria("pressed", v.Held)
	}
	return e
}

func (k *key) click(ctx app.Context, e app.Event) {
	send(ctx, session.Key{Value: k.Key.Value, Mark: e.Get("shiftKey").Truthy()})
}
