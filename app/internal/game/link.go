package game

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// maxLink is the limit on one puzzle's text, in bytes.
const maxLink = 1 << 20

// Link returns the URL fragment, without its "#", that opens the puzzle and
// perhaps the present position: "p=<line>" or "p=<line>&s=<Position>".
// A blank is written 0, since messengers cut the dots off a link's end.
func (g *Game) Link(withPosition bool) string {
	link := "p=" + strings.ReplaceAll(g.puzzle.String(), ".", "0")
	if !withPosition {
		return link
	}
	if position := g.Position(); position != "" {
		link += "&s=" + position
	}
	return link
}

// IsLink reports whether a URL fragment asks for a puzzle.
func IsLink(fragment string) bool { return strings.HasPrefix(fragment, "p=") }

// ParseLink is the inverse of Game.Link. It passes over parameters that it
// does not know, since messengers add their own.
func ParseLink(fragment string) (*Game, error) {
	if len(fragment) > maxLink {
		return nil, errors.New("it is longer than 1 MB")
	}
	query, err := url.ParseQuery(fragment)
	if err != nil {
		return nil, err
	}
	p, err := Parse(strings.TrimSpace(query.Get("p")))
	if err != nil {
		return nil, err
	}
	g, err := Replay(p, Info{}, query.Get("s"))
	if err != nil {
		return nil, fmt.Errorf("its position cannot be read (%w)", err)
	}
	return g, nil
}
