package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Summary is what a list shows of a saved game.
type Summary struct {
	game.Info
	ID      ID
	Puzzle  game.Puzzle
	Values  []hint.Value
	Outcome game.Outcome
	Updated time.Time
}

// indexed spares decoding a record that has not changed since the last listing.
type indexed struct {
	text    string
	summary Summary
}

// Library is every saved game, the latest first, and a count of those that cannot be opened.
type Library struct {
	Games   []Summary
	Damaged int // set aside
	Newer   int // left untouched
}

// Library lists the saved games.
func (s *Store) Library() Library {
	var lib Library
	index := make(map[string]indexed, len(s.index))
	for _, key := range s.keys() {
		id, ok := strings.CutPrefix(key, gamePrefix)
		if !ok {
			continue
		}
		entry, known := s.index[key]
		if text, _ := s.get(key); !known || text != entry.text {
			g, err := s.Load(ID(id))
			if err != nil {
				if errors.Is(err, ErrNewer) {
					lib.Newer++
				}
				continue
			}
			entry = indexed{g.text, Summary{g.Info, g.ID, g.Puzzle(), g.Board().Values(), g.Outcome(), g.Updated}}
		}
		index[key] = entry
		lib.Games = append(lib.Games, entry.summary)
	}
	s.index = index
	lib.Damaged = len(s.unreadable()) - lib.Newer
	slices.SortStableFunc(lib.Games, func(a, b Summary) int { return b.Updated.Compare(a.Updated) })
	return lib
}

// unreadable returns the records that the last listing could not open.
func (s *Store) unreadable() []string {
	var texts []string
	for _, key := range s.keys() {
		_, listed := s.index[key]
		if strings.HasPrefix(key, damagedPrefix) || strings.HasPrefix(key, gamePrefix) && !listed {
			text, _ := s.get(key)
			texts = append(texts, text)
		}
	}
	return texts
}

// Tally is the player's record at one level. Times are of games solved without the solver.
type Tally struct {
	Played, Solved int
	Best, Mean     time.Duration
}

// Tally sums up the games of one type and level.
func (l Library) Tally(kind game.Kind, lvl level.Level) Tally {
	var t Tally
	var total time.Duration
	for _, g := range l.Games {
		if g.Level != lvl || g.Puzzle.Kind() != kind || g.Outcome == game.Untouched {
			continue
		}
		t.Played++
		if g.Outcome == game.Solved {
			t.Solved++
			total += g.Elapsed
			t.Mean = total / time.Duration(t.Solved)
			if t.Solved == 1 || g.Elapsed < t.Best {
				t.Best = g.Elapsed
			}
		}
	}
	return t
}

// Days returns the best outcome of each date's daily puzzles of a type, at any level.
func (l Library) Days(kind game.Kind) map[game.Date]game.Outcome {
	days := map[game.Date]game.Outcome{}
	for _, g := range l.Games {
		if !g.Daily.IsZero() && g.Puzzle.Kind() == kind {
			days[g.Daily] = max(days[g.Daily], g.Outcome)
		}
	}
	return days
}

// Streak counts the solved days in a row up to today. Today does not break it while it is still open.
func Streak(days map[game.Date]game.Outcome, today game.Date) int {
	day, n := today, 0
	if days[day] != game.Solved {
		day = day.Plus(-1)
	}
	for ; days[day] == game.Solved; day = day.Plus(-1) {
		n++
	}
	return n
}
