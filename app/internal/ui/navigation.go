package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// destination is a page as the menus show it.
type destination struct {
	page        session.Page
	icon        icon
	short, name string // in the header, if it is there, and as a title
	about       string
}

var destinations = []destination{
	{session.NewPage, plusIcon, "New", "New puzzle", "Sudoku or Hitori, at any size and level"},
	{session.DailyPage, calendarIcon, "Daily", "Daily puzzles", "Today's, and every other day's"},
	{session.OpenPage, openIcon, "Open", "Open a puzzle", "Type it in, paste it, or pick a file"},
	{session.LibraryPage, libraryIcon, "Library", "Library", "Saved games, statistics and backups"},
	{session.LearnPage, bookIcon, "Learn", "Learn", "Every technique, with examples and practice"},
	{session.SharePage, shareIcon, "", "Share", "A link, a QR code or a file"},
	{session.PrintPage, printIcon, "", "Print", "One to six puzzles a page"},
	{session.SettingsPage, slidersIcon, "", "Settings", "How you play, and how it looks"},
	{session.KeysPage, keyboardIcon, "", "Keys", "Play without a mouse"},
}

func pageTitle(p session.Page) string {
	for _, d := range destinations {
		if d.page == p {
			return d.name
		}
	}
	return "Menu"
}

// navigation is the header's links. A narrow screen shows only the first and the menu.
type navigation struct {
	app.Compo
	Page session.Page
}

func (n *navigation) Render() app.UI {
	var links []app.UI
	add := func(p session.Page, i icon, label string) {
		a := link(session.Route{Page: p}, "button quiet", i.draw(), text("span", "", label))
		if p == n.Page {
			a.Aria("current", "page")
		}
		links = append(links, a)
	}
	for _, d := range destinations {
		if d.short != "" {
			add(d.page, d.icon, d.short)
		}
	}
	add(session.MenuPage, menuIcon, "Menu")
	return el("nav", "", links...).Aria("label", "Pages")
}
