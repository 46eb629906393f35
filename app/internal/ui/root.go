// Package ui is the go-app component tree. Its components draw a
// session.Session and send it actions; they hold no rules.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/browser"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

// Run takes over the page, and does not return.
func Run(version string) {
	// The app keeps its routes in the fragment, so it is the same at any path.
	app.RouteWithRegexp("", func() app.Composer { return &root{state: state{version: version}} })
	app.RunWhenOnBrowser()
}

// FirstScreen returns the app as it first appears, to be shown while the wasm loads.
func FirstScreen() app.UI { return &root{state: state{Session: session.Starter()}} }

// state is the session as of one change. go-app redraws a component only when
// an exported field differs, and the session changes in place; revision makes
// the difference.
type state struct {
	*session.Session
	revision int
	version  string
}

// root owns the session.
type root struct {
	app.Compo
	state state
	ctx   app.Context
	focus focus
}

const actionName = "act"

// send hands an action to the session.
func send(ctx app.Context, a session.Action) { ctx.NewActionWithValue(actionName, a) }

func (r *root) OnInit() {
	r.state.Session = session.New(browser.Host{Run: r.run}, browser.OpenStore(), browser.Fragment())
}

func (r *root) OnMount(ctx app.Context) {
	r.ctx = ctx
	ctx.Handle(actionName, func(_ app.Context, a app.Action) {
		r.state.Do(a.Value.(session.Action))
		r.changed()
	})
	r.listen()
	r.afterDraw(ctx)
	browser.Ready(func() { r.do(session.UpdateFound{}) })
	r.do(session.Live{})
}

// run changes the session from outside a component.
func (r *root) run(change func()) {
	r.ctx.Dispatch(func(app.Context) {
		change()
		r.changed()
	})
}

func (r *root) do(a session.Action) { r.run(func() { r.state.Do(a) }) }

func (r *root) changed() {
	r.state.revision++
	if !r.focus.pending {
		r.focus.pending = true
		r.ctx.Defer(r.afterDraw)
	}
}

// afterDraw updates what lies outside the component tree.
func (r *root) afterDraw(app.Context) {
	s, document := r.state, app.Window().Get("document")
	document.Get("documentElement").Get("dataset").Set("theme", string(s.Settings.Theme))
	title := "Pencilmark"
	if s.Route.Page != session.BoardPage {
		title = pageTitle(s.Route.Page) + " · " + title
	}
	if document.Get("title").String() != title {
		document.Set("title", title)
	}
	r.focus.follow(s)
}

func (r *root) Render() app.UI {
	if r.state.Route.Page == session.BoardPage {
		return div("app", &header{S: r.state}, &play{S: r.state})
	}
	return div("app", &header{S: r.state}, &page{S: r.state})
}
