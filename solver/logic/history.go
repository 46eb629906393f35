package logic

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/logic/proof"
)

// history is steps taken one after another, and which of them each one needs.
type history struct {
	start    *Position
	taken    []Step
	routes   [][]bool // by step: the steps that it needs, directly or not, itself included
	removers [][]int  // by literal: the steps that would take that candidate from the start
}

func newHistory(start *Position) history {
	return history{start: start, removers: make([][]int, start.literals())}
}

func (h *history) add(step Step) {
	route, _ := h.route(step)
	after := h.start.Apply(step)
	for c := range cell(after.cells) {
		for m := h.start.open[c] &^ after.open[c]; m != 0; m = m.rest() {
			l := on(c, digit(m.first()+1))
			h.removers[l] = append(h.removers[l], len(h.taken))
		}
	}
	h.taken, h.routes = append(h.taken, step), append(h.routes, append(route, true))
}

// route returns the steps taken that a further one needs, and the effort of them all.
func (h *history) route(step Step) (route []bool, effort int) {
	route, effort = make([]bool, len(h.taken)), step.effort()
	added := func(remover int) (sum int) {
		for i, needed := range h.routes[remover] {
			if needed && !route[i] {
				sum += h.taken[i].effort()
			}
		}
		return sum
	}
	needs := h.needs(step)
	// Where there is no choice goes first, since it may settle the rest for nothing.
	slices.SortFunc(needs, func(a, b literal) int { return (len(h.removers[a])-len(h.removers[b]))<<16 + int(a-b) })
	for _, l := range needs {
		cheapest := slices.MinFunc(h.removers[l], func(a, b int) int { return added(a) - added(b) })
		effort += added(cheapest)
		for i, needed := range h.routes[cheapest] {
			route[i] = route[i] || needed
		}
	}
	return route, effort
}

// needs returns the candidates of the start that must be gone for the step's truths to be true.
func (h *history) needs(step Step) []literal {
	p := step.before
	truths := cellTruths(cellsIn(step.Proof.Deadly)...)
	for _, cited := range step.Proof.Truths {
		if cited.House != proof.Escapes {
			truths = append(truths, p.truthOf(cited))
		}
	}
	if step.Technique == bug || step.Technique == bugPlusMany { // its words speak of every cell
		for c := range p.cells {
			truths = append(truths, truth(c))
		}
	}
	var needs []literal
	for _, t := range truths {
		for m := h.start.open[t] &^ p.open[t]; m != 0; m = m.rest() {
			needs = append(needs, p.member(t, m.first()))
		}
	}
	return needs
}

// steps returns the steps on a route, and then the last.
func (h *history) steps(route []bool, last Step) []Step {
	var steps []Step
	for i, needed := range route {
		if needed {
			steps = append(steps, h.taken[i])
		}
	}
	return append(steps, last)
}
