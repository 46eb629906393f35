package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

// page frames every screen but the board, with a place for its messages.
type page struct {
	app.Compo
	S state
}

func (p *page) Render() app.UI {
	s, title, task := p.S, pageTitle(p.S.Route.Page), nothing()
	if s.Route.Page == session.LearnPage && s.Learn.Open != nil {
		title = s.Learn.Open.Name
	}
	if s.Task != nil {
		task = progress(s.Task)
	}
	return el("main", "page "+string(s.Route.Page)+"-page",
		div("content", text("h1", "", title).TabIndex(-1), p.content()),
		message("toast", s.Notice, task),
	).TabIndex(0)
}

func (p *page) content() app.UI {
	switch s := p.S; s.Route.Page {
	case session.NewPage:
		return &newPage{S: s}
	case session.DailyPage:
		return &dailyPage{S: s}
	case session.OpenPage:
		return &openPage{S: s}
	case session.LibraryPage:
		return &libraryPage{S: s}
	case session.LearnPage:
		return &learnPage{S: s}
	case session.SharePage:
		return &sharePage{S: s}
	case session.PrintPage:
		return &printPage{S: s}
	case session.SettingsPage:
		return &settingsPage{S: s}
	case session.KeysPage:
		return &keysPage{}
	}
	return &menuPage{Version: p.S.version}
}

func kindChoice(chosen game.Kind, choose func(game.Kind) session.Action) app.UI {
	return choice("Puzzle", game.Kinds(), chosen, game.Kind.Name, choose)
}
