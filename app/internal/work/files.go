package work

import (
	"bytes"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/format"
)

// batch is how many puzzles the page decodes at a time, well within a frame or two.
const batch = 500

func read(j *job, name game.Kind) ([]engine.Puzzle, error) {
	if p, ok := readLink(j.file); ok {
		return []engine.Puzzle{p}, nil
	}
	var puzzles []engine.Puzzle
	for entry, err := range format.Read(bytes.NewReader(j.file), format.Game(name)) {
		p := engine.Puzzle{Title: entry.Title, Author: entry.Author, Line: entry.Line}
		if err == nil {
			p.Link, err = linkOf(entry)
		}
		if err != nil {
			p.Problem = err.Error()
		}
		if puzzles = append(puzzles, p); len(puzzles) == batch {
			send(j, engine.Part, puzzles)
			puzzles = nil
		}
	}
	return puzzles, nil
}

// readLink reads one of the app's own links with its notes, which package format passes over.
func readLink(text []byte) (engine.Puzzle, bool) {
	_, fragment, _ := bytes.Cut(bytes.TrimSpace(text), []byte("#"))
	if !bytes.HasPrefix(fragment, []byte("p=")) || bytes.ContainsAny(bytes.TrimSpace(text), " \t\r\n") {
		return engine.Puzzle{}, false
	}
	g, err := game.ParseLink(string(fragment))
	if err != nil {
		return engine.Puzzle{}, false
	}
	return engine.Puzzle{Link: g.Link(true), Line: 1}, true
}

func linkOf(e format.Entry) (string, error) {
	k, err := kindOf(game.Kind(e.Game()))
	if err != nil {
		return "", err
	}
	g, err := gameAt(e.String(), func(start game.Board) game.Board { return k.fromEntry(e, start) })
	if err != nil {
		return "", err
	}
	return g.Link(g.Played() > 0), nil
}

func forms(_ *job, name game.Kind) ([]engine.Form, error) {
	var forms []engine.Form
	for _, f := range format.Forms(format.Game(name)) {
		forms = append(forms, engine.Form(f))
	}
	return forms, nil
}

func write(_ *job, m engine.Manuscript) (string, error) {
	g, err := game.ParseLink(m.Puzzle.Link)
	if err != nil {
		return "", err
	}
	p, err := parse(g.Puzzle().String())
	if err != nil {
		return "", err
	}
	entry := p.toEntry(g, m.CentreMarks)
	entry.Title, entry.Author = m.Puzzle.Title, m.Puzzle.Author
	var text strings.Builder
	err = format.Write(&text, m.Form, entry)
	return text.String(), err
}
