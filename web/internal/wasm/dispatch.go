package wasm

import "slices"

// A dispatcher is a function in the shape that Go's compiler gives it, so that a goroutine
// can resume in its middle:
//
//	loop
//	  block … block
//	    br_table by local 0
//	  end  stretch 0  end  stretch 1 …
//	end
//	unreachable
//
// Every jump sets local 0 and goes round the loop. That costs an indirect branch,
// and hides all real loops from the browser's compiler.
type dispatcher struct {
	before, after []instruction // the loop
	choice        []instruction // from the loop to the first stretch
	stretches     [][]step
	entry         int // the stretch that runs first if local 0 is 0, as it is in an ordinary call
}

// A step is an instruction of a stretch. A br or a br_if that leaves the stretch says where to.
type step struct {
	instruction
	goes    destination
	to      int         // the stretch, or the label as counted from outside the loop
	setting instruction // the constant for local 0 that leads to that stretch, if it was given one
}

type destination int

const (
	nowhere destination = iota
	toStretch
	outside
)

// findDispatcher reports false if the code is of any other shape.
func findDispatcher(code []instruction) (d dispatcher, ok bool) {
	start := slices.IndexFunc(code, func(in instruction) bool { return in.op() == opLoop || touchesCounter(in) })
	if start < 0 || !code[start].is(opLoop, noResult) {
		return d, false
	}
	n := slices.IndexFunc(code[start+1:], func(in instruction) bool { return !in.is(opBlock, noResult) })
	rest := code[start+1+max(n, 0):]
	if n < 1 || len(rest) < 3 || !rest[0].is(opLocalGet, 0) || rest[1].op() != opBrTable || rest[2].op() != opEnd {
		return d, false
	}
	var table []int
	for r := (&reader{rest: rest[1][1:]}); len(r.rest) > 0; {
		table = append(table, r.number())
	}
	if table = table[1:]; len(table) == 0 || slices.Max(table) >= n {
		return d, false
	}
	d = dispatcher{before: code[:start], choice: code[start : start+n+4], after: rest[3:], entry: table[0]}
	for i := range n {
		var stretch []step
		if stretch, d.after, ok = readStretch(d.after, i, n, table); !ok {
			return d, false
		}
		d.stretches = append(d.stretches, stretch)
	}
	isInLoop := func(in instruction) bool { return in.op() == opLoop || touchesCounter(in) }
	return d, len(d.after) > 0 && d.after[0].op() == opUnreachable && !slices.ContainsFunc(d.after, isInLoop)
}

func touchesCounter(in instruction) bool { return usesLocal(in) && in.operand() == 0 }

// readStretch reads stretch i of n, and returns the code after its end.
func readStretch(code []instruction, i, n int, table []int) (steps []step, rest []instruction, ok bool) {
	depth := 0
	for at, in := range code {
		if depth += in.nesting(); depth < 0 {
			return steps, code[at+1:], true
		}
		s, last := step{instruction: in}, len(steps)-1
		switch in.op() {
		case opBrTable:
			return nil, nil, false
		case opLocalGet: // A direct jump leaves local 0 stale, so it may only be read where it has just been set.
			if in.operand() == 0 && (last < 1 || !steps[last-1].is(opLocalSet, 0) || steps[last].op() != opI32Const) {
				return nil, nil, false
			}
		case opBr, opBrIf:
			switch to := i + 1 + in.operand() - depth; {
			case to <= i:
			case to < n:
				s.goes, s.to = toStretch, to
			case to > n:
				s.goes, s.to = outside, to-n-1
			case in.op() != opBr || last < 1 || !steps[last].is(opLocalSet, 0) || steps[last-1].op() != opI32Const || !isCount(steps[last-1].instruction):
				return nil, nil, false
			default:
				s.setting, steps = steps[last-1].instruction, steps[:last-1]
				s.goes, s.to = toStretch, table[min(s.setting.operand(), len(table)-1)]
			}
		}
		steps = append(steps, s)
	}
	return nil, nil, false
}

// code returns the function with its forward jumps made direct. If loops is not nil, that
// code runs instead whenever local 0 is 0.
func (d dispatcher) code(loops []instruction) []instruction {
	if loops != nil {
		loops = slices.Concat([]instruction{{opLocalGet, 0}, {opI32Eqz}, {opIf, noResult}}, loops, []instruction{{opUnreachable}, {opEnd}})
	}
	out := slices.Concat(d.before, loops, d.choice)
	for i, stretch := range d.stretches {
		toLoop := len(d.stretches) - 1 - i
		out = appendStretch(out, stretch, func(s step) (label int, isDirect bool) {
			switch {
			case s.goes == outside:
				return toLoop + 1 + s.to, true
			case s.to > i:
				return s.to - i - 1, true
			}
			return toLoop, false
		})
		out = append(out, instruction{opEnd})
	}
	return append(out, d.after...)
}

// appendStretch writes some steps. For each that leaves them, aim gives the label as counted from outside them.
func appendStretch(out []instruction, steps []step, aim func(step) (label int, isDirect bool)) []instruction {
	depth := 0
	for ; len(steps) > 0; steps = steps[1:] {
		s := steps[0]
		if len(steps) > 2 && s.is(opIf, noResult) && steps[1].goes != nowhere && steps[1].op() == opBr && steps[2].op() == opEnd {
			if label, isDirect := aim(steps[1]); isDirect {
				out, steps = append(out, numbered(opBrIf, depth+label)), steps[2:]
				continue
			}
		}
		depth += s.nesting()
		if s.goes == nowhere {
			out = append(out, s.instruction)
			continue
		}
		label, isDirect := aim(s)
		if !isDirect {
			out = append(out, s.setting, instruction{opLocalSet, 0})
		}
		out = append(out, numbered(s.op(), depth+label))
	}
	return out
}

// straighten makes a dispatcher's jumps direct, and leaves any other code as it is.
func straighten(code []instruction, isHot bool) []instruction {
	d, ok := findDispatcher(code)
	if !ok {
		return code
	}
	if isHot {
		return d.code(d.asLoops())
	}
	return d.code(nil)
}
