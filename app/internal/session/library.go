package session

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/store"
)

// PageSize is the number of entries that a long list shows at once.
const PageSize = 24

// PageOf returns one page of a list, counted from 0.
func PageOf[T any](list []T, page int) []T {
	return list[min(page*PageSize, len(list)):min((page+1)*PageSize, len(list))]
}

func lastPage(entries int) int { return max(0, entries-1) / PageSize }

// Shelf is the part of the library on show.
type Shelf struct {
	Page    int
	deleted []*store.Saved // the latest last
}

func (s *Session) refreshLibrary() {
	s.Library = s.store.Library()
	s.Shelf.Page = min(s.Shelf.Page, lastPage(len(s.Library.Games)))
}

// TurnShelf goes to a page of the library.
type TurnShelf struct{ Page int }

func (a TurnShelf) apply(s *Session) {
	s.Shelf.Page = max(0, min(a.Page, lastPage(len(s.Library.Games))))
}

// Resume opens a saved game.
type Resume struct{ ID store.ID }

func (a Resume) apply(s *Session) {
	s.saveDetails()
	if err := s.resume(a.ID); err != nil {
		s.warn("That game cannot be opened: " + err.Error() + ".")
		s.refreshLibrary()
		return
	}
	visit(BoardPage).apply(s)
}

// Delete removes a saved game.
type Delete struct{ ID store.ID }

func (a Delete) apply(s *Session) {
	s.clear()
	if g, err := s.store.Load(a.ID); err == nil {
		s.store.Delete(a.ID)
		s.Shelf.deleted = append(s.Shelf.deleted, g)
		s.say("Deleted "+Title(g.Puzzle(), g.Info)+".", Primary("Undo", Undelete{}))
	}
	if a.ID == s.Game.ID {
		s.Game, s.Input = Starter().Game, Input{Colour: 1}
	}
	s.refreshLibrary()
}

// Undelete brings back the game that was last deleted.
type Undelete struct{}

func (Undelete) apply(s *Session) {
	last := len(s.Shelf.deleted) - 1
	if last < 0 {
		return
	}
	g := s.Shelf.deleted[last]
	s.Shelf.deleted = s.Shelf.deleted[:last]
	s.store.Save(g, g.Updated)
	if s.Game.ID == "" && s.store.Current() == g.ID {
		s.show(g)
	}
	s.refreshLibrary()
	s.say("Brought back " + Title(g.Puzzle(), g.Info) + ".")
	if last > 0 {
		s.Notice.Offers = []Offer{Button("Undo another", Undelete{})}
	}
}

// Export downloads the whole library as one file.
type Export struct{}

func (Export) apply(s *Session) {
	s.saveDetails()
	date, _ := s.Today().MarshalText()
	s.host.Download("pencilmark-"+string(date)+".json", "application/json", s.store.Export())
}

func (s *Session) importBackup(name, text string) {
	visit(LibraryPage).apply(s)
	m, err := s.store.Import(text)
	if err != nil {
		s.warn(name + " cannot be imported: " + err.Error() + ".")
		return
	}
	Sync{}.apply(s)
	report := fmt.Sprintf("%s added, %d brought up to date, %d already here.", Count(m.Added, "game"), m.Advanced, m.Unchanged)
	if len(m.Skipped) == 0 {
		s.praise(report)
		return
	}
	var causes []string
	for _, err := range m.Skipped[:min(3, len(m.Skipped))] {
		causes = append(causes, err.Error())
	}
	s.warn(fmt.Sprintf("%s %d skipped: %s.", report, len(m.Skipped), strings.Join(causes, "; ")))
}
