package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// A row is a line that may be part of a grid.
type row struct {
	cells       []span // an empty text is an empty field
	end         place
	bytes       int
	bars        []int // the columns of the bars that are drawn in it
	belowBorder bool
	gap         int  // empty lines before it
	run         bool // of a Hitori: its cells have no separators
}

func newRow(l line, cells []span) row {
	return row{cells: cells, end: l.trim(" ").end(), bytes: len(l.raw), bars: barsOf(l)}
}

func (r row) at() place { return r.cells[0].at }

func (r row) count(test func(text string) bool) (n int) {
	for _, c := range r.cells {
		if test(c.text) {
			n++
		}
	}
	return n
}

// filled returns the number of cells that are not empty fields.
func (r row) filled() int { return r.count(func(text string) bool { return text != "" }) }

func (r row) isEmpty() bool {
	return !slices.ContainsFunc(r.cells, func(c span) bool { return c.text != "" })
}

// widestRow leaves room for labels and margins beside the largest grid.
const widestRow = 34

// addRow takes a line that is a border, a row of a Sudoku or all its cells, and reports false for any other.
func (g *guesser) addRow(l line) bool {
	if l = g.withoutSideText(l); isBorder(l.text) && withOddBlanks(l.span) == nil {
		g.belowBorder = true
		return true
	}
	return g.addCells(newRow(l, g.cellsOf(withoutRowName(l.span))))
}

func (g *guesser) addCells(r row) bool {
	inLargeGrid := g.inGrid() && len(g.block[len(g.block)-1].cells) >= 12
	if !r.isPlausible(g.inGrid()) || len(r.cells) < 12 && !inLargeGrid && r.readsAsWords() && !isColumnLabels(r) {
		return false
	}
	n, filled := len(r.cells), r.filled()
	if geometryOf(n-1) != nil && n > 36 && r.cells[n-1].text == "" {
		n--
	}
	prose := n > widestRow && n <= 81 && r.readsAsWords()
	switch geo := geometryOf(n); {
	case n <= widestRow:
		g.push(r)
	case geo != nil && filled > 0:
		e, fault := entryOf(geo, r.cells[:n])
		if fault != nil && prose {
			return false
		}
		g.found(asSukaku(e), fault)
	case r.count(isBlankCell)*5 >= n && filled > solver.MaxSize && !prose:
		g.found(Entry{}, wrongLength(r.at(), n, highestNumeral(r.cells...)))
	case (row{cells: r.cells[widestRow:]}).isEmpty():
		r.cells = r.cells[:widestRow]
		g.push(r)
	default:
		if !r.readsAsWords() {
			g.out.failIfNoPuzzle(wrongLength(r.at(), n, highestNumeral(r.cells...)), n)
		}
		return false
	}
	return true
}

// isPlausible reports whether a line is a row, perhaps with a typing mistake, and not prose.
// It is less strict right below another row.
func (r row) isPlausible(inGrid bool) bool {
	n := len(r.cells)
	bad := n - r.count(isCell)
	good := r.filled() - bad
	if n == 0 || n < 3 && !inGrid {
		return false
	}
	if bad > 1 && classic(n) != nil && (good > 0 || inGrid || len(r.cells[0].text) == 1) && r.hasOneOddSymbol() {
		return true
	}
	brief := r.count(func(text string) bool { return len(text) > 3 }) == 0
	return good >= 2*bad || n >= 4 && bad == 1 && (good > 0 || inGrid && brief)
}

// readsAsWords reports whether a row is really words: it has several different letters,
// and more letters than blanks or than typing mistakes would explain.
func (r row) readsAsWords() bool {
	var kinds uint32
	letters := 0
	for _, c := range r.cells {
		if isLoneLetter(c.text) && !isBlankCell(c.text) {
			kinds, letters = kinds|1<<(c.text[0]&31), letters+1
		}
	}
	return letters > 2 && kinds&(kinds-1) != 0 && letters > r.count(isBlankCell)
}

// hasOneOddSymbol reports whether everything in the row that is not a valid
// cell is the same text, such as ? or NaN meant for a blank.
func (r row) hasOneOddSymbol() bool {
	odd := slices.DeleteFunc(slices.Clone(r.cells), func(c span) bool { return isCell(c.text) })
	return len(slices.CompactFunc(odd, sameText)) == 1
}

