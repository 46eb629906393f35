package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/browser"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
)

// focus keeps the keyboard's focus where the session's attention is.
type focus struct {
	pending bool // a draw is on its way
	moving  bool // the focus event under way is our own doing

	started  bool
	route    session.Route
	cursor   solver.Cell
	selected bool
	zoomed   bool
}

func (f *focus) follow(s state) {
	was := *f
	*f = focus{started: true, route: s.Route, cursor: s.Input.Cursor, selected: len(s.Input.Selected) > 0, zoomed: s.Zoomed}
	if !was.started {
		return
	}
	document := app.Window().Get("document")
	lost := document.Get("activeElement").Equal(document.Get("body"))
	turned := f.route.Page != was.route.Page || f.route.Page == session.LearnPage && f.route != was.route
	switch {
	case f.route.Page != session.BoardPage:
		if turned {
			document.Call("querySelector", "main").Set("scrollTop", 0)
			f.moveTo("h1")
		}
	case turned, f.selected && (lost || !was.selected || f.cursor != was.cursor || f.zoomed != was.zoomed):
		// Focusing forces a layout, which costs nothing where one is due anyway.
		browser.BeforePaint(func() { f.moveTo(".cell[tabindex='0']") })
	}
}

func (f *focus) moveTo(selector string) {
	if target := app.Window().Get("document").Call("querySelector", selector); target.Truthy() {
		f.moving = true
		// Only a zoomed board has anywhere to scroll to.
		target.Call("focus", map[string]any{"preventScroll": !f.zoomed})
		f.moving = false
	}
}

// arrived selects a cell that Tab or a screen reader has reached.
func (f *focus) arrived(e app.Event) session.Action {
	if cell, ok := cellOf(e); ok && !f.moving {
		return session.Focus{Cell: cell}
	}
	return nil
}
