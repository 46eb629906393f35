// Package store keeps games and settings in versioned records, on any
// key-value [Storage]. It never overwrites a record that it has not read: one
// that another tab changed, that a newer release wrote, or that is damaged.
package store

import (
	"maps"
	"slices"
)

// Storage is the part of the browser's localStorage that the store needs.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) error
	Delete(key string)
	Keys() []string
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

// Get returns a key's value.
func (m Memory) Get(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

// Set stores a value.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Delete removes a key.
func (m Memory) Delete(key string) { delete(m, key) }

// Keys returns every key.
func (m Memory) Keys() []string { return slices.Collect(maps.Keys(m)) }

// The keys. Other apps may share the origin, so all have one prefix. The
// page's loader reads current, settings and a game's "puzzle" for its first paint.
const (
	gamePrefix    = "pencilmark.game."
	damagedPrefix = "pencilmark.damaged."
	settingsKey   = "pencilmark.settings"
	currentKey    = "pencilmark.current"
)

// Store reads and writes the app's records.
type Store struct {
	shared Storage // seen by every tab, and kept
	tab    Storage // this tab's own, kept across a reload

	// unsaved holds the records that shared had no room for, so that they
	// can still be resumed and exported while the page stays open.
	unsaved Memory
	index   map[string]indexed
}

// New returns a store on the storage that all tabs share and on this tab's own.
func New(shared, tab Storage) *Store {
	return &Store{shared: shared, tab: tab, unsaved: Memory{}, index: map[string]indexed{}}
}

func (s *Store) get(key string) (string, bool) {
	if value, ok := s.unsaved[key]; ok {
		return value, true
	}
	return s.shared.Get(key)
}

func (s *Store) set(key, value string) {
	s.unsaved[key] = value
	s.flush()
}

// flush writes all that is waiting, since a deletion may have made room.
func (s *Store) flush() {
	for key, value := range s.unsaved {
		if s.shared.Set(key, value) == nil {
			delete(s.unsaved, key)
		}
	}
}

// keys returns the keys in use, in order.
func (s *Store) keys() []string {
	keys := append(s.shared.Keys(), s.unsaved.Keys()...)
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Saving reports whether everything written has reached lasting storage.
func (s *Store) Saving() bool { return len(s.unsaved) == 0 }