// isCell reports whether text could be one cell: a digit, a blank, candidates or a label.
func isCell(text string) bool {
	if len(text) == 1 && isAlphanumeric(text[0]) || isBlankCell(text) {
		return true
	}
	text = strings.Trim(withoutMarker(text), highlightMarks)
	if _, ok := withoutAnnotation(text); ok {
		return true
	}
	ascending := true
	for i := range len(text) {
		if !isAlphanumeric(text[i]) {
			return false
		}
		ascending = ascending && text[i] < 'a' && (i == 0 || text[i] >= text[i-1])
	}
	_, rest := leadingNumber(text)
	return text != "" && (len(text) == 1 || rest == "" || ascending || labelNumber(text) > 0)
}

// isBorder reports whether a line is only a border. A line of one kind of blank,
// such as dashes, may be an empty row, and is left for the grid to judge.
func isBorder(text string) bool {
	const spacing, drawing = " \t|!,;\"[]", "-=+*:.'`_~/\\"
	if !hasOnly(text, spacing+drawing) {
		return false
	}
	marks := strings.Map(func(r rune) rune {
		if strings.ContainsRune(spacing, r) {
			return -1
		}
		return r
	}, text)
	if marks == "" {
		return false
	}
	return !isBlank(marks[0]) && marks[0] != '`' || len(marks) > solver.MaxSize && marks[0] != '.' ||
		strings.ContainsAny(marks, "-=_") && strings.Trim(marks, marks[:1]) != ""
}

// splitRow finds the cells of a line, however they are separated.
func splitRow(s span) []span {
	if i := strings.IndexAny(s.text, `[{("'`); i >= 0 && strings.Contains(s.text[:i], "=") {
		s = s.from(i) // past a variable's name
	}
	if isTuple(s.text) {
		s.text = strings.NewReplacer("(", " ", ")", " ").Replace(s.text)
		s = s.trim(" \t,;")
	}
	if strings.ContainsAny(s.text, "[]{}") {
		s = s.trim(" \t[]{},;")
	}
	if cells := sheetCells(s); cells != nil {
		return wholeNumbers(cells)
	}
	if cells := boxedCells(s); cells != nil {
		return cells
	}
	words := wholeNumbers(withoutRemark(s.words(" \t,;|!:/\"'[]{}")))
	words = slices.DeleteFunc(words, func(w span) bool { return w.text == "+" })
	if !areRuns(words) {
		return words
	}
	var cells []span
	for _, w := range words {
		if len(words) > 1 && isLetter(w.text[0]) && labelNumber(w.text) > 0 && (w.text[0]|0x20 == 'r' || len(w.text) == 1) {
			cells = append(cells, w)
		} else if len(cells)+len(w.text) < maxWords {
			cells = w.characters(cells)
		}
	}
	return cells
}

// isTuple reports whether the first brackets of a line hold a row, and not a pair of coordinates or a candidate.
func isTuple(text string) bool {
	before, _, _ := strings.Cut(text, ")")
	start := strings.LastIndexByte(before, '(')
	return start >= 0 && strings.Trim(before[:start], " \t([") == "" && strings.Count(before[start:], ",") >= 3
}

// sheetCells returns the fields of a line, or nil if they are not one cell each.
func sheetCells(s span) []span {
	if !strings.ContainsAny(s.text, ",;\t") {
		return nil
	}
	fields, crowded := s.fields(), 0
	for i, f := range fields {
		if fields[i] = f.trim("' "); strings.ContainsAny(fields[i].text, " |,") {
			crowded++
		}
	}
	r := row{cells: fields}
	filled := r.filled()
	runs := r.count(func(text string) bool {
		return len(text) >= 3 && countBlanks(text) > 0 && !isBlankCell(text) && wholeNumber(text) == text
	})
	if len(fields) < 4 || crowded > 1 || crowded+runs > 0 && (filled == 1 || crowded+runs == filled) {
		return nil
	}
	return fields
}

