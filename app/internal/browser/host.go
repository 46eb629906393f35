// Package browser adapts the browser's APIs to the interfaces of packages
// session, store and engine. With the loader in web/static, it is all of the
// app that speaks to JavaScript, apart from drawing.
package browser

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/engine"
)

// Host implements session.Host.
type Host struct {
	// Run queues f on the goroutine that owns the session, and draws the result.
	Run func(f func())
}

// loader is the object that web/static/loader.js leaves for the app.
func loader() app.Value { return app.Window().Get("pencilmark") }

func location() app.Value { return app.Window().Get("location") }

// Fragment returns the URL's fragment, without the "#".
func Fragment() string { return strings.TrimPrefix(location().Get("hash").String(), "#") }

// Now returns the time.
func (Host) Now() time.Time { return time.Now() }

// Seed returns a random number other than 0.
func (Host) Seed() uint64 { return rand.Uint64() | 1 }

// After calls f later.
func (h Host) After(d time.Duration, f func()) { time.AfterFunc(d, func() { h.Run(f) }) }

// Address returns the app's URL without a query or a fragment.
func (Host) Address() string {
	return location().Get("origin").String() + location().Get("pathname").String()
}

// Navigate sets the URL's fragment.
func (Host) Navigate(fragment string, replace bool) {
	method := "pushState"
	if replace {
		method = "replaceState"
	}
	app.Window().Get("history").Call(method, nil, "", "#"+fragment)
}

// Copy puts text on the clipboard, which a browser allows only on a secure origin.
func (h Host) Copy(text string, done func(ok bool)) {
	clipboard := app.Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { h.Run(func() { done(ok) }) })
}

// Download saves text as a file.
func (Host) Download(name, mime, text string) {
	urls := app.Window().Get("URL")
	url := urls.Call("createObjectURL", app.Window().Get("Blob").New([]any{text}, map[string]any{"type": mime}))
	link := app.Window().Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) })
}

// Print opens the print dialog. It waits for a later task, since the dialog blocks.
func (Host) Print() {
	app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window()))
}

// Update reloads the page into the release that is waiting.
func (Host) Update() { loader().Call("update") }

// Ready tells the loader that the app is live, and has it call updateFound when a new release waits.
func Ready(updateFound func()) {
	loader().Call("ready", app.FuncOf(func(app.Value, []app.Value) any {
		updateFound()
		return nil
	}))
}

// Spawn starts a worker.
func (h Host) Spawn(reply func(engine.Reply)) engine.Worker {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		r := engine.Reply{Kind: engine.ReplyKind(args[0].String()), Body: args[1].String()}
		h.Run(func() { reply(r) })
		return nil
	})
	return &worker{loader().Call("spawn", listener), listener}
}

type worker struct {
	handle   app.Value
	listener app.Func
}

func (w *worker) Post(r engine.Request) {
	file := app.Window().Get("Uint8Array").New(len(r.File))
	app.CopyBytesToJS(file, r.File)
	w.handle.Call("post", r.Call, r.Body, file)
}

func (w *worker) Stop() {
	w.handle.Call("stop")
	w.listener.Release()
}
