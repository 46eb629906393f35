package logic

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

const colouringFamily = "Colouring"

var (
	simpleColouring = &Technique{"simple-colouring", "Simple colouring", colouringFamily, proof.Limit{Truths: longestChain}, []string{
		"Take one digit. Wherever it has just two places in a house, give them opposite colours, and spread the two colours as far as such pairs reach.",
		"The digit is in every cell of one colour and none of the other. A cell that sees both colours cannot hold it. And if two cells of one colour see each other, that whole colour is false.",
		"Highlight the digit and colour as you go. Any pair will do as a start.",
	}}
	multiColouring = &Technique{"multi-colouring", "Multi-colouring", colouringFamily, proof.Limit{Truths: longestChain}, []string{
		"Colour two separate clusters of one digit, each with its own two colours.",
		"If a colour of the first sees a colour of the second, they are not both true, so one of their opposites is. A cell that sees both opposites loses the digit. A colour that sees both colours of the other cluster is false.",
		"Try it when simple colouring leaves several small clusters that touch.",
	}}
)

// cluster is the places of a digit that conjugate pairs connect, in two
// colours. The digit is in all the cells of one colour, and none of the other.
type cluster struct {
	digit  digit
	colour [2]cellSet
	seen   [2]cellSet // the digit's places that see a cell of that colour
	links  chain      // those that spread the colours; not in a row
}

func clusters(s *search) []cluster {
	g := newGraph(s, conjugates)
	var all []cluster
	coloured := make([]bool, len(g.nodes))
	for _, root := range g.nodes {
		if coloured[root.id] {
			continue
		}
		c := cluster{digit: root.digit}
		var spread func(n *node, colour int)
		spread = func(n *node, colour int) {
			coloured[n.id] = true
			c.colour[colour].add(n.cells[0])
			c.seen[colour].merge(&n.seen)
			for _, l := range n.strong {
				if !coloured[l.to.id] {
					c.links = append(c.links, l)
					spread(l.to, 1-colour)
				}
			}
		}
		spread(root, 0)
		all = append(all, c)
	}
	return all
}

// simpleColours finds a colour that sees itself, or else the cells that see both colours.
func simpleColours(s *search) {
	for _, c := range clusters(s) {
		doomed, why := c.seen[0], "A cell that sees both colours cannot have it."
		doomed.keep(&c.seen[1])
		for i := range c.colour {
			if c.colour[i].meets(&c.seen[i]) {
				doomed, why = c.colour[i], "Two cells of one colour see each other, so that colour is false."
			}
		}
		offerColouring(s, simpleColouring, doomed, why, c)
	}
}

// multiColours finds a colour that sees a colour of another cluster.
func multiColours(s *search) {
	all := clusters(s)
	for i, a := range all {
		for j, b := range all {
			if i == j || a.digit != b.digit {
				continue
			}
			for x := range a.colour {
				first, second := a.seen[x].meets(&b.colour[0]), a.seen[x].meets(&b.colour[1])
				if first && second {
					offerColouring(s, multiColouring, a.colour[x], "A colour of the first cluster sees both colours of the second, so it is false.", a, b)
				} else if first || second {
					a, b := a, b
					if x == 1 {
						a = a.swapped()
					}
					if second {
						b = b.swapped()
					}
					doomed := a.seen[1]
					doomed.keep(&b.seen[1])
					offerColouring(s, multiColouring, doomed,
						"The first colours of the two clusters see each other, so one of the second colours is true. A cell that sees both of those cannot have it.", a, b)
				}
			}
		}
	}
}

func (c cluster) swapped() cluster {
	slices.Reverse(c.colour[:])
	slices.Reverse(c.seen[:])
	return c
}

func offerColouring(s *search, tech *Technique, doomed cellSet, why string, parts ...cluster) {
	if doomed.empty() {
		return
	}
	d := parts[0].digit
	var truths []truth
	for _, c := range parts {
		truths = append(truths, c.links.truths(s.Position)...)
	}
	if len(truths) > tech.limit.Truths {
		return
	}
	roles := [...][2]hint.Role{{hint.Pattern, hint.Extra}, {hint.On, hint.Off}}
	s.offer(Step{Technique: tech, Eliminate: s.among(only(d), doomed.list()...), Proof: s.cite(truths...), cost: len(truths), tell: func(t *teller) {
		var reason string
		for i, c := range parts {
			reason += t.say([...]string{
				"Colour the pairs of places for %v: it is either in %v, or in %v. ",
				"In a second cluster, %v is either in %v, or in %v. ",
			}[i], d, c.colour[0].list(), c.colour[1].list())
		}
		t.lookFor(d)
		f := t.pattern(reason + why)
		for i, c := range parts {
			for colour, role := range roles[i] {
				mark(f, role, t.among(only(d), c.colour[colour].list()...)...)
			}
			for _, l := range c.links {
				arrow(f, l.from.first(), l.to.first(), strongly)
			}
		}
	}})
}
