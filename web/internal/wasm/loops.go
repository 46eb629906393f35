package wasm

import "slices"

// This file nests a dispatcher's stretches in blocks and loops by their dominators, as in
// Norman Ramsey's "Beyond Relooper" (2022), so that every jump is direct.

// flow is the graph of the stretches that an ordinary call can reach.
type flow struct {
	dispatcher
	order     []int   // reverse postorder: a stretch comes before all that it leads to, but for loops
	place     []int   // by stretch: where it is in order
	from      [][]int // by stretch: those that lead to it
	dominator []int   // by stretch: the last one that all ways to it go through
	children  [][]int // by stretch: those whose dominator it is, in order
	isHead    []bool  // of a loop
}

// asLoops returns code that does what the dispatcher does from its entry, or nil
// if it has no loop, or one with two ways in.
func (d dispatcher) asLoops() []instruction {
	n := len(d.stretches)
	f := &flow{d, nil, make([]int, n), make([][]int, n), slices.Repeat([]int{-1}, n), make([][]int, n), make([]bool, n)}
	f.visit(d.entry, make([]bool, n))
	slices.Reverse(f.order)
	for i, x := range f.order {
		f.place[x] = i
	}
	f.dominator[d.entry] = d.entry
	for _, x := range f.order {
		// Without jumps into a loop's middle, one pass over the forward edges finds all dominators.
		for _, y := range f.from[x] {
			if f.place[y] < f.place[x] {
				f.dominator[x] = f.meet(f.dominator[x], y)
			}
		}
		if x != d.entry {
			f.children[f.dominator[x]] = append(f.children[f.dominator[x]], x)
		}
	}
	for _, x := range f.order {
		for _, y := range f.from[x] {
			if f.place[y] < f.place[x] {
				continue
			} else if f.meet(x, y) != x {
				return nil
			}
			f.isHead[x] = true
		}
	}
	if !slices.Contains(f.isHead, true) {
		return nil
	}
	return f.appendTree(nil, d.entry, nil)
}

func (f *flow) visit(x int, seen []bool) {
	seen[x] = true
	follow := func(y int) {
		if f.from[y] = append(f.from[y], x); !seen[y] {
			f.visit(y, seen)
		}
	}
	for _, s := range f.stretches[x] {
		if s.goes == toStretch {
			follow(s.to)
		}
	}
	if f.runsOn(x) && x+1 < len(f.stretches) {
		follow(x + 1)
	}
	f.order = append(f.order, x)
}

// runsOn reports whether a stretch can reach its own end.
func (f *flow) runsOn(x int) bool {
	steps := f.stretches[x]
	return len(steps) == 0 || !slices.Contains([]byte{opBr, opReturn, opUnreachable}, steps[len(steps)-1].op())
}

// meet returns the last stretch that dominates both. An x of -1 stands for none yet.
func (f *flow) meet(x, y int) int {
	for x >= 0 && x != y {
		if f.place[x] > f.place[y] {
			x = f.dominator[x]
		} else {
			y = f.dominator[y]
		}
	}
	return y
}

// appendTree writes a stretch and all that it dominates. Each label that is open leads to a stretch.
func (f *flow) appendTree(out []instruction, x int, labels []int) []instruction {
	if f.isHead[x] {
		out, labels = append(out, instruction{opLoop, noResult}), append(labels, x)
	}
	for _, child := range slices.Backward(f.children[x]) {
		out, labels = append(out, instruction{opBlock, noResult}), append(labels, child)
	}
	aim := func(s step) (label int, isDirect bool) {
		if s.goes == outside {
			return len(labels) + 1 + s.to, true // past the if that chooses this code
		}
		return len(labels) - 1 - slices.Index(labels, s.to), true
	}
	out = appendStretch(out, f.stretches[x], aim)
	switch {
	case !f.runsOn(x), len(f.children[x]) > 0 && f.children[x][0] == x+1:
	case x+1 == len(f.stretches):
		out = append(out, instruction{opUnreachable})
	default:
		out = appendStretch(out, []step{{instruction: instruction{opBr}, goes: toStretch, to: x + 1}}, aim)
	}
	for _, child := range f.children[x] {
		labels = labels[:len(labels)-1]
		out = f.appendTree(append(out, instruction{opEnd}), child, slices.Clip(labels))
	}
	if f.isHead[x] {
		out = append(out, instruction{opEnd})
	}
	return out
}
