package session

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// Page is one of the app's screens.
type Page string

// The pages. Their names appear in URLs.
const (
	BoardPage    Page = ""
	MenuPage     Page = "menu"
	NewPage      Page = "new"
	DailyPage    Page = "daily"
	OpenPage     Page = "open"
	LibraryPage  Page = "library"
	LearnPage    Page = "learn"
	SharePage    Page = "share"
	PrintPage    Page = "print"
	SettingsPage Page = "settings"
	KeysPage     Page = "keys"
)

// Route is a place in the app. It lives in the URL's fragment, so the Back
// button works, and so does any file host.
type Route struct {
	Page Page
	Part string // a lesson, or the calendar's year
}

// Fragment returns the route as a URL's fragment, without the "#".
func (r Route) Fragment() string {
	return "/" + strings.TrimSuffix(string(r.Page)+"/"+r.Part, "/")
}

func parseRoute(fragment string) Route {
	name, part, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
	pages := []Page{MenuPage, NewPage, DailyPage, OpenPage, LibraryPage, LearnPage, SharePage, PrintPage, SettingsPage, KeysPage}
	if !slices.Contains(pages, Page(name)) {
		return Route{}
	}
	return Route{Page(name), part}
}

// Arrive says that the URL's fragment has changed.
type Arrive struct{ Fragment string }

func (a Arrive) apply(s *Session) {
	if !game.IsLink(a.Fragment) {
		s.enter(parseRoute(a.Fragment))
		return
	}
	// The link leaves the URL, or a reload would open it over whatever came next.
	s.host.Navigate(Route{}.Fragment(), true)
	s.enter(Route{})
	g, err := game.ParseLink(a.Fragment)
	if err != nil {
		s.warn("This link cannot be opened: " + err.Error() + ".")
		return
	}
	s.open(g)
}

// Visit goes to a page.
type Visit struct{ Route }

func (a Visit) apply(s *Session) {
	if s.Route != a.Route {
		s.host.Navigate(a.Fragment(), false)
		s.enter(a.Route)
	}
}

func visit(p Page) Visit { return Visit{Route{Page: p}} }

func (s *Session) enter(r Route) {
	s.clear()
	if s.Route.Page == BoardPage && r.Page != BoardPage {
		s.saveDetails()
	}
	s.Route = r
	switch r.Page {
	case NewPage:
		s.prepare()
	case DailyPage:
		s.enterCalendar(r.Part)
	case LibraryPage:
		s.Shelf.Page = 0
		s.refreshLibrary()
	case LearnPage:
		s.enterLearn(r.Part)
	case SharePage:
		s.enterShare()
	case PrintPage:
		s.fillSheets(nil)
	}
}
