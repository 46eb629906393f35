package backtrack

import (
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/search"
)

const (
	pollEvery   = 256 // steps between looks at the context
	rankEvery   = 16  // dead ends between rankings of the digits
	reviewEvery = 100 // dead ends between looks for idle constraints
	runsPerGain = 30  // more make a constraint idle
)

// A guess narrows a cell to some digits.
type guess struct {
	cell   cell
	digits set
	odds   float64 // the share of the solutions that it may be expected to keep
}

// A fork is a guess in force.
type fork struct {
	guess
	rest float64 // the share of the whole search that lies on its other side
}

// Search answers q. Each guess splits the solutions in two, those with some digits
// in a cell and those without, and both sides are searched. It knows its first solution
// again, and never starts afresh once it has a second, so none is counted twice.
func (s *Solver) Search(ctx context.Context, q *search.Query) (search.Answer, error) {
	var answer search.Answer
	alive, last, share := s.setUp(q), guess{}, 1.0
	for step := 1; ; step++ {
		if step%pollEvery == 0 && ctx.Err() != nil {
			return answer, ctx.Err()
		}
		if alive && s.propagate() {
			if g, ok := s.order.choose(&s.sets); ok {
				last = s.scout.vary(g)
				s.assume(fork{last, share * (1 - last.odds)})
				share *= last.odds
				continue
			}
			if s.count(q, &answer) && answer.Count == q.Limit {
				return answer, nil
			}
		} else if len(s.forks) > 0 {
			if answer.DeadEnds++; answer.DeadEnds == q.Budget {
				answer.GaveUp = true
				return answer, nil
			}
			if s.learn(last, share, answer.DeadEnds) {
				share = 1
				continue
			}
		}
		if len(s.forks) == 0 {
			return answer, nil
		}
		f := s.undo(len(s.forks) - 1)
		s.keep(f.cell, ^f.digits)
		last, share = f.guess, f.rest
	}
}

// learn draws the lessons from a dead end, and reports whether the search has started afresh.
func (s *Solver) learn(last guess, share float64, deadEnds int) (restarted bool) {
	s.order.blame(last, s.failedCells())
	if deadEnds%rankEvery == 0 {
		s.order.rankDigits()
	}
	if deadEnds%reviewEvery == 0 {
		s.dropIdle()
	}
	next := s.scout.note(share, &s.order)
	if next != goOn {
		s.undo(0)
	}
	if next == newWeights { // a constraint that was idle may now be of use
		s.use(s.thorough())
	}
	return next != goOn
}

// count notes the solution that the sets hold, unless it is the first one again.
func (s *Solver) count(q *search.Query, answer *search.Answer) (isNew bool) {
	switch sets := s.sets[:s.cells]; {
	case answer.Count == 0:
		s.first = append(s.first[:0], sets...)
	case slices.Equal(sets, s.first):
		return false
	default:
		s.scout.stop()
	}
	if answer.Count < len(q.Solutions) {
		s.write(q.Solutions[answer.Count])
	}
	answer.Count++
	return true
}

func (s *Solver) setUp(q *search.Query) bool {
	s.forks, s.saved, s.savedNotes, s.changed = s.forks[:0], s.saved[:0], s.savedNotes[:0], 0
	s.order.reset(q.Seed)
	s.scout.reset()
	s.use(s.quick)
	for c, d := range []byte(q.Givens) {
		if s.sets[c] = s.all; d != 0 {
			s.keep(cell(c), 1<<(d-1))
		}
	}
	return !s.unsolvable && (q.BannedDigit == 0 || s.keep(cell(q.BannedCell), ^set(1<<(q.BannedDigit-1))))
}

func (s *Solver) assume(f fork) {
	s.forks = append(s.forks, f)
	s.saved = append(s.saved, s.sets[:s.cells]...)
	s.savedNotes = append(s.savedNotes, s.notes...)
	s.keep(f.cell, f.digits)
}

// undo takes back the guesses after the first depth, and returns the earliest of them.
func (s *Solver) undo(depth int) fork {
	f := s.forks[depth]
	copy(s.sets[:s.cells], s.saved[depth*s.cells:])
	copy(s.notes, s.savedNotes[depth*len(s.notes):])
	s.savedNotes = s.savedNotes[:depth*len(s.notes)]
	s.forks = s.forks[:depth] // apart, since only then does Go spare them a write barrier
	s.saved = s.saved[:depth*s.cells]
	s.changed = 0
	clear(s.pending)
	return f
}

func (s *Solver) failedCells() []cell {
	if s.failed < 0 {
		return nil
	}
	return s.constraints[s.failed].cells
}

func (s *Solver) write(solution []byte) {
	for c, digit := range s.sets[:s.cells] {
		solution[c] = byte(digit.First())
	}
}

// use changes the network. No guess may be in force.
func (s *Solver) use(n network) {
	s.network = n
	s.start()
	for i := range s.tracts {
		s.tracts[i].struck = n.notes[i*s.size:][:s.size]
	}
}
