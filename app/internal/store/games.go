package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// ID names a saved game. It is a hash of the puzzle and a copy number, so a
// puzzle's games are found without reading the whole library.
type ID string

func idOf(p game.Puzzle, n int) ID { return ID(hash(p.String()) + "-" + strconv.Itoa(n)) }

func hash(text string) string {
	h := fnv.New64a()
	h.Write([]byte(text))
	return strconv.FormatUint(h.Sum64(), 36)
}

func (id ID) key() string { return gamePrefix + string(id) }

// Saved is a game with its place in the store.
type Saved struct {
	*game.Game
	ID      ID // empty until the first Save
	Updated time.Time
	text    string // the record as this tab last read or wrote it
}

// ErrMissing is the error for a game that is not in the store.
var ErrMissing = errors.New("it is no longer in the library")

// Load reads a game. It sets a damaged record aside.
func (s *Store) Load(id ID) (*Saved, error) {
	text, ok := s.get(id.key())
	if !ok {
		return nil, ErrMissing
	}
	saved, err := decodeGame(id, text)
	if err != nil && !errors.Is(err, ErrNewer) {
		s.setAside(id.key(), text)
		return nil, fmt.Errorf("its record is damaged and was set aside: %w", err)
	}
	return saved, err
}

// setAside moves a record to a key of its own, or leaves it if there is no room.
func (s *Store) setAside(key, text string) {
	if s.shared.Set(damagedPrefix+hash(text), text) == nil {
		s.shared.Delete(key)
	}
}

// maxGap is how many unused copy numbers end a search; deletions leave gaps.
const maxGap = 16

// Find returns the first saved game of a puzzle that matches, or nil.
func (s *Store) Find(p game.Puzzle, match func(*game.Game) bool) *Saved {
	for n, gap := 0, 0; gap < maxGap; n++ {
		saved, err := s.Load(idOf(p, n))
		if errors.Is(err, ErrMissing) {
			gap++
		} else if err == nil && saved.Puzzle().String() == p.String() && match(saved.Game) {
			return saved
		}
	}
	return nil
}

func (s *Store) freeID(p game.Puzzle) ID {
	for n := 0; ; n++ {
		if _, taken := s.get(idOf(p, n).key()); !taken {
			return idOf(p, n)
		}
	}
}

// Stale reports whether another tab has written the game since this one read it.
func (s *Store) Stale(g *Saved) bool {
	text, ok := s.get(g.ID.key())
	return ok && text != g.text
}

// Holds reports whether the game is stored just as this tab left it.
func (s *Store) Holds(g *Saved) bool {
	text, ok := s.get(g.ID.key())
	return ok && text == g.text
}

// Save writes a game. If it is Stale, it becomes a copy with a new ID, so
// that both tabs' moves are kept.
func (s *Store) Save(g *Saved, now time.Time) (forked bool) {
	forked = g.ID != "" && s.Stale(g)
	if forked || g.ID == "" {
		g.ID = s.freeID(g.Puzzle())
	}
	g.Updated, g.text = now, encodeGame(g.Game, now)
	s.set(g.ID.key(), g.text)
	return forked
}

// Delete removes a game. Saving it again brings it back.
func (s *Store) Delete(id ID) {
	s.unsaved.Delete(id.key())
	s.shared.Delete(id.key())
	s.flush()
}

// Current returns the game that this tab last had open, or else any tab.
func (s *Store) Current() ID {
	id, ok := s.tab.Get(currentKey)
	if !ok {
		id, _ = s.shared.Get(currentKey)
	}
	return ID(id)
}

// SetCurrent records the open game. A failure loses no work, and Saving
// already reports storage that is full.
func (s *Store) SetCurrent(id ID) {
	_ = s.tab.Set(currentKey, string(id))
	_ = s.shared.Set(currentKey, string(id))
}
