package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver/level"
)

type dailyPage struct {
	app.Compo
	S state
}

func (p *dailyPage) browse(change func(*session.Calendar)) session.Action {
	c := p.S.Calendar
	change(&c)
	return session.Browse{Calendar: c}
}

func (p *dailyPage) toYear(year int) session.Action {
	return p.browse(func(c *session.Calendar) { c.Year = year })
}

func (p *dailyPage) Render() app.UI {
	s, c := p.S, p.S.Calendar
	today, days, traits := s.Today(), s.Library.Days(c.Kind), c.Kind.Traits()
	months := make([]app.UI, 12)
	for i := range months {
		m := &month{Year: c.Year, Month: time.Month(i + 1), Today: today, Monday: s.Settings.MondayFirst}
		for day := range m.Outcomes {
			m.Outcomes[day] = days[game.Date{Year: m.Year, Month: m.Month, Day: day + 1}]
		}
		months[i] = m
	}
	return div("form",
		div("row spaced",
			kindChoice(c.Kind, func(k game.Kind) session.Action { return p.browse(func(c *session.Calendar) { c.Kind = k }) }),
			choice("Level", traits.Levels(traits.UsualSize), c.Level, game.Capital[level.Level],
				func(l level.Level) session.Action { return p.browse(func(c *session.Calendar) { c.Level = l }) })),
		div("row",
			&button{Offer: session.Primary("Play today's", session.PlayDaily{Date: today})},
			text("p", "", "Streak: "+session.Count(store.Streak(days, today), "day"))),
		div("row year",
			&button{Offer: session.Button("", p.toYear(c.Year-1)).When(c.Year > game.FirstYear), Icon: backIcon, Name: "Previous year"},
			numberField("Year", strconv.Itoa(c.Year), game.FirstYear, game.LastYear, p.year),
			&button{Offer: session.Button("", p.toYear(c.Year+1)).When(c.Year < game.LastYear), Icon: forwardIcon, Name: "Next year"},
			el("p", "legend", text("span", "day solved", ""), text("span", "", "solved"), text("span", "day begun", ""), text("span", "", "begun"))),
		div("months", months...),
	)
}

func (p *dailyPage) year(ctx app.Context, _ app.Event) { send(ctx, p.toYear(numberIn(ctx))) }
