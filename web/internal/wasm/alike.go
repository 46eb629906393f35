package wasm

import "slices"

// This file rewrites code so that all calls have nearly the same bytes.
// The code grows a little, but compresses far better.

// returnAtOnce replaces each br_if to a block that only returns a constant with that return.
// The label differs from one call to the next, and the return does not.
func returnAtOnce(code []instruction) []instruction {
	n := len(code)
	if n < 3 || code[n-3].op() != opEnd || code[n-2].op() != opI32Const {
		return code
	}
	depth, last := 0, 0 // last is where the final block opens
	for i, in := range code[:n-3] {
		if depth == 0 {
			last = i
		}
		depth += in.nesting()
	}
	if depth != 1 || !code[last].is(opBlock, noResult) {
		return code
	}
	out := slices.Clone(code[:last+1])
	for _, in := range code[last+1 : n-3] {
		if depth += in.nesting(); in.op() == opBrIf && in.operand() == depth-1 {
			out = append(out, instruction{opIf, noResult}, code[n-2], instruction{opReturn}, instruction{opEnd})
		} else {
			out = append(out, in)
		}
	}
	return append(out, code[n-3:]...)
}

// shareBase keeps the high bits that most of a function's stored constants share in a new local, after the
// parameters. In Go's code those constants are return addresses, whose high bits differ in each function.
func (f *function) shareBase() {
	const lowBits = 16
	highOf := func(in instruction) int {
		if in.op() != opI64Const || !isCount(in) {
			return 0
		}
		return in.operand() >> lowBits << lowBits
	}
	counts, base := map[int]int{}, 0
	for i, in := range f.code[:max(len(f.code)-1, 0)] {
		if high := highOf(in); high > 0 && f.code[i+1].op() == opI64Store {
			if counts[high]++; counts[high] >= counts[base] {
				base = high
			}
		}
	}
	if base == 0 {
		return
	}
	out := []instruction{i64Constant(base), numbered(opLocalSet, f.parameters)}
	for _, in := range f.code {
		switch {
		case usesLocal(in) && in.operand() >= f.parameters:
			out = append(out, numbered(in.op(), in.operand()+1))
		case highOf(in) == base:
			out = append(out, numbered(opLocalGet, f.parameters), i64Constant(in.operand()-base), instruction{opI64Add})
		default:
			out = append(out, in)
		}
	}
	f.code, f.locals = out, slices.Insert(f.locals, 0, locals{1, typeI64})
}
