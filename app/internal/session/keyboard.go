package session

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Keystroke is a key going down, as the browser reports it.
type Keystroke struct {
	Key, Code           string
	Shift, Control, Alt bool // Control stands for Command too
	OnControl           bool // the focus is on a button or a link, which Space and Enter belong to
}

// Shortcut is a letter's or a sign's job on the board.
type Shortcut struct {
	Keys   string // each of these characters does it
	Does   string
	action func(*Session) Action
}

func always(a Action) func(*Session) Action { return func(*Session) Action { return a } }

// Shortcuts returns the single keys. A to P are digits on large grids, so
// every job has a key from outside them.
func Shortcuts() []Shortcut {
	return []Shortcut{
		{"NQ", "Notes on or off", always(ToggleNotes{})},
		{"/", "Next kind of note", always(NextMode{})},
		{"U", "Undo", always(Undo{})},
		{"R", "Redo", always(Redo{})},
		{"HT", "Hint, and again for more", always(Hint{})},
		{"CV", "Check", always(Check{})},
		{"W", "Why not…?", always(AskWhy{})},
		{"X", "Candidates on or off", func(s *Session) Action { return s.Flip(OwnMarks) }},
		{"Y", "Predictions on or off", func(s *Session) Action { return s.Flip(Predictions) }},
		{"Z", "Zoom", always(Zoom{})},
	}
}

// Interpret returns the action for a keystroke, or nil to leave it to the browser.
func (s *Session) Interpret(k Keystroke) Action {
	switch {
	case k.Alt:
		return nil
	case k.Key == "?" && !k.Control:
		return visit(KeysPage)
	case k.Key == "Escape":
		return s.escape()
	case s.Route.Page != BoardPage:
		return nil
	case k.Control:
		return k.history()
	}
	if d, shifted, ok := k.digit(); ok {
		return s.typed(d, shifted)
	}
	if a := s.named(k); a != nil {
		return a
	}
	sign := k.sign()
	if d, ok := solver.ParseDigit(sign); ok && int(d) <= s.Keys() {
		return s.typed(d, k.Shift)
	}
	for _, shortcut := range Shortcuts() {
		if strings.ContainsRune(shortcut.Keys, sign) {
			return shortcut.action(s)
		}
	}
	return nil
}

func (s *Session) escape() Action {
	switch {
	case s.Task != nil:
		return Cancel{}
	case s.Route.Page != BoardPage:
		return visit(BoardPage)
	case s.Panel != nil || s.Notice.Text != "":
		return Dismiss{}
	}
	return Deselect{}
}

func (s *Session) typed(d solver.Digit, shifted bool) Action {
	switch {
	case d != solver.Blank:
		return Key{Value: hint.Value(d), Mark: shifted, Typed: true}
	case s.Drafting():
		return Skip{}
	}
	return Erase{Typed: true}
}

func (s *Session) named(k Keystroke) Action {
	switch k.Key {
	case "ArrowUp":
		return Move{Rows: -1, Extend: k.Shift}
	case "ArrowDown":
		return Move{Rows: 1, Extend: k.Shift}
	case "ArrowLeft":
		return Move{Columns: -1, Extend: k.Shift}
	case "ArrowRight":
		return Move{Columns: 1, Extend: k.Shift}
	case "Delete":
		return Erase{Typed: true}
	case "Backspace":
		return Backspace{}
	case " ", "Enter":
		switch {
		case k.OnControl:
			return nil
		case s.Drafting() && k.Key == " ":
			return Skip{}
		case s.Drafting():
			return FinishDraft{}
		case s.cycles() || s.DigitFirst():
			return Touch{Backwards: k.Shift}
		}
		return NextMode{}
	}
	return nil
}

func (k Keystroke) history() Action {
	switch sign := k.sign(); {
	case sign == 'Y' && !k.Shift, sign == 'Z' && k.Shift:
		return Redo{}
	case sign == 'Z':
		return Undo{}
	}
	return nil
}

// digit goes by the key's place, since what it types depends on the layout.
func (k Keystroke) digit() (d solver.Digit, shifted, ok bool) {
	place, onRow := strings.CutPrefix(k.Code, "Digit")
	place, onPad := strings.CutPrefix(place, "Numpad")
	if !onRow && !onPad || len(place) != 1 {
		return 0, false, false
	}
	d, ok = solver.ParseDigit(rune(place[0]))
	if onPad {
		// Windows reports Shift with the number pad as an arrow key, with Shift up.
		return d, k.Shift || k.Key != place, ok
	}
	// On AZERTY, Shift is how a digit is typed, so there it asks for no mark.
	return d, k.Shift && k.Key != place, ok
}

// sign returns the key's ASCII character in upper case. A letter of another
// script stands for the Latin one in its place.
func (k Keystroke) sign() rune {
	if len(k.Key) == 1 {
		return rune(strings.ToUpper(k.Key)[0])
	}
	if letter, ok := strings.CutPrefix(k.Code, "Key"); ok && len(letter) == 1 {
		return rune(letter[0])
	}
	return 0
}
