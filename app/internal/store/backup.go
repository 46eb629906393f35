package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

const backupFormat = "pencilmark-backup"

type backup struct {
	Format string `json:"format"`
	versioned
	Settings   Settings          `json:"settings"`
	Games      []json.RawMessage `json:"games"`
	Unreadable []string          `json:"unreadable,omitempty"` // damaged and newer records, verbatim
}

// Export returns every game and the settings as one file.
func (s *Store) Export() string {
	b := backup{Format: backupFormat, versioned: versioned{version}}
	b.Settings, _ = s.Settings() // unreadable settings export as the defaults
	for _, g := range s.Library().Games {
		b.Games = append(b.Games, json.RawMessage(s.index[g.ID.key()].text))
	}
	b.Unreadable = s.unreadable()
	return mustEncode(b)
}

// IsBackup reports whether a file's text begins like one that Export wrote.
func IsBackup(text string) bool { return strings.Contains(text[:min(len(text), 100)], backupFormat) }

// Merge is the result of an import.
type Merge struct {
	Added, Advanced, Unchanged int
	Skipped                    []error
}

// Import merges a file that Export wrote, and loses no move of either side: a
// game replaces only one that it continues. Settings are taken if none are stored.
func (s *Store) Import(text string) (Merge, error) {
	var b backup
	err := decodeVersioned(strings.TrimPrefix(text, "\ufeff"), &b, &b.versioned)
	switch {
	case err != nil && (IsBackup(text) || b.Format == backupFormat):
		return Merge{}, locate(err)
	case b.Format != backupFormat:
		return Merge{}, errors.New("it is not a Pencilmark backup")
	}
	var m Merge
	for i, raw := range b.Games {
		if theirs, err := decodeGame("", string(raw)); err != nil {
			m.Skipped = append(m.Skipped, fmt.Errorf("game %d: %w", i+1, err))
		} else {
			s.merge(theirs, &m)
		}
	}
	if _, stored := s.get(settingsKey); !stored {
		s.SaveSettings(b.Settings)
	}
	return m, nil
}

func (s *Store) merge(theirs *Saved, m *Merge) {
	same := func(ours *game.Game) bool { return ours.Daily == theirs.Daily }
	if s.Find(theirs.Puzzle(), func(ours *game.Game) bool { return same(ours) && ours.Continues(theirs.Game) }) != nil {
		m.Unchanged++
		return
	}
	if ours := s.Find(theirs.Puzzle(), func(ours *game.Game) bool { return same(ours) && theirs.Continues(ours) }); ours != nil {
		theirs.ID, theirs.text = ours.ID, ours.text
		m.Advanced++
	} else {
		m.Added++
	}
	s.Save(theirs, theirs.Updated)
}

// locate adds the place to an error in a file's JSON.
func locate(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is damaged at byte %d: %w", syntax.Offset, err)
	}
	return err
}
