package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/level"
)

// version is the format of every record and of a backup. A change that an
// earlier release would misread needs the next number, a migration where the
// record is decoded, and a fixture in testdata.
const version = 1

// ErrNewer is the error for data that a later release wrote.
var ErrNewer = errors.New("it was saved by a newer version of Pencilmark")

// versioned is all that can be assumed of a record before its version is known.
type versioned struct {
	Version int `json:"version"`
}

// decodeVersioned fills into, whose own version is read back through v.
func decodeVersioned(text string, into any, v *versioned) error {
	err := json.Unmarshal([]byte(text), into)
	if err != nil {
		// A newer format may give a known field another type.
		_ = json.Unmarshal([]byte(text), v)
	}
	switch {
	case v.Version > version:
		return ErrNewer
	case err != nil:
		return err
	case v.Version < 1:
		return errors.New("it has no format version")
	}
	return nil
}

type record struct {
	versioned
	Puzzle  string      `json:"puzzle"`
	Moves   string      `json:"moves,omitempty"`
	Undone  int         `json:"undone,omitempty"`
	Title   string      `json:"title,omitempty"`
	Author  string      `json:"author,omitempty"`
	Level   level.Level `json:"level,omitempty"`
	Rating  float64     `json:"rating,omitempty"`
	Daily   game.Date   `json:"daily,omitzero"`
	Elapsed int64       `json:"elapsed,omitempty"` // milliseconds
	Hints   int         `json:"hints,omitempty"`
	Updated int64       `json:"updated"` // Unix milliseconds
}

// mustEncode marshals one of this package's records, all of which can be.
func mustEncode(record any) string {
	text, err := json.Marshal(record)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func encodeGame(g *game.Game, updated time.Time) string {
	return mustEncode(record{
		versioned: versioned{version},
		Puzzle:    g.Puzzle().String(), Moves: g.History(), Undone: g.Undone(),
		Title: g.Title, Author: g.Author, Level: g.Level, Rating: g.Rating, Daily: g.Daily,
		Elapsed: g.Elapsed.Milliseconds(), Hints: g.Hints, Updated: updated.UnixMilli(),
	})
}

func decodeGame(id ID, text string) (*Saved, error) {
	var r record
	if err := decodeVersioned(text, &r, &r.versioned); err != nil {
		return nil, err
	}
	if r.Level != "" && !slices.Contains(level.All(), r.Level) {
		return nil, fmt.Errorf("%q is no level", r.Level)
	}
	p, err := game.Parse(r.Puzzle)
	if err != nil {
		return nil, err
	}
	g, err := game.Replay(p, game.Info{
		Title: r.Title, Author: r.Author, Level: r.Level, Rating: r.Rating, Daily: r.Daily,
		Elapsed: time.Duration(r.Elapsed) * time.Millisecond, Hints: r.Hints,
	}, r.Moves)
	if err != nil {
		return nil, err
	}
	g.Seek(g.Played() - r.Undone)
	return &Saved{Game: g, ID: id, Updated: time.UnixMilli(r.Updated), text: text}, nil
}
