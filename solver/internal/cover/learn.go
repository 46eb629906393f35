package cover

import "slices"

// analysis is the working memory of learn.
type analysis struct {
	clause  []fact
	marks   []mark      // by candidate
	marked  []candidate // those whose marks need clearing
	victims []uint8     // by candidate: how many in the clause it has turned off
	stack   []candidate
	depths  []int32
}

type mark uint8

const (
	unmarked mark = iota
	implied       // in the clause, or implied by what is
	needed        // known not to be implied
)

func (l *analysis) mark(c candidate, m mark) {
	l.marks[c] = m
	l.marked = append(l.marked, c)
}

// failed returns the fact about a settled candidate that does not hold.
func (s *Solver) failed(c candidate) fact {
	if s.holds[c.on()] {
		return c.off()
	}
	return c.on()
}

// learn traces a dead end back to the last single fact of the latest guess
// that explains it, and stores the clause that forbids it. It then undoes every
// guess that played no part, but keeps at least floor, and asserts the opposite.
// It returns the number of guesses that the clause spans.
func (s *Solver) learn(end deadEnd, floor int) int32 {
	l, depth := &s.analysis, int32(len(s.guesses))
	l.clause = append(l.clause[:0], 0)
	c, why := end.fact.candidate(), end.cause
	l.stack = append(l.stack[:0], c)
	for pending, at := 0, len(s.trail); ; l.stack = l.stack[:0] {
		if why.kind() == clauseMet {
			s.clauses.use(why.of())
		}
		s.pushPremises(c, why)
		for _, p := range l.stack {
			if l.marks[p] != unmarked || s.origins[p].depth == 0 {
				continue
			}
			l.mark(p, implied)
			s.order.bump(p)
			if s.origins[p].depth == depth {
				pending++
			} else {
				l.clause = append(l.clause, s.failed(p))
			}
		}
		for at--; l.marks[s.trail[at].candidate()] == unmarked; {
			at--
		}
		c = s.trail[at].candidate()
		if pending--; pending == 0 {
			break
		}
		why = s.origins[c].cause
	}
	l.clause[0] = s.failed(c)
	if s.keen {
		for _, p := range l.marked {
			s.order.release(p) // a keen search keeps all active candidates in the heap, so undo need not
		}
		s.merge()
	}
	spread := s.shorten()
	s.order.decay()

	if len(l.clause) == 1 {
		s.undo(floor)
		s.assert(l.clause[0], assumed)
		return spread
	}
	s.undo(max(floor, int(s.origins[l.clause[1].candidate()].depth)))
	s.assert(l.clause[0], because(clauseMet, s.clauses.add(l.clause, spread)))
	return spread
}

// merge names a placed digit in the clause instead of two or more of the candidates
// that it turned off. The clause is a little weaker, and half as long.
func (s *Solver) merge() {
	l := &s.analysis
	rest := l.clause[1:]
	for _, f := range rest {
		if why := s.origins[f.candidate()].cause; why.kind() == rivalOn {
			l.victims[why.of()]++
		}
	}
	l.clause, l.stack = l.clause[:1], l.stack[:0]
	for _, f := range rest {
		if why := s.origins[f.candidate()].cause; why.kind() == rivalOn {
			rival := candidate(why.of())
			if l.stack = append(l.stack, rival); l.victims[rival] > 1 {
				if l.marks[rival] == implied { // in the clause already
					continue
				}
				l.mark(rival, implied)
				f = rival.off()
			}
		}
		l.clause = append(l.clause, f)
	}
	for _, rival := range l.stack {
		l.victims[rival] = 0
	}
}

// shorten drops the facts that the rest of the clause implies, moves the latest
// of the rest to second place, and returns the number of guesses that it spans.
func (s *Solver) shorten() int32 {
	l := &s.analysis
	var depths uint64
	for _, f := range l.clause[1:] {
		depths |= 1 << (s.origins[f.candidate()].depth & 63)
	}
	l.clause = l.clause[:1+len(slices.DeleteFunc(l.clause[1:], func(f fact) bool {
		return s.follows(f.candidate(), depths)
	}))]
	for _, c := range l.marked {
		l.marks[c] = unmarked
	}
	l.marked, l.depths = l.marked[:0], l.depths[:0]

	latest := int32(0)
	for i := 1; i < len(l.clause); i++ {
		depth := s.origins[l.clause[i].candidate()].depth
		l.depths = append(l.depths, depth)
		if depth > latest {
			latest, l.clause[1], l.clause[i] = depth, l.clause[i], l.clause[1]
		}
	}
	slices.Sort(l.depths)
	return int32(len(slices.Compact(l.depths))) + 1
}

// follows reports whether c's premises are all in the clause, or follow from
// it. Only facts at the clause's depths, hashed into a set, can do so.
func (s *Solver) follows(c candidate, depths uint64) bool {
	l, why := &s.analysis, s.origins[c].cause
	if why.kind() == assumed {
		return false
	}
	start := len(l.stack)
	s.pushPremises(c, why)
	ok := true
	for i, end := start, len(l.stack); ok && i < end; i++ {
		switch p := l.stack[i]; {
		case l.marks[p] == implied || s.origins[p].depth == 0:
		case l.marks[p] == unmarked && depths>>(s.origins[p].depth&63)&1 != 0 && s.follows(p, depths):
			l.mark(p, implied)
		default:
			l.mark(p, needed)
			ok = false
		}
	}
	l.stack = l.stack[:start]
	return ok
}