// boxedCells reads a drawn row in which a blank is just space: between bars of
// its own, or at a fixed place in its box. It returns nil for any other row.
func boxedCells(s span) []span {
	first, last := strings.IndexByte(s.text, '|'), strings.LastIndexByte(s.text, '|')
	if first == last || strings.Trim(s.text[last+1:], " \t") != "" {
		return nil
	}
	label, boxes := s.slice(0, first).words(" \t"), s.slice(first, last).words("|")
	if len(label) > 1 || len(boxes) < 2 || len(label) == 1 && labelNumber(label[0].text) == 0 {
		return nil
	}
	cells := label
	if len(boxes) >= 4 && !slices.ContainsFunc(boxes, func(b span) bool { return len(b.words(" ")) > 1 || len(b.trim(" ").text) > 2 }) &&
		(len(boxes) > 5 || len(boxes[0].text) <= 5) {
		for _, b := range boxes {
			cells = append(cells, b.trim(" "))
		}
		return cells
	}
	for _, b := range boxes {
		if len(boxes) < 3 || len(b.text) != 2*len(boxes)+1 || countBlanks(b.text) > 0 {
			return nil
		}
		for i := range len(b.text) {
			if i%2 == 1 {
				cells = append(cells, b.slice(i, i+1).trim(" "))
			} else if b.text[i] != ' ' {
				return nil
			}
		}
	}
	return cells
}

// withoutRemark drops the words that follow a whole row.
func withoutRemark(words []span) []span {
	i := slices.IndexFunc(words, func(w span) bool {
		return !isCell(w.text) && countBlanks(w.text)*2 < len(w.text)+1 && (len(w.text) > 1 || w.text == "#") && !isNumeral(w.text[0])
	})
	if i > 4 && classic(i) != nil || i > 0 && words[i].text == "#" {
		return words[:i]
	}
	return words
}

// wholeNumbers rewrites cells such as 7.0 as 7, if no cell has a point in it for another reason.
func wholeNumbers(cells []span) []span {
	if len(cells) < 4 || slices.ContainsFunc(cells, func(c span) bool { return len(c.text) > 1 && strings.Contains(wholeNumber(c.text), ".") }) {
		return cells
	}
	for i := range cells {
		cells[i].text = wholeNumber(cells[i].text)
	}
	return cells
}

func wholeNumber(text string) string {
	if len(text) > 1 && isNumeral(text[0]) && (strings.ContainsAny(text, ".,") || strings.Contains(text, "+0")) {
		if x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && x < 100 && x == float64(int(x)) {
			return strconv.Itoa(int(x))
		}
	}
	return text
}

// areRuns reports whether words are runs of cells, as in "..1|...|8..", and not a cell each.
func areRuns(words []span) bool {
	var long, length, blanks int
	var largest byte
	ordered := true
	for _, w := range words {
		if isWord(w.text) {
			return false
		}
		text := strings.Trim(withoutMarker(w.text), "()")
		if length += len(w.text); len(text) < 2 || text == "10" || text == "20" {
			continue
		}
		long++
		blanks += countBlanks(text)
		largest = max(largest, slices.Max([]byte(text)))
		ordered = ordered && slices.IsSorted([]byte(text))
	}
	switch n := len(words); {
	case n <= 3:
		return n == 1 || long > 0 && length > 3
	case long == n && (blanks > 0 || !ordered) && length >= 36 && geometryOf(length) != nil && length%n == 0 && length/n > 2:
		return true // a whole puzzle, in groups
	case n > 7 || long < 3 || long < n-2:
		return false
	default:
		return blanks > 0 || int(largest-'0') > n || !ordered
	}
}

// isWord reports whether text reads as a word of some language, and not as cells.
func isWord(text string) bool {
	upper, lower := 0, 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == nonASCII && len(text) < 8:
			return strings.Trim(text, string(nonASCII)) == "" || countBlanks(text) == 0
		case !isLetter(b) || isBlank(b):
		case b < 'a':
			upper++
		default:
			lower++
		}
	}
	letters := upper + lower
	return letters > 1 && upper > 0 && lower > 0 || letters > 5 && letters < 12 && letters >= len(text)-1
}

// labelNumber returns which row or column a label such as 3, C, r3 or c3 names, or 0.
func labelNumber(text string) int {
	if len(text) == 1 && isNumeral(text[0]) {
		return int(text[0] - '0')
	}
	text = strings.TrimRight(text, ".)")
	if isLoneLetter(text) {
		return int(text[0]|0x20-'a') + 1
	}
	if n, rest := leadingNumber(strings.TrimLeft(text, "rRcC")); rest == "" && n <= solver.MaxSize {
		return n
	}
	return 0
}
