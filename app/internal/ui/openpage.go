package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver"
)

const (
	pasteBoxID  = "paste-box"
	maxProblems = 20 // listed; the rest are counted
)

type openPage struct {
	app.Compo
	S state
}

func (p *openPage) OnMount(ctx app.Context) { p.OnUpdate(ctx) }

// OnUpdate puts text that was pasted elsewhere on the page into the box.
func (p *openPage) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if box := app.Window().GetElementByID(pasteBoxID); box.Get("value").String() != p.S.Inbox.Text {
			box.Set("value", p.S.Inbox.Text)
		}
	})
}

func (p *openPage) Render() app.UI {
	in := p.S.Inbox
	return div("form",
		kindChoice(in.Kind, func(k game.Kind) session.Action { return session.ReadAs{Kind: k} }),
		el("label", "field", text("span", "label", "Paste a puzzle: a line, a grid, spreadsheet cells or a link"),
			el("textarea", "").ID(pasteBoxID).Attr("rows", 5).Attr("spellcheck", "false").Attr("autocapitalize", "off").On("input", p.typed)),
		div("row", &filePicker{Label: "Open a file"}, text("span", "muted", "or drop one anywhere")),
		div("", text("p", "", p.summary()).Role("status"), p.problems(),
			el("ul", "cards", each(session.PageOf(in.Puzzles, in.Page), p.preview)...),
			pager(in.Page, len(in.Puzzles), func(page int) session.Action { return session.TurnInbox{Page: page} })),
		section("Or type it on the board", &draftForm{Kind: in.Kind}),
	)
}

func (p *openPage) typed(ctx app.Context, _ app.Event) {
	send(ctx, session.Paste{Text: ctx.JSSrc().Get("value").String()})
}

func (p *openPage) summary() string {
	in := p.S.Inbox
	if len(in.Puzzles)+len(in.Problems) == 0 {
		return ""
	}
	summary := "Found " + session.Count(len(in.Puzzles), "puzzle")
	if len(in.Problems) > 0 {
		summary += " and " + session.Count(len(in.Problems), "problem")
	}
	if in.Name != "" {
		summary += " in " + in.Name
	}
	return summary + "."
}

func (p *openPage) problems() app.UI {
	problems := p.S.Inbox.Problems
	lines := each(problems[:min(len(problems), maxProblems)], func(_ int, e engine.Puzzle) app.UI {
		return text("p", "problem", game.Capital(e.Problem))
	})
	if more := len(problems) - maxProblems; more > 0 {
		lines = append(lines, text("p", "problem", "And "+session.Grouped(more)+" more."))
	}
	return div("", lines...).Aria("live", "polite")
}

func (p *openPage) preview(i int, entry engine.Puzzle) app.UI {
	g, err := game.ParseLink(entry.Link)
	if err != nil {
		return text("li", "problem", err.Error())
	}
	puzzle, shape := g.Puzzle(), g.Puzzle().Shape()
	facts := fmt.Sprintf("%d×%d", shape.Columns, shape.Rows)
	if clues := game.Start(puzzle).Known(); puzzle.Kind().Traits().Marks {
		facts += " · " + session.Count(clues, "clue")
	}
	if entries := len(g.Entries()); entries > 0 {
		facts += " · " + strconv.Itoa(entries) + " entered"
	}
	index := p.S.Inbox.Page*session.PageSize + i
	c := &card{
		Line: puzzle.String(), Values: string(g.Board().Values()), Verb: "Open", Action: session.Pick{Index: index},
		Title: entry.Title, Details: []string{facts, verdict(entry.Grade)},
	}
	if c.Title == "" {
		c.Title = puzzle.Kind().Name() + " at line " + strconv.Itoa(entry.Line)
	}
	if entry.Author != "" {
		c.Details = append(c.Details, "By "+entry.Author)
	}
	return el("li", "", c)
}

func verdict(g engine.Grade) string {
	switch {
	case g.Status == "":
		return "Rating…"
	case g.Status == solver.None:
		return "No solution"
	case g.Status == solver.Multiple:
		return "Multiple solutions"
	case g.Level == "":
		return "Beyond the scale"
	}
	return session.Difficulty(g.Level, g.Rating)
}
