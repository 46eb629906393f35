package cover

import (
	"context"
	"math/bits"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/search"
)

const (
	pollEvery    = 64   // steps between looks at the context
	restartUnit  = 100  // dead ends in the shortest run between restarts
	firstClauses = 2000 // clauses kept before the first forgetting
)

// Search answers q.
//
// To go on past a solution it reverses the latest guess. That reversal has no
// cause that a clause could record, so from then on no jump or restart may undo
// the guesses before it: they are the floor. Thus no solution is met twice.
func (s *Solver) Search(ctx context.Context, q *search.Query) (search.Answer, error) {
	var answer search.Answer
	if !s.setUp(q) {
		return answer, nil
	}
	floor, restarts, restartAt, maxClauses, prunedAt := 0, 0, restartUnit, firstClauses, -1
	for step := 1; ; step++ {
		if step%pollEvery == 0 && ctx.Err() != nil {
			return answer, ctx.Err()
		}
		end, dead := s.propagate()
		switch {
		case dead && len(s.guesses) > floor:
			if answer.DeadEnds++; answer.DeadEnds == q.Budget {
				answer.GaveUp = true
				return answer, nil
			}
			s.learn(end, floor)
			continue
		case dead:
		case answer.DeadEnds >= restartAt:
			restarts++
			restartAt = answer.DeadEnds + restartUnit*luby(restarts)
			s.undo(floor)
			if !s.keen && mayTurnKeen(q, answer) {
				s.keen, s.order.fade = true, slowFade
			}
			if len(s.clauses.list) > maxClauses {
				s.forget()
				maxClauses += firstClauses / 8
			}
			if floor == 0 && len(s.trail) > prunedAt {
				copy(s.atStart, s.live[:])
				if prunedAt = len(s.trail); !s.pruneByMatching() {
					return answer, nil
				}
			}
			continue
		default:
			if f, ok := s.choose(); ok {
				s.guesses = append(s.guesses, len(s.trail))
				s.assert(f, assumed)
				continue
			}
			if answer.Count < len(q.Solutions) {
				s.write(q.Solutions[answer.Count])
			}
			if answer.Count++; answer.Count == q.Limit {
				return answer, nil
			}
		}
		if len(s.guesses) == 0 {
			return answer, nil
		}
		floor = len(s.guesses) - 1
		guess := s.trail[s.guesses[floor]]
		s.undo(floor)
		s.assert(guess.not(), assumed)
	}
}

// mayTurnKeen reports whether the search may change to the ways that suit a long one:
// guessing between two, shorter clauses, and a longer memory of dead ends. They
// change which solution comes first. Released seeds depend on that for the grids that
// the generator has filled, which have digits in at most a third of their cells.
func mayTurnKeen(q *search.Query, answer search.Answer) bool {
	blanks := strings.Count(q.Givens, "\x00")
	return len(q.Solutions) == 0 || answer.Count > 0 || 3*blanks < 2*len(q.Givens)
}

// forget thins the clauses. It runs at the floor, where no fact needs its cause.
func (s *Solver) forget() {
	for _, f := range s.trail {
		if why := &s.origins[f.candidate()].cause; why.kind() == clauseMet {
			*why = assumed
		}
	}
	s.clauses.forget()
}

// luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 and so on. The
// runs between restarts grow without bound, which keeps the search complete.
func luby(i int) int {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(uint(i))-1) - 1
	}
	return (i + 1) / 2
}

func (s *Solver) write(solution []byte) {
	for cell, live := range s.live[:s.cells] {
		solution[cell] = byte(s.names[s.member(cell, live)].digit + 1)
	}
}
