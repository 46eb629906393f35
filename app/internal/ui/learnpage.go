package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver/hint"
)

type learnPage struct {
	app.Compo
	S state
}

func (p *learnPage) Render() app.UI {
	if p.S.Learn.Open != nil {
		return p.lesson(*p.S.Learn.Open)
	}
	learn := p.S.Learn
	var families []string
	links := map[string][]app.UI{}
	for _, l := range learn.Lessons {
		if !slices.Contains(families, l.Family) {
			families = append(families, l.Family)
		}
		links[l.Family] = append(links[l.Family], link(session.LessonRoute(learn.Kind, l.ID), "button", app.Text(l.Name)))
	}
	return el("section", "form",
		kindChoice(learn.Kind, func(k game.Kind) session.Action { return session.Visit{Route: session.LessonRoute(k, "")} }),
		text("p", "", learn.Kind.Traits().Rules+" The techniques run from the easiest to the hardest."),
		div("", each(families, func(_ int, family string) app.UI { return section(family, div("row", links[family]...)) })...),
	)
}

func (p *learnPage) lesson(l hint.Lesson) app.UI {
	s := p.S
	example := nothing()
	if s.HasExample() {
		example = &board{S: s}
	}
	return div("lesson",
		div("prose", each(l.Text, func(_ int, t string) app.UI { return text("p", "", t) })...),
		div("stage", example),
		div("form", &panel{S: s}, legend(s.Learn.Kind),
			div("row",
				&button{Offer: session.Primary("Practise", session.Practise{})},
				&button{Offer: session.Button("Another example", session.NextExample{})},
				link(session.LessonRoute(s.Learn.Kind, ""), "button", app.Text("All techniques")))),
	)
}

// legend explains the shapes in a picture.
func legend(kind game.Kind) app.UI {
	var entries []app.UI
	for i, meaning := range [len(session.Roles)]string{"in the pattern", "extra", "true if so", "false if so", "goes here", "ruled out"} {
		entries = append(entries, el("span", "", text("i", string(session.Roles[i]), "5").Aria("hidden", true), app.Text(meaning)))
	}
	entries = append(entries, text("span", "", "solid arrow: if not this, then that"), text("span", "", "dashed arrow: if this, then not that"))
	return only(kind.Traits().Marks, el("p", "legend", entries...))
}
