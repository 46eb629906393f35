package format

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// zeroLine returns a line with 0 for a blank. A large grid keeps its dots, since there 0 can be a digit.
func zeroLine(g solver.Grid) string {
	if g.Geometry().Size() > 9 {
		return g.String()
	}
	return strings.ReplaceAll(g.String(), ".", "0")
}

// writeRows writes one of the forms that give each row a line.
func writeRows(w io.Writer, form string, e Entry) {
	writeHeading(w, form, e)
	if e.Game() == Hitori {
		writeMatrix(w, form, e)
		return
	}
	geo := e.Givens.Geometry()
	symbols := strings.Split(e.Givens.String(), "")
	switch form {
	case "grid":
		drawBoxes(w, geo, symbols, " ", "+")
	case "ss":
		drawBoxes(w, geo, symbols, "", "*")
	case "sdk":
		writeJoined(w, geo.Size(), symbols, "")
	case "sdx":
		// One digit alone would be a given, so a lone candidate is written twice.
		writeJoined(w, geo.Size(), progressCells(e, "u", func(d string) string { return d + d }), " ")
	case "candidates":
		// Other programs take only the digits, and ignore the marks around them.
		drawBoxes(w, geo, progressCells(e, "+", func(d string) string { return "(" + d + ")" }), " ", "+")
	case "csv":
		for c, d := range e.Givens.Digits() {
			if symbols[c] = ""; d != solver.Blank {
				symbols[c] = strconv.Itoa(int(d))
			}
		}
		writeJoined(w, geo.Size(), symbols, ",")
	}
}

func writeHeading(w io.Writer, form string, e Entry) {
	for _, h := range [...]struct{ label, code, text string }{{"Title:", "#D", e.Title}, {"Author:", "#A", e.Author}} {
		switch {
		case h.text == "":
		case form == "sdk":
			if isComment(h.code + h.text) {
				h.code += " "
			}
			fmt.Fprintln(w, h.code+h.text)
		case form == "csv":
			fmt.Fprintln(w, h.label+","+asField(h.text))
		case form == "grid" || form == "candidates":
			fmt.Fprintln(w, h.label, h.text)
		}
	}
}

func writeMatrix(w io.Writer, form string, e Entry) {
	cells := make([]string, e.Hitori.Cells())
	width := 1
	for c := range cells {
		cells[c] = strconv.Itoa(e.Hitori.At(solver.Cell(c)))
		width = max(width, len(cells[c]))
	}
	if form == "csv" {
		writeJoined(w, e.Hitori.Columns(), cells, ",")
		return
	}
	for c := range cells {
		cells[c] = fmt.Sprintf("%*s", width, cells[c])
	}
	writeJoined(w, e.Hitori.Columns(), cells, " ")
}

// progressCells returns each cell's given, its player's digit after a marker, or its candidates.
func progressCells(e Entry, marker string, lone func(digit string) string) []string {
	candidates := e.Candidates
	if candidates == nil {
		candidates = solver.Candidates(e.Position)
	}
	cells := make([]string, len(candidates))
	for c, d := range e.Position.Digits() {
		switch {
		case d != e.Givens.At(solver.Cell(c)):
			cells[c] = marker + d.String()
		case d != solver.Blank || candidates[c] == 0:
			cells[c] = d.String()
		case candidates[c].Len() == 1:
			cells[c] = lone(candidates[c].String())
		default:
			cells[c] = candidates[c].String()
		}
	}
	return cells
}

func writeJoined(w io.Writer, columns int, cells []string, separator string) {
	for r := range slices.Chunk(cells, columns) {
		fmt.Fprintln(w, strings.Join(r, separator))
	}
}

// drawBoxes writes cells in aligned columns, with a border round each box.
func drawBoxes(w io.Writer, geo *solver.Geometry, cells []string, space, corner string) {
	boxRows, boxColumns := geo.BoxShape()
	widths := make([]int, geo.Size())
	for c, text := range cells {
		widths[c%len(widths)] = max(widths[c%len(widths)], len(text))
	}
	var dashes []string
	for box := range slices.Chunk(widths, boxColumns) {
		n := len(space)
		for _, width := range box {
			n += width + len(space)
		}
		dashes = append(dashes, strings.Repeat("-", n))
	}
	inner := strings.Join(dashes, "+")
	outer, between := corner+inner+corner, "+"+inner+"+"
	if corner == "*" { // as Simple Sudoku draws it
		outer, between = strings.ReplaceAll(outer, "+", "-"), "|"+inner+"|"
	}
	var b strings.Builder
	b.Grow(2 * len(widths) * len(outer))
	for r := range geo.Size() {
		if r > 0 && r%boxRows == 0 {
			b.WriteString(between + "\n")
		}
		for c, width := range widths {
			if c%boxColumns == 0 {
				b.WriteString("|" + space)
			}
			text := cells[r*len(widths)+c]
			b.WriteString(text)
			b.WriteString(strings.Repeat(" ", width-len(text)+len(space)))
		}
		b.WriteString("|\n")
	}
	fmt.Fprintf(w, "%s\n%s%[1]s\n", outer, b.String())
}
