package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/browser"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

const textFields = "textarea, select, input:not([type=file])"

// listen turns the events that belong to no one component into actions.
func (r *root) listen() {
	window := app.Window()
	document := window.Get("document")
	on := func(target app.Value, event string, action func(app.Event) session.Action) {
		browser.Listen(target, event, func(e app.Event) {
			if a := action(e); a != nil {
				r.do(a)
			}
		})
	}

	// go-app's own navigation scrolls to the fragment and panics on a malformed one.
	window.Set("onclick", nil)
	window.Set("onpopstate", nil)
	on(window, "popstate", func(app.Event) session.Action { return session.Arrive{Fragment: browser.Fragment()} })

	on(document, "keydown", r.keyDown)
	on(document, "focusin", r.focus.arrived)
	on(document, "pointerup", func(e app.Event) session.Action {
		return r.release(session.Release{Backwards: e.Get("button").Int() == secondaryButton})
	})
	on(document, "pointercancel", func(app.Event) session.Action { return r.release(session.Release{Cancelled: true}) })

	on(window, "storage", func(app.Event) session.Action { return session.Sync{} })
	on(window, "pagehide", func(app.Event) session.Action { return session.SetHidden{Hidden: true} })
	visibility := func(app.Event) session.Action { return session.SetHidden{Hidden: document.Get("hidden").Bool()} }
	on(document, "visibilitychange", visibility)
	on(window, "pageshow", visibility)
	r.do(visibility(app.Event{}))

	on(document, "paste", func(e app.Event) session.Action {
		if _, typing := browser.Closest(e, "input"); typing {
			return nil
		}
		return r.receive(e, e.Get("clipboardData"))
	})
	on(document, "drop", func(e app.Event) session.Action { return r.receive(e, e.Get("dataTransfer")) })
	browser.Listen(document, "dragover", app.Event.PreventDefault)
}

func (r *root) release(a session.Release) session.Action {
	if !r.state.Input.Pressing() {
		return nil
	}
	return a
}

func (r *root) keyDown(e app.Event) session.Action {
	if _, typing := browser.Closest(e, textFields); typing || e.Get("defaultPrevented").Truthy() {
		return nil
	}
	_, onControl := browser.Closest(e, "button, a, input")
	a := r.state.Interpret(session.Keystroke{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
		Control:   e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
		OnControl: onControl,
	})
	if a != nil {
		e.PreventDefault()
	}
	return a
}

// receive takes a paste or a drop, of a file or of text.
func (r *root) receive(e app.Event, transfer app.Value) session.Action {
	if !transfer.Truthy() {
		return nil
	}
	// A spreadsheet puts a picture of the cells beside their text, so a paste prefers the text.
	text := transfer.Call("getData", "text/plain").String()
	if files := transfer.Get("files"); files.Length() > 0 && (text == "" || e.Get("type").String() == "drop") {
		e.PreventDefault()
		openFile(files.Index(0), false, r.do)
		return nil
	}
	if _, editing := browser.Closest(e, "#"+pasteBoxID); text == "" || editing && len(text) <= session.MaxEditable {
		return nil
	}
	e.PreventDefault()
	return session.Paste{Text: text}
}

func openFile(file app.Value, backup bool, do func(session.Action)) {
	name := file.Get("name").String()
	if size := file.Get("size").Int(); size > session.MaxFile {
		do(session.TooLarge{Name: name, Bytes: size})
		return
	}
	browser.ReadFile(file, func(data []byte, cause string) {
		if data == nil {
			do(session.Unreadable{Name: name, Cause: cause})
		} else {
			do(session.OpenFile{Name: name, Data: data, Backup: backup})
		}
	})
}
