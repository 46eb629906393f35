package wasm

import "slices"

const (
	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opLocalTee    = 0x22
	opI32Const    = 0x41
	opI64Const    = 0x42
	opI64Store    = 0x37
	opI64Add      = 0x7c
	opI32Eqz      = 0x45

	typeI64  = 0x7e
	noResult = 0x40 // the type of a block
)

// An instruction is as it is encoded: the opcode, and then its operands.
type instruction []byte

func (in instruction) op() byte     { return in[0] }
func (in instruction) operand() int { return (&reader{rest: in[1:]}).number() }

func (in instruction) is(encoded ...byte) bool { return slices.Equal(in, encoded) }

// numbered returns the instruction whose one operand is a label or a local.
func numbered(op byte, n int) instruction { return appendNumber(instruction{op}, n) }

func usesLocal(in instruction) bool { return opLocalGet <= in.op() && in.op() <= opLocalTee }

// signBit is in the last byte of a constant.
const signBit = 0x40

// isCount reports whether a constant is not negative.
func isCount(in instruction) bool { return in[len(in)-1]&signBit == 0 }

// i64Constant returns the instruction for a number that is not negative.
func i64Constant(n int) instruction {
	in := instruction(appendNumber([]byte{opI64Const}, n))
	if !isCount(in) {
		in[len(in)-1] |= more
		in = append(in, 0)
	}
	return in
}

// more is set in every byte of a number but its last.
const more = 0x80

// nesting is 1 if the instruction opens a label, and -1 if it closes one.
func (in instruction) nesting() int {
	switch in.op() {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

// decode splits code into instructions. It reports false for one that it does not know.
func decode(code []byte) (all []instruction, ok bool) {
	for r := (&reader{rest: code}); len(r.rest) > 0; {
		start := r.rest
		if !skipOperands(r, r.take(1)[0]) || r.short {
			return nil, false
		}
		all = append(all, r.since(start))
	}
	return all, true
}

// skipOperands knows WebAssembly 1.0, with sign extension, saturating conversions and bulk memory.
func skipOperands(r *reader, op byte) (known bool) {
	integers := 0
	switch {
	case op <= 0x01, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, 0x20 <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
		integers = 1
	case op == 0x11, 0x28 <= op && op <= 0x3e: // indirect calls, loads and stores
		integers = 2
	case op == opBrTable:
		integers = r.number() + 1
	case op == 0x43, op == 0x44: // constants of 32 and 64 bits, in floating point
		r.take(4 << (op - 0x43))
	case op == 0xfc:
		const lastConversion, memoryCopy, memoryFill = 7, 10, 11
		switch sub := r.number(); {
		case sub == memoryCopy:
			integers = 2
		case sub == memoryFill:
			integers = 1
		case sub > lastConversion:
			return false
		}
	default:
		return false
	}
	for ; integers > 0 && !r.short; integers-- {
		for b := r.take(1); !r.short && b[0] >= more; {
			b = r.take(1)
		}
	}
	return true
}
