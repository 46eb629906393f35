package session

import (
	"fmt"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// speed is how fast a search is played.
type speed struct {
	name   string
	pause  time.Duration
	events int // between two pauses
}

var speeds = [...]speed{
	{"Pause", 0, 0},
	{"Slow", 600 * time.Millisecond, 1},
	{"Medium", 120 * time.Millisecond, 1},
	{"Fast", 30 * time.Millisecond, 5},
}

// replay plays a search on the board, without touching the game.
type replay struct {
	engine.Search
	values  []hint.Value
	guesses []solver.Cell // those that stand
	shown   int
	trials  int
	speed   int
	beat    int // tells the present timer from those of an earlier speed
}

// Watch animates the search from the present position.
type Watch struct{}

func (Watch) apply(s *Session) {
	if !s.begin() || !s.Game.Puzzle().Kind().Traits().Watchable {
		return
	}
	ask(s, "Searching", engine.Trace, s.entries(), func(search engine.Search) {
		s.replay = &replay{Search: search, values: s.Game.Board().Values()}
		SetSpeed{2}.apply(s)
	})
}

// SetSpeed picks one of the replay's speeds.
type SetSpeed struct{ Speed int }

func (a SetSpeed) apply(s *Session) {
	if r := s.replay; r != nil {
		r.speed = a.Speed
		r.beat++
		s.playOn(r, r.beat)
	}
}

func (s *Session) playOn(r *replay, beat int) {
	if s.replay != r || r.beat != beat {
		return
	}
	speed := speeds[r.speed]
	for range min(speed.events, len(r.Events)-r.shown) {
		r.step()
	}
	s.picture = &picture{ghosts: slices.Clone(r.values), lit: slices.Clone(r.guesses)}
	s.Panel = &Panel{Title: "Watch it solve", Text: []string{r.caption(s)}, Quiet: true}
	for i, sp := range speeds {
		s.Panel.Offers = append(s.Panel.Offers, Toggle(sp.name, SetSpeed{i}, i == r.speed))
	}
	if speed.events > 0 && r.shown < len(r.Events) {
		s.host.After(speed.pause, func() { s.playOn(r, beat) })
	}
}

func (r *replay) step() {
	e := r.Events[r.shown]
	r.shown++
	r.values[e.Cell] = e.Value
	r.guesses = slices.DeleteFunc(r.guesses, func(c solver.Cell) bool { return c == e.Cell })
	if e.Guess {
		r.guesses = append(r.guesses, e.Cell)
	}
	if e.Value != 0 {
		r.trials++
	}
}

func (r *replay) caption(s *Session) string {
	trials := Count(r.trials, "trial")
	switch {
	case r.shown == len(r.Events) && !r.Complete:
		return "The search goes on, but the replay ends after " + trials + "."
	case r.shown == len(r.Events) && slices.Contains(r.values, 0):
		return "Every branch fails, so there is no solution. " + trials + "."
	case r.shown == len(r.Events):
		return "A solution, after " + trials + "."
	case r.shown == 0:
		return "Ready."
	}
	e, p := r.Events[r.shown-1], s.Game.Puzzle()
	switch {
	case e.Value == 0:
		return fmt.Sprintf("%s. Dead end: taking back %s.", trials, e.Cell.Name(p.Shape().Columns))
	case e.Guess:
		return fmt.Sprintf("%s. Guess, in a frame: %s.", trials, game.Say(p, e.Fact))
	}
	return fmt.Sprintf("%s. It follows: %s.", trials, game.Say(p, e.Fact))
}
