package position

import (
	"context"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/say"
)

// ErrGaveUp means that a search has spent all that its Meter allows.
var ErrGaveUp = say.Fail("the search for a step reached its bound")

// A Meter counts the work of a search, so that its bound is the same on every
// machine. The unit is about one inference. The nil Meter has no bound.
type Meter struct {
	Err error // why the search must end: ErrGaveUp, or the context's error

	ctx          context.Context
	bound, spent float64
	unwatched    int // work since the context was last asked
	memo         memo
}

// betweenLooks is the most work between two looks at the context: about a millisecond's.
const betweenLooks = 1 << 16

// NewMeter returns a meter that allows so much work, for as long as the context lasts.
func NewMeter(ctx context.Context, bound float64) *Meter { return &Meter{ctx: ctx, bound: bound} }

// Spend counts some work, and reports whether the search may go on.
func (m *Meter) Spend(work int) bool {
	if m == nil {
		return true
	}
	if m.unwatched += work; m.unwatched >= betweenLooks {
		return m.Look()
	}
	return m.Err == nil
}

// Look reports whether the search may go on, after asking the context.
func (m *Meter) Look() bool {
	m.spent, m.unwatched = m.spent+float64(m.unwatched), 0
	if m.Err == nil {
		m.Err = m.ctx.Err()
	}
	if m.Err == nil && m.spent > m.bound {
		m.Err = ErrGaveUp
	}
	return m.Err == nil
}

// Refill starts the count again, for the next step.
func (m *Meter) Refill() { m.spent, m.unwatched = 0, 0 }

// Narrow is r.Narrow, paid for the first time that it is asked. Once the search must end, it may keep every digit.
func (m *Meter) Narrow(r *Relation, sets []solver.Digits) bool {
	if m == nil {
		return r.Narrow(sets)
	}
	key := memoKey(r, sets)
	if answer := m.memo.find(key); answer != nil {
		copy(sets, answer)
		return sets[0] != 0
	}
	if !m.Spend(r.cost()) {
		return true
	}
	if !r.Narrow(sets) {
		sets[0] = 0
	}
	m.memo.add(key, sets)
	return sets[0] != 0
}
