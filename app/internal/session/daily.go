package session

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Calendar is the archive of daily puzzles on show.
type Calendar struct {
	Kind  game.Kind
	Level level.Level
	Year  int
}

func (s *Session) enterCalendar(year string) {
	s.refreshLibrary()
	s.Calendar.Year = s.Today().Year
	if n, err := strconv.Atoi(year); err == nil {
		Browse{Calendar{s.Calendar.Kind, s.Calendar.Level, n}}.apply(s)
	}
}

// Browse turns the calendar to another type, level or year.
type Browse struct{ Calendar Calendar }

func (a Browse) apply(s *Session) {
	s.clear()
	c := a.Calendar
	if c.Year < game.FirstYear || c.Year > game.LastYear {
		s.warn(fmt.Sprintf("The calendar runs from the year %d to %d.", game.FirstYear, game.LastYear))
		return
	}
	if traits := c.Kind.Traits(); !slices.Contains(traits.Levels(traits.UsualSize), c.Level) {
		c.Level = level.Easy
	}
	s.Calendar = c
	s.Route = Route{DailyPage, strconv.Itoa(c.Year)}
	s.host.Navigate(s.Route.Fragment(), true)
}

// PlayDaily opens a date's puzzle, of the calendar's type and level.
type PlayDaily struct{ Date game.Date }

func (a PlayDaily) apply(s *Session) {
	r := engine.Recipe{Kind: s.Calendar.Kind, Level: s.Calendar.Level, Daily: a.Date}
	ask(s, "Opening the puzzle", engine.Generate, r, func(p engine.Puzzle) { s.openPuzzle(p, a.Date) })
}
