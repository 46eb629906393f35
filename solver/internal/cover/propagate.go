package cover

import "math/bits"

// A cause is why a fact holds: a kind in the low bits, and above them what it is of.
type cause uint32

const (
	assumed   cause = iota // a guess, or a fact that needs no tracing
	rivalOn                // of a candidate that excludes this one
	lastLeft               // of an item whose other candidates are off
	clauseMet              // of a learned clause whose other facts have failed
)

func because(kind cause, of int) cause { return cause(of)<<2 | kind }

func (c cause) kind() cause { return c & 3 }
func (c cause) of() int     { return int(c >> 2) }

// origin is when and why a candidate was settled.
type origin struct {
	cause cause
	depth int32 // the number of guesses in force
}

// A deadEnd is a fact that its cause demands, and whose opposite holds.
type deadEnd struct {
	fact  fact
	cause cause
}

// record notes a fact whose candidate is unsettled.
func (s *Solver) record(f fact, why cause) {
	s.holds[f] = true
	s.origins[f.candidate()] = origin{why, int32(len(s.guesses))}
	s.trail = append(s.trail, f)
}

// assert records a fact, and takes a candidate that is off from its items.
func (s *Solver) assert(f fact, why cause) {
	if c := f.candidate(); f.isOn() {
		s.record(f, why)
	} else {
		s.turnOff(s.benchesOf(c)[0][:1], itself, why)
	}
}

// A seat's bit, flipped by one of these, selects its candidate or the others of its item.
const itself, rivals uint32 = 0, 1<<32 - 1

// turnOff turns off the candidates that some seats select, unless they are off already.
// It stops at one that is on, which is a dead end.
func (s *Solver) turnOff(seats []seat, flip uint32, why cause) (end deadEnd, dead bool) {
	n := s.listed
	for _, from := range seats {
		for set := s.live[from.item] & (1<<(from.bit&31) ^ flip); set != 0; set &= set - 1 {
			c := s.member(int(from.item), set)
			if s.holds[c.on()] {
				s.listed = n
				return deadEnd{c.off(), why}, true
			}
			s.record(c.off(), why)
			// Each item is written to the list, and counted only if it belongs there, which needs no branch.
			leave := func(at seat) {
				live := &s.live[at.item]
				*live, s.narrowed[n] = *live&^(1<<(at.bit&31)), at.item
				n += isNarrow(*live)
			}
			for i := range s.width {
				b := &s.benches[int(c)*s.width+i]
				leave(b[0])
				leave(b[1])
				leave(b[2])
				leave(b[3])
			}
		}
	}
	s.listed = n
	return end, false
}

// isNarrow is 1 for a set of at most one member, and otherwise 0.
func isNarrow(set uint32) uint16 { return uint16((set&(set-1) - 1) >> 31) }

// undo takes back the guesses after the first depth, and all that followed from them.
func (s *Solver) undo(depth int) {
	if depth >= len(s.guesses) {
		return
	}
	keep := s.guesses[depth]
	for i := 0; i < len(s.trail)-keep && !s.keen; i++ {
		s.order.release(s.trail[keep+i].candidate())
	}
	for _, f := range s.trail[keep:] {
		// A candidate that was on never left its items, so putting it back does no harm.
		c := f.candidate()
		s.holds[f] = false
		for i := range s.width {
			b := &s.benches[int(c)*s.width+i]
			s.live[b[0].item] |= 1 << (b[0].bit & 31)
			s.live[b[1].item] |= 1 << (b[1].bit & 31)
			s.live[b[2].item] |= 1 << (b[2].bit & 31)
			s.live[b[3].item] |= 1 << (b[3].bit & 31)
		}
	}
	s.trail, s.next, s.guesses, s.listed = s.trail[:keep], keep, s.guesses[:depth], 0
}

// propagate draws every direct consequence of the trail, and stops at a dead end.
func (s *Solver) propagate() (end deadEnd, dead bool) {
	for {
		for _, item := range s.narrowed[:s.listed] {
			why := because(lastLeft, int(item))
			if s.live[item] == 0 {
				return deadEnd{s.member(int(item), s.atStart[item]).on(), why}, true
			}
			if f := s.member(int(item), s.live[item]).on(); !s.holds[f] {
				s.record(f, why)
			}
		}
		s.listed = 0
		if s.next == len(s.trail) {
			return end, false
		}
		f := s.trail[s.next]
		s.next++
		if f.isOn() {
			if end, dead = s.excludeRivals(f.candidate()); dead {
				return end, true
			}
		}
		if len(s.clauses.watches[f.not()]) > 0 {
			if end, dead = s.visitClauses(f.not()); dead {
				return end, true
			}
		}
	}
}

// excludeRivals turns off every candidate that cannot hold with c.
func (s *Solver) excludeRivals(c candidate) (end deadEnd, dead bool) {
	why, own := because(rivalOn, int(c)), s.names[c]
	for _, peer := range s.loosePeers[own.cell] {
		digits := s.digits[peer]
		if digits>>own.digit&1 == 0 {
			continue
		}
		rival := seat{uint16(peer), uint16(bits.OnesCount32(digits & (1<<own.digit - 1)))}
		if end, dead = s.turnOff([]seat{rival}, itself, why); dead {
			return end, true
		}
	}
	benches := s.benchesOf(c)
	for i, left := 0, len(s.posts[own.cell])+1; left > 0 && !dead; i, left = i+1, left-len(bench{}) {
		end, dead = s.turnOff(benches[i][:min(left, len(bench{}))], rivals, why)
	}
	return end, dead
}

// pushPremises puts on the stack of the analysis the candidates whose state made why demand something of c.
func (s *Solver) pushPremises(c candidate, why cause) {
	l := &s.analysis
	switch why.kind() {
	case rivalOn:
		l.stack = append(l.stack, candidate(why.of()))
	case lastLeft:
		for set := s.atStart[why.of()]; set != 0; set &= set - 1 {
			if other := s.member(why.of(), set); other != c {
				l.stack = append(l.stack, other)
			}
		}
	case clauseMet:
		for _, f := range s.clauses.facts(why.of()) {
			if f.candidate() != c {
				l.stack = append(l.stack, f.candidate())
			}
		}
	}
}
