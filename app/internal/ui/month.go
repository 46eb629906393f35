package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/browser"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

// month is one month of the calendar. It is a single stop for Tab; the arrows move within it.
type month struct {
	app.Compo
	Year     int
	Month    time.Month
	Today    game.Date
	Monday   bool
	Outcomes [31]game.Outcome
}

var outcomeNames = map[game.Outcome]string{game.Begun: "begun", game.Revealed: "begun", game.Solved: "solved"}

func (m *month) Render() app.UI {
	start := time.Sunday
	if m.Monday {
		start = time.Monday
	}
	names := make([]app.UI, 7)
	for i := range names {
		name := ((start + time.Weekday(i)) % 7).String()
		names[i] = text("th", "", name[:2]).Attr("scope", "col").Attr("abbr", name)
	}
	weeks := each(game.Weeks(m.Year, m.Month, start), func(_ int, week [7]game.Date) app.UI {
		return el("tr", "", each(week[:], m.day)...)
	})
	return el("table", "month",
		text("caption", "", m.Month.String()), el("thead", "", el("tr", "", names...)), el("tbody", "", weeks...),
	).On("click", m.click).On("keydown", m.keyDown)
}

func (m *month) day(_ int, d game.Date) app.UI {
	if d.IsZero() {
		return el("td", "")
	}
	outcome, name, tabIndex := outcomeNames[m.Outcomes[d.Day-1]], d.String(), -1
	if outcome != "" {
		name += ", " + outcome
	}
	if thisMonth := m.Today.Year == m.Year && m.Today.Month == m.Month; d == m.Today || d.Day == 1 && !thisMonth {
		tabIndex = 0
	}
	b := text("button", "day "+outcome, strconv.Itoa(d.Day)).Attr("type", "button").Attr("data-day", d.Day).Attr("aria-label", name).TabIndex(tabIndex)
	if d == m.Today {
		b.Aria("current", "date")
	}
	return el("td", "", b)
}

func dayOf(e app.Event) (int, bool) { return browser.DataNumber(e, "[data-day]", "day") }

func (m *month) click(ctx app.Context, e app.Event) {
	if day, ok := dayOf(e); ok {
		send(ctx, session.PlayDaily{Date: game.Date{Year: m.Year, Month: m.Month, Day: day}})
	}
}

var dayStrides = map[string]int{"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}

func (m *month) keyDown(ctx app.Context, e app.Event) {
	day, ok := dayOf(e)
	stride := dayStrides[e.Get("key").String()]
	if !ok || stride == 0 || e.Get("altKey").Truthy() {
		return
	}
	e.PreventDefault()
	if next := ctx.JSSrc().Call("querySelector", `[data-day="`+strconv.Itoa(day+stride)+`"]`); next.Truthy() {
		next.Call("focus")
	}
}
