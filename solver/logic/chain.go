package logic

import "slices"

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
		victims = append(victims, p.victimsOfAll(l.spare(p), l.cells)...)
	}
	return victims
}

// spare returns the digits of a link's set other than the two that it links.
// In a loop the set loses one of those two, so it holds all of these.
func (l link) spare(p *Position) digits {
	return p.digitsOf(l.cells).Without(l.from.digit).Without(l.to.digit)
}

// chainCost puts fewer links first, then smaller proofs, then more eliminations.
func chainCost(links, truths, victims int) int {
	return links<<16 + min(truths, 255)<<8 + 255 - min(victims, 255)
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
	if len(place)+len(victims) == 0 {
		return
	}
	size := 0
	for _, l := range c {
		size += max(1, len(l.cells))
	}
	if !s.wants(chainCost(len(c), size, len(victims))) {
		return
	}
	truths := c.truths(s.Position)
	if len(truths) > tech.limit.Truths {
		return
	}
	// Sets that overlap are hard to tell apart, so a cell costs more the second time.
	cost, kept := chainCost(len(c), 3*size-2*len(truths), len(victims)), slices.Clone(c)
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
