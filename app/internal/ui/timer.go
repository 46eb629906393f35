package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

// timer shows the game's time. It ticks by itself, so that the board is not drawn each second.
type timer struct {
	app.Compo
	S state
}

func (t *timer) OnMount(ctx app.Context) {
	ctx.After(time.Second-t.S.Elapsed()%time.Second, t.OnMount)
}

func (t *timer) Render() app.UI {
	return text("span", "timer", session.Clock(t.S.Elapsed())).Role("timer").Aria("label", "Time")
}
