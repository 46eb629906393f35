package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver/level"
)

type libraryPage struct {
	app.Compo
	S state
}

func (p *libraryPage) Render() app.UI {
	lib, page := p.S.Library, p.S.Shelf.Page
	return div("",
		only(lib.Damaged > 0, text("p", "problem", "Damaged and set aside: "+session.Count(lib.Damaged, "record")+". An export still includes them.")),
		only(lib.Newer > 0, text("p", "problem", "Saved by a newer version of Pencilmark, and left untouched: "+session.Count(lib.Newer, "game")+". Update the app to open them.")),
		only(len(lib.Games) == 0, text("p", "muted", "No saved games yet. Every game is saved here as you play.")),
		el("ul", "cards", each(session.PageOf(lib.Games, page), savedGame)...),
		pager(page, len(lib.Games), func(page int) session.Action { return session.TurnShelf{Page: page} }),
		section("Statistics", p.statistics()),
		section("Backup",
			text("p", "muted", "Games are kept only in this browser. An import adds to them, and replaces none that has moves of its own."),
			div("row", &button{Offer: session.Button("Export all", session.Export{})}, &filePicker{Label: "Import", Backup: true})),
	)
}

func savedGame(_ int, g store.Summary) app.UI {
	title := session.Title(g.Puzzle, g.Info)
	progress, verb := "Begun, "+session.Clock(g.Elapsed), "Resume"
	switch g.Outcome {
	case game.Untouched:
		progress = "Not begun"
	case game.Revealed:
		progress, verb = "Finished by the solver", "View"
	case game.Solved:
		progress, verb = "Solved in "+session.Clock(g.Elapsed), "View"
	}
	grade := session.Difficulty(g.Level, g.Rating) + " · " + progress
	return el("li", "",
		&card{
			Line: g.Puzzle.String(), Values: string(g.Values), Verb: verb, Title: title, Action: session.Resume{ID: g.ID},
			Details: []string{strings.TrimPrefix(grade, " · "), "Played " + game.DateOf(g.Updated).String()},
		},
		&button{Offer: session.Button("", session.Delete{ID: g.ID}), Class: "quiet delete", Icon: binIcon, Name: "Delete " + title},
	)
}

func (p *libraryPage) statistics() app.UI {
	clock := func(d time.Duration, solved int) string {
		if solved == 0 {
			return "–"
		}
		return session.Clock(d)
	}
	var rows [][]string
	for _, kind := range game.Kinds() {
		for _, l := range level.All() {
			if t := p.S.Library.Tally(kind, l); t.Played > 0 {
				rows = append(rows, []string{
					fmt.Sprintf("%s, %s", kind.Name(), l), strconv.Itoa(t.Played), strconv.Itoa(t.Solved),
					clock(t.Best, t.Solved), clock(t.Mean, t.Solved),
				})
			}
		}
	}
	if len(rows) == 0 {
		return text("p", "muted", "Your times will appear here, level by level.")
	}
	return table([]string{"Level", "Played", "Solved", "Best", "Mean"}, rows)
}
