package ui

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver/level"
)

type newPage struct {
	app.Compo
	S state
}

func square(size int) string { return strconv.Itoa(size) + "×" + strconv.Itoa(size) }

func (p *newPage) choose(change func(*engine.Recipe)) session.Action {
	r := p.S.Recipe
	change(&r)
	return session.Choose{Recipe: r}
}

func (p *newPage) Render() app.UI {
	r, traits, seed := p.S.Recipe, p.S.Recipe.Kind.Traits(), ""
	if r.Seed != 0 {
		seed = strconv.FormatUint(r.Seed, 10)
	}
	return div("form",
		kindChoice(r.Kind, func(k game.Kind) session.Action { return p.choose(func(r *engine.Recipe) { r.Kind = k }) }),
		choice("Size", traits.Sizes, r.Size, square,
			func(size int) session.Action { return p.choose(func(r *engine.Recipe) { r.Size = size }) }),
		choice("Level", traits.Levels(r.Size), r.Level, game.Capital[level.Level],
			func(l level.Level) session.Action { return p.choose(func(r *engine.Recipe) { r.Level = l }) }),
		el("details", "", text("summary", "", "More options"), div("form",
			only(len(traits.Symmetries) > 0, choice("Symmetry", traits.Symmetries, r.Symmetry, game.Capital[string],
				func(s string) session.Action { return p.choose(func(r *engine.Recipe) { r.Symmetry = s }) })),
			numberField("Seed: the same one gives the same puzzle", seed, 1, math.MaxInt32, p.seed),
		)),
		buttons("row wide", session.Primary("Start", session.Generate{})),
		text("p", "muted", "Your present game stays in the library."),
		div("row",
			link(session.Route{Page: session.DailyPage}, "button", calendarIcon.draw(), text("span", "", "Daily puzzle")),
			link(session.Route{Page: session.OpenPage}, "button", openIcon.draw(), text("span", "", "Bring your own"))),
	)
}

func (p *newPage) seed(ctx app.Context, _ app.Event) {
	send(ctx, p.choose(func(r *engine.Recipe) { r.Seed = uint64(max(0, numberIn(ctx))) }))
}
