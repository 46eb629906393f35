package session

import (
	"fmt"
	"time"
)

// clock runs while an unfinished game is in sight.
type clock struct {
	since  time.Time // zero while it is stopped
	hidden bool
}

// settle moves the time on the clock into the game.
func (s *Session) settle() {
	s.Game.Elapsed = s.Elapsed()
	s.clock.since = time.Time{}
}

// wind starts or stops the clock to suit the state.
func (s *Session) wind() {
	s.settle()
	if !s.clock.hidden && s.Route.Page == BoardPage && !s.Drafting() && !s.Game.Outcome().Finished() {
		s.clock.since = s.host.Now()
	}
}

// Elapsed returns the time spent on the game.
func (s *Session) Elapsed() time.Duration {
	if s.clock.since.IsZero() {
		return s.Game.Elapsed
	}
	return s.Game.Elapsed + max(0, s.host.Now().Sub(s.clock.since))
}

// SetHidden says that the tab has left the screen or come back.
type SetHidden struct{ Hidden bool }

func (a SetHidden) apply(s *Session) {
	if s.clock.hidden = a.Hidden; a.Hidden {
		s.saveDetails()
	} else {
		Sync{}.apply(s)
	}
}

// Clock returns a duration as "4:07" or "1:04:07".
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
