package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// addMatrixRow takes a line that is a border or a row of a Hitori, and reports false for any other.
func (rd *reader) addMatrixRow(l line) bool {
	s := l.trim(" \t[]{}")
	s = s.slice(0, len(strings.TrimRight(s.text, " \t,;]}")))
	if rd.readShading(s) || isBorder(l.text) || s.text != "" && isRule(s.text) {
		return true
	}
	cells := s.words(" \t,;|\"'[]{}")
	if strings.ContainsAny(s.text, ",;") && len(s.fields()) > len(cells) {
		cells = s.fields() // an empty field is a missing number, not a shorter row
	}
	if len(cells) == 1 && !isWord(cells[0].text) && len(cells[0].text) < maxWords {
		continues := rd.inGrid() && len(rd.block[len(rd.block)-1].cells) == len(cells[0].text)
		if !continues && !strings.ContainsAny(cells[0].text, "123456789") {
			return false
		}
		cells = cells[0].characters(nil)
	}
	if len(cells) == 0 {
		rd.gap++
		return true
	}
	for i := range cells {
		cells[i].text = wholeNumber(cells[i].text)
	}
	return rd.addNumbers(newRow(l, cells))
}

func (rd *reader) addNumbers(r row) bool {
	numbers := r.count(func(text string) bool { return numberOf(text) >= 0 })
	inside := rd.inGrid() && len(rd.block[len(rd.block)-1].cells) == len(r.cells) && numbers == len(r.cells)-1
	if numbers == 0 || numbers*3 < len(r.cells)*2 && !inside {
		return false
	}
	rd.push(r)
	return true
}

// numberOf reads a decimal number, or one letter with a for 10. It returns -1 for anything else.
func numberOf(text string) int {
	if n, rest := leadingNumber(text); text != "" && rest == "" {
		return n
	}
	if len(text) == 1 && isLetter(text[0]) {
		return int(text[0]|0x20-'a') + 10
	}
	return -1
}

// cutMatrix takes a Hitori off the front of rows, and returns how many it used.
func (rd *reader) cutMatrix(rows []row) int {
	n := paragraph(rows)
	width := commonWidth(rows[:n])
	if n > 2 && statesSize(rows[0], len(rows[1].cells), n-1) {
		return 1
	}
	// Single empty lines inside a square are only spacing.
	for end := n; end < width && end < len(rows) && rows[end].gap == 1 && len(rows[end].cells) == width; {
		if end += paragraph(rows[end:]); end == width {
			n = end
		}
	}
	if rd.out.heading.role == solutionRole && rd.out.held.Game() == Hitori {
		rd.out.heading = heading{} // however it marks the shaded cells
		return n
	}
	if n == 1 {
		rd.out.suspect(rows[0].at().errorf("there is only one row here, of %d cells; a Hitori has at least two", width), width)
		return 1
	}
	var cells []span
	for i, r := range rows[:n] {
		if len(r.cells) != width {
			rd.out.fail(ragged(r, i, width))
			return n
		}
		cells = append(cells, r.cells...)
	}
	rd.out.take(hitoriOf(rows[0].at(), width, n, cells))
	return n
}

// statesSize reports whether a row only gives the size of the matrix below it, as "8" or "8 6" does.
func statesSize(r row, columns, rows int) bool {
	text := ""
	for _, c := range r.cells {
		text += c.text
	}
	across, down := strconv.Itoa(columns), strconv.Itoa(rows)
	return len(r.cells) != columns && slices.Contains([]string{across + down, down + across, across + "x" + down}, text) || columns == rows && text == across
}

func hitoriOf(at place, columns, rows int, cells []span) (Entry, *Error) {
	numbers := make([]int, len(cells))
	for c, cell := range cells {
		if numbers[c] = numberOf(cell.text); numbers[c] < 1 || numbers[c] > hitori.MaxNumber {
			return Entry{}, cell.at.errorf("%s holds %s; every cell of a Hitori holds a number from 1 to %d", solver.Cell(c).Name(columns), quote(cell.text), hitori.MaxNumber)
		}
	}
	p, err := hitori.New(columns, rows, numbers)
	if err != nil {
		return Entry{}, at.errorf("%v", err)
	}
	return Entry{Line: at.line, Hitori: p}, nil
}

// shadingAfter reads the shading that may follow an ID on its line, and returns the last word that it used.
func shadingAfter(e *Entry, l line, id span) (span, *Error) {
	for _, w := range l.from(id.end().column - l.at.column).words(" \t,;\"") {
		shading, err := hitori.ParseShading(w.text)
		switch {
		case err != nil || len(shading) < 4:
		case len(shading) != e.Hitori.Cells():
			return w, w.at.errorf("the shading has %d cells; its puzzle has %d", len(shading), e.Hitori.Cells())
		default:
			e.Shading = shading
			return w, nil
		}
	}
	return id, nil
}

// readShading reads a line of #, . and ? below a Hitori: its whole shading, or one row of it.
func (rd *reader) readShading(s span) bool {
	if strings.Trim(s.text, "#.? \t,") != "" || rd.game != Hitori && rd.out.held.Game() != Hitori {
		return false
	}
	part, _ := hitori.ParseShading(strings.Join(strings.FieldsFunc(s.text, func(r rune) bool { return r <= ' ' || r == ',' }), ""))
	if len(part) < hitori.MinSide {
		return false
	}
	rd.endBlock()
	p := rd.out.held.Hitori
	if len(part) != p.Columns() && len(part) != p.Cells() {
		return false
	}
	if rd.out.shading = append(rd.out.shading, part...); len(rd.out.shading) == p.Cells() {
		rd.out.held.Shading, rd.out.shading = rd.out.shading, nil
	}
	return true
}
