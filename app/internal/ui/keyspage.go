package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

type keysPage struct{ app.Compo }

func (*keysPage) Render() app.UI {
	rows := [][]string{
		{"Arrows", "Move; with Shift, select several cells"},
		{"1 to 9, A to P", "Enter a digit; with Shift, a note"},
		{"Delete, Backspace, 0", "Erase the digit, then the notes, then the colour"},
		{"Space", "Sudoku: next kind of note. Hitori: shade, circle, clear"},
		{"1, 2", "Hitori: shade, circle"},
		{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
	}
	for _, s := range session.Shortcuts() {
		rows = append(rows, []string{strings.Join(strings.Split(s.Keys, ""), " or "), s.Does})
	}
	rows = append(rows,
		[]string{"Ctrl+V", "Paste a puzzle"},
		[]string{"Escape", "Cancel, close, or select nothing"},
		[]string{"?", "This list"})
	return div("form", table([]string{"Key", "Does"}, rows),
		text("p", "muted", "On a large grid, a letter that is a digit enters that digit; use the other letter. Tab reaches every button."))
}
