package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/app/internal/store"
)

type settingsPage struct {
	app.Compo
	S state
}

func (p *settingsPage) Render() app.UI {
	s := p.S
	// either offers a setting as its two plain meanings, the default first.
	either := func(label, off, on, about string, field func(*store.Settings) *bool) app.UI {
		names, settings := map[bool]string{false: off, true: on}, s.Settings
		return div("",
			choice(label, []bool{false, true}, *field(&settings), func(v bool) string { return names[v] }, func(v bool) session.Action {
				*field(&settings) = v
				return session.Configure{Settings: settings}
			}),
			only(about != "", text("p", "muted", about)))
	}
	return div("form",
		either("Digits accepted", "Only candidates", "Any digit", "With any digit accepted, conflicts are marked and not refused.",
			func(s *store.Settings) *bool { return &s.AnyDigit }),
		either("Pencil marks", "Automatic candidates", "My own marks", "You can strike automatic candidates out. Your own marks go in the corners or the centre.",
			session.OwnMarks),
		either("Order of entry", "Cell first", "Digit first", "",
			func(s *store.Settings) *bool { return &s.DigitFirst }),
		either("Uniqueness techniques in hints", "Use them", "Leave them out", "They rely on the puzzle having exactly one solution.",
			func(s *store.Settings) *bool { return &s.NoUniqueness }),
		either("Timer", "Shown", "Hidden", "",
			func(s *store.Settings) *bool { return &s.HideTimer }),
		either("Weeks begin on", "Sunday", "Monday", "",
			func(s *store.Settings) *bool { return &s.MondayFirst }),
		choice("Theme", []store.Theme{store.SystemTheme, store.Light, store.Dark}, s.Settings.Theme,
			func(t store.Theme) string { return game.Capital(cmp.Or(t, "system")) },
			func(t store.Theme) session.Action {
				settings := s.Settings
				settings.Theme = t
				return session.Configure{Settings: settings}
			}),
	)
}
