package session

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
)

// MaxFile is the largest file or paste that the app reads, in bytes.
const MaxFile = 16 << 20

// MaxEditable is the most text that the paste box shows; a long one would make the page crawl.
const MaxEditable = 64 << 10

// Inbox is text or a file that was brought to the app, and what was understood of it.
type Inbox struct {
	Kind     game.Kind // how to read a plain matrix
	Text     string    // in the paste box
	Name     string    // of the file, if it is one
	Puzzles  []engine.Puzzle
	Problems []engine.Puzzle
	Page     int

	data   []byte
	grades []func() // cancel the ratings of the page on show
}

// Paste reads text, and shows what it holds before anything opens.
type Paste struct{ Text string }

func (a Paste) apply(s *Session) {
	switch {
	case len(a.Text) > MaxFile:
		TooLarge{"The pasted text", len(a.Text)}.apply(s)
	case store.IsBackup(a.Text):
		s.importBackup("The pasted text", a.Text)
	case len(a.Text) > MaxEditable:
		s.read(Inbox{Name: "Pasted text", data: []byte(a.Text)}, false)
	default:
		s.read(Inbox{Text: a.Text, data: []byte(a.Text)}, false)
	}
}

// OpenFile reads a file: a puzzle opens, a collection is listed, and a backup is merged.
type OpenFile struct {
	Name   string
	Data   []byte
	Backup bool // it was picked as one
}

func (a OpenFile) apply(s *Session) {
	if head := a.Data[:min(len(a.Data), 100)]; a.Backup || store.IsBackup(string(head)) {
		s.importBackup(a.Name, string(a.Data))
		return
	}
	s.read(Inbox{Name: a.Name, data: a.Data}, true)
}

// TooLarge says that a file was refused unread.
type TooLarge struct {
	Name  string
	Bytes int
}

func (a TooLarge) apply(s *Session) {
	s.clear()
	s.warn(fmt.Sprintf("%s has %s; the limit is %d MB.", a.Name, Count(a.Bytes, "byte"), MaxFile>>20))
}

// Unreadable says that the browser could not read a file.
type Unreadable struct{ Name, Cause string }

func (a Unreadable) apply(s *Session) {
	s.clear()
	s.warn(a.Name + " cannot be read: " + a.Cause)
}

// ReadAs reads the inbox again as another puzzle type.
type ReadAs struct{ Kind game.Kind }

func (a ReadAs) apply(s *Session) {
	s.Inbox.Kind = a.Kind
	s.read(Inbox{Text: s.Inbox.Text, Name: s.Inbox.Name, data: s.Inbox.data}, false)
}

func (s *Session) read(next Inbox, openIfSingle bool) {
	visit(OpenPage).apply(s)
	s.clear()
	s.Inbox.stopGrading()
	next.Kind = s.Inbox.Kind
	s.Inbox = next
	in := &s.Inbox
	if in.Name == "" && strings.TrimSpace(in.Text) == "" {
		return
	}
	askWithFile(s, "Reading", engine.Read, in.Kind, in.data, func(part []engine.Puzzle) {
		for _, p := range part {
			if p.Problem != "" {
				in.Problems = append(in.Problems, p)
			} else {
				in.Puzzles = append(in.Puzzles, p)
			}
		}
		switch {
		case s.Task != nil: // more parts follow
		case openIfSingle && len(in.Puzzles) == 1 && len(in.Problems) == 0:
			Pick{}.apply(s)
		default:
			TurnInbox{in.Page}.apply(s)
		}
	})
}

func (in *Inbox) stopGrading() {
	// The last is cancelled first, so that the worker does not start on each in turn.
	for i := len(in.grades) - 1; i >= 0; i-- {
		in.grades[i]()
	}
	in.grades = nil
}

// TurnInbox goes to a page of the collection, and rates the puzzles on it.
type TurnInbox struct{ Page int }

func (a TurnInbox) apply(s *Session) {
	in := &s.Inbox
	in.stopGrading()
	s.stopRating()
	in.Page = max(0, min(a.Page, lastPage(len(in.Puzzles))))
	for i, p := range PageOf(in.Puzzles, in.Page) {
		g, err := game.ParseLink(p.Link)
		if err != nil || p.Grade != (engine.Grade{}) {
			continue
		}
		index := in.Page*PageSize + i
		in.grades = append(in.grades, engine.Ask(s.chores, engine.Rate, g.Puzzle().String(), nil, engine.Handler[engine.Grade]{
			Answer: func(grade engine.Grade, _ bool) { in.Puzzles[index].Grade = grade },
		}))
	}
}

// Pick opens one of the inbox's puzzles.
type Pick struct{ Index int }

func (a Pick) apply(s *Session) {
	if a.Index < len(s.Inbox.Puzzles) {
		s.Inbox.stopGrading()
		s.openPuzzle(s.Inbox.Puzzles[a.Index], game.Date{})
	}
}
