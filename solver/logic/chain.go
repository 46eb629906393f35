package logic

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/hint"
)

// chain is a run of strong links, the end of each clashing with the start of
// the next. So if its first node does not hold, its last does.
type chain []link

func (c chain) start() *node { return c[0].from }
func (c chain) end() *node   { return c[len(c)-1].to }

// isLoop reports whether the ends clash too. Then exactly one node of every
// clashing pair holds.
func (c chain) isLoop() bool { return clash(c.start(), c.end()) }

// kinds returns the kinds of link that the chain uses.
func (c chain) kinds() (kinds linkKinds) {
	for _, l := range c {
		switch {
		case len(l.cells) > 1:
			kinds |= almostSets
		case len(l.cells) == 1:
			kinds |= bivalues
		case len(l.from.cells)+len(l.to.cells) > 2:
			kinds |= groups
		default:
			kinds |= conjugates
		}
	}
	return kinds
}

// doublesBack reports whether the chain passes a node twice, in which case a part of it says more.
func (c chain) doublesBack() bool {
	for i, l := range c {
		for j, earlier := range c[:i] {
			if l.from == earlier.to || l.to == earlier.from && (j > 0 || i < len(c)-1) {
				return true
			}
		}
	}
	return false
}

func (c chain) truths(p *Position) []truth {
	var truths []truth
	for _, l := range c {
		if l.cells == nil {
			truths = appendNew(truths, p.placesTruth(l.house, l.from.digit))
		}
		for _, member := range l.cells {
			truths = appendNew(truths, truth(member))
		}
	}
	return truths
}

// victims returns the candidates that the chain rules out.
func (c chain) victims(p *Position) []candidate {
	victims := p.eitherOr(nil, c.start(), c.end())
	if !c.isLoop() {
		return victims
	}
	for i, l := range c {
		if i > 0 {
			victims = p.eitherOr(victims, c[i-1].to, l.from)
		}
		if len(l.cells) > 1 { // the set loses one of its two linked digits, so it keeps the others
			for d := range (p.digitsOf(l.cells) &^ only(l.from.digit).With(l.to.digit)).All() {
				victims = append(victims, p.victims(d, p.having(d, l.cells)...)...)
			}
		}
	}
	return victims
}

// chainCost puts fewer links first, then smaller proofs, then more eliminations.
func chainCost(links, truths, victims int) int {
	return links<<16 + truths<<8 + 255 - min(victims, 255)
}

// shortChains is the pruning for a finder that orders its steps by chainCost.
func (s *search) shortChains(links int) bool {
	return links <= longestChain && s.wants(chainCost(links, links, 255))
}

// offer offers the chain as a step that removes the victims or, if it proves
// its own start, places that.
func (c chain) offer(s *search, tech *Technique, victims []candidate) {
	var place []candidate
	if n := c.start(); n == c.end() && len(n.cells) == 1 {
		place, victims = n.candidates(), nil
	}
	if len(place)+len(victims) == 0 || c.doublesBack() {
		return
	}
	truths := c.truths(s.Position)
	cost := chainCost(len(c), len(truths), len(victims))
	if len(truths) > tech.limit.Truths || !s.wants(cost) {
		return
	}
	kept := slices.Clone(c)
	s.offer(Step{Technique: tech, Place: place, Eliminate: victims, Proof: s.cite(truths...), cost: cost, tell: kept.tell})
}

func (n *node) candidates() []candidate {
	candidates := make([]candidate, len(n.cells))
	for i, c := range n.cells {
		candidates[i] = candidate{Cell: c, Digit: n.digit}
	}
	return candidates
}

func (n *node) first() candidate { return candidate{Cell: n.cells[0], Digit: n.digit} }

// tell walks the chain, a frame for each link, and then draws the conclusion.
func (c chain) tell(t *teller) {
	start, end := c.start(), c.end()
	if c.kinds()&^(conjugates|groups) == 0 && !slices.ContainsFunc(c, func(l link) bool { return l.from.digit != start.digit }) {
		t.lookFor(start.digit)
	} else {
		t.lookAt(start.cells...)
		t.hint.Where = t.say("Start from the %v in %v.", start.digit, start.cells)
	}
	c.tellLinks(t)

	verdict := t.say("Either %v, or %v.", t.holds(start), t.holds(end))
	switch {
	case start == end:
		verdict = "That contradicts the start."
	case c.isLoop():
		verdict = "The ends cannot both be true, so the chain closes into a loop. Wherever two of its links meet, one of the two candidates is true."
	}
	verdict += " " + t.conclusion()
	t.hint.Text = t.say("If %v, then %s links lead to this: %v. %s", t.fails(start), count(len(c)), t.holds(end), verdict)
	c.tellVerdict(t, verdict)
}

func (c chain) tellLinks(t *teller) {
	for i, l := range c {
		text := t.say("Suppose that %v.", t.fails(l.from))
		if i > 0 {
			text = t.say("Then %v.", t.fails(l.from))
		}
		switch {
		case l.cells == nil:
			text += t.say(" As %v needs its %v, %v.", l.house, l.to.digit, t.holds(l.to))
		case len(l.cells) == 1:
			text += t.say(" It must be %v, its only other candidate.", l.to.digit)
		default:
			text += t.say(" That leaves just %v to fill %v, so %v.", t.digitsOf(l.cells).Without(l.from.digit), l.cells, t.holds(l.to))
		}
		f := t.frame(text)
		if f.Shaded = slices.Clone(l.cells); l.cells == nil {
			f.Shaded = slices.Clone(t.cellsOf(l.house))
		}
		mark(f, hint.Pattern, t.among(t.geo.Digits(), l.cells...)...)
		mark(f, hint.Off, l.from.candidates()...)
		mark(f, hint.On, l.to.candidates()...)
		if i > 0 {
			arrow(f, c[i-1].to.first(), l.from.first(), weakly)
		}
		arrow(f, l.from.first(), l.to.first(), strongly)
	}
}

func (c chain) tellVerdict(t *teller, text string) {
	f := t.frame(text)
	start, end := c.start().first(), c.end().first()
	if c.isLoop() {
		arrow(f, end, start, weakly)
		return
	}
	for _, victim := range t.step.Eliminate {
		if t.excludes(start, victim) && t.excludes(end, victim) {
			arrow(f, start, victim, weakly)
			arrow(f, end, victim, weakly)
			return // one victim shows the idea; more arrows would hide it
		}
	}
}

func (t *teller) holds(n *node) string { return t.say("%v is %v", anyCell(n.cells), n.digit) }

func (t *teller) fails(n *node) string { return t.isNot(n.cells, n.digit) }

func (t *teller) isNot(cells []cell, d digit) string {
	if len(cells) > 1 {
		return t.say("%v are not %v", cells, d)
	}
	return t.say("%v is not %v", cells, d)
}
