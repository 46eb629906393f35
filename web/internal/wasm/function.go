package wasm

// A function is one of a module's own.
type function struct {
	parameters int // how many
	locals     []locals
	code       []instruction
}

// locals are so many of one type.
type locals struct{ count, kind int }

// parameterCounts returns how many parameters each of a module's own functions has.
func parameterCounts(sections []section) (counts []int) {
	var byType []int
	for _, s := range sections {
		r := &reader{rest: s.content}
		for n := r.number(); n > 0 && !r.short && (s.id == typeSection || s.id == functionSection); n-- {
			switch kind := r.number(); {
			case s.id == typeSection:
				byType = append(byType, len(r.sized()))
				r.sized() // the results
			case kind < len(byType):
				counts = append(counts, byType[kind])
			default:
				return nil
			}
		}
	}
	return counts
}

// tightenCode rewrites each function of a code section.
func tightenCode(section []byte, parameters []int, isHot func(function int) bool) (out []byte, ok bool) {
	r := &reader{rest: section}
	out = appendNumber(out, len(parameters))
	ok = r.number() == len(parameters)
	for i, n := range parameters {
		out = appendSized(out, tightenFunction(r.sized(), n, isHot(i)))
	}
	return out, ok && !r.short && len(r.rest) == 0
}

// tightenFunction leaves a function as it is if it has an instruction that this package does not know.
func tightenFunction(encoded []byte, parameters int, isHot bool) []byte {
	f, r := function{parameters: parameters}, &reader{rest: encoded}
	for n := r.number(); n > 0 && !r.short; n-- {
		f.locals = append(f.locals, locals{r.number(), r.number()})
	}
	code, ok := decode(r.rest)
	if !ok || r.short {
		return encoded
	}
	f.code = returnAtOnce(straighten(code, isHot))
	f.shareBase()

	out := appendNumber(nil, len(f.locals))
	for _, l := range f.locals {
		out = appendNumber(appendNumber(out, l.count), l.kind)
	}
	for _, in := range f.code {
		out = append(out, in...)
	}
	return out
}
