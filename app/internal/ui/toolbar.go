package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// toolbar is the few buttons that are always at hand.
type toolbar struct {
	app.Compo
	S state
}

func (t *toolbar) Render() app.UI {
	s := t.S
	tool := func(i icon, o session.Offer) app.UI { return &button{Offer: o, Class: "tool", Icon: i} }
	return div("toolbar",
		tool(undoIcon, session.Button("Undo", session.Undo{}).When(s.Game.Played() > 0)),
		tool(redoIcon, session.Button("Redo", session.Redo{}).When(s.Game.Undone() > 0)),
		tool(pencilIcon, session.Toggle("Notes", session.ToggleNotes{}, s.Input.Mode != session.Placing).When(!s.Drafting())),
		tool(hintIcon, session.Button("Hint", session.Hint{})),
		tool(checkIcon, session.Button("Check", session.Check{})),
		tool(solveIcon, session.Button("Solve", session.Solve{})),
		tool(moreIcon, session.Toggle("More", session.ToggleTools{}, s.ToolsOpen())),
	).Role("group").Aria("label", "Tools")
}
