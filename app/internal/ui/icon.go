package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// icon is the path of a line drawing on a 24 by 24 grid.
type icon string

const (
	undoIcon     icon = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
	redoIcon     icon = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3"
	pencilIcon   icon = "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4"
	hintIcon     icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4"
	checkIcon    icon = "m4 13 5 5L20 6"
	solveIcon    icon = "M4 20 14 10M16 3v3m5 2h-3m2-4-1.5 1.5M11 5l1.5 1.5M19 13l-1.5-1.5"
	moreIcon     icon = "M4 12h1.5m5.75 0h1.5m5.75 0H20"
	eraseIcon    icon = "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6"
	closeIcon    icon = "m6 6 12 12m0-12L6 18"
	backIcon     icon = "m14 5-7 7 7 7"
	forwardIcon  icon = "m10 5 7 7-7 7"
	menuIcon     icon = "M4 6h16M4 12h16M4 18h16"
	plusIcon     icon = "M12 5v14M5 12h14"
	calendarIcon icon = "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5"
	openIcon     icon = "M3 5h7l2 3h9v11H3z"
	libraryIcon  icon = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z"
	bookIcon     icon = "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13"
	shareIcon    icon = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8"
	printIcon    icon = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"
	slidersIcon  icon = "M4 7h16M4 17h16M9 4v6m6 4v6"
	keyboardIcon icon = "M2 6h20v12H2zm5 4h.1m4.9 0h.1m4.9 0h.1M8 14h8"
	binIcon      icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
)

func (i icon) draw() app.UI {
	if i == "" {
		return nothing()
	}
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}
