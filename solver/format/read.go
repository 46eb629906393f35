package format

import (
	"io"
	"iter"
	"strings"
)

// Read yields the puzzles of r in order, reading no further ahead than it must.
//
// A bad puzzle yields an *Error, and reading goes on. It ends at a limit, at a
// binary file, or at a failure of r, which is yielded as it is. Input that holds
// no puzzle yields one *Error, so there is always something.
//
// The game says what a matrix of numbers is. A Hitori's ID is known by its
// content, whichever game is given.
func Read(r io.Reader, game Game) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		in, fault := openText(r)
		if fault != nil {
			yield(Entry{}, fault)
			return
		}
		rd := reader{game: game, source: &source{in: in, at: place{1, 1}}, out: collector{yield: yield}}
		for !rd.out.done {
			l, ok := rd.source.next()
			if !ok {
				break
			}
			rd.readLine(l)
		}
		if rd.source.err == nil {
			rd.endBlock()
		}
		if rd.source.at == (place{1, 1}) {
			rd.out.suspect(rd.source.at.errorf("no puzzle found: the input is empty"), 1)
		}
		rd.out.finish(rd.source.err)
	}
}

// reader sorts lines into the forms that they belong to.
type reader struct {
	game   Game
	source *source
	out    collector

	block    []row // rows that wait to be cut into grids
	gap      int   // empty lines since the last row
	table    table // the columns that the last header named
	skipping bool  // in a section that holds no puzzle
	cells    []span
}

func (rd *reader) readLine(l line) {
	l = withoutQuoting(l)
	switch text := strings.TrimSpace(l.text); {
	case !l.cut && rd.readHeader(l):
	case startsXML(text):
		rd.readAcrossLines(l, rd.readXML)
	case startsCode(text):
		rd.readAcrossLines(l, rd.readCode)
	case l.cut:
		rd.stop(l.at.tooLong())
	case text == "" && strings.Count(l.text, "\t") < 3: // more tabs may be a sheet's empty row
		rd.gap++
	case rd.skipping:
	default:
		if l = withoutCodeTags(l); !rd.readContent(l) {
			rd.endBlock()
			rd.readProse(l)
		}
	}
}

// readContent reads a line that holds a puzzle or a row of one, and reports false for any other.
func (rd *reader) readContent(l line) bool {
	if rd.readLink(l) || rd.readID(l) {
		return true
	}
	if rd.game == Hitori {
		return rd.addMatrixRow(l)
	}
	return rd.readHoDoKu(l) || rd.readMove(l) || rd.readOneLiner(l) || rd.addRow(l)
}

func (rd *reader) readAcrossLines(l line, read func(*cursor) *Error) {
	rd.endBlock()
	c := &cursor{source: rd.source, line: l}
	if fault := read(c); fault != nil {
		rd.stop(fault)
	} else if c.line.cut {
		rd.stop(c.line.at.tooLong())
	}
	rd.endBlock()
}

func (rd *reader) stop(fault *Error) {
	rd.endBlock()
	rd.out.fail(fault)
	rd.out.done = true
}

// found takes the outcome of reading a puzzle that is not made of rows.
func (rd *reader) found(e Entry, fault *Error) {
	rd.endBlock()
	rd.out.take(e, fault)
}

// endBlock turns all the waiting rows into puzzles.
func (rd *reader) endBlock() {
	for len(rd.block) > 0 {
		rd.cutBlock()
	}
}

// inGrid reports whether the line before was a row.
func (rd *reader) inGrid() bool { return len(rd.block) > 0 && rd.gap == 0 }

// lookahead is how many rows wait before the first are cut off: two of the
// largest grids, with a border after each row.
const lookahead = 104

func (rd *reader) push(r row) {
	r.gap, rd.gap = rd.gap, 0
	if rd.block = append(rd.block, r); len(rd.block) > lookahead {
		rd.cutBlock()
	}
}

func (rd *reader) cutBlock() {
	if rd.game == Hitori {
		rd.block = rd.block[rd.cutMatrix(rd.block):]
	} else {
		rd.block = rd.block[rd.cutGrid(rd.block):]
	}
}
