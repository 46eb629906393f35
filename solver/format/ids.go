package format

import (
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// readLink reads the puzzle in a link of ours, of SudokuWiki or of Sudoku Exchange.
func (rd *reader) readLink(l line) bool {
	if !strings.Contains(l.text, "=") {
		return false
	}
	for _, key := range [...]string{"#p=", "?bd=", "&bd=", "?s=", "&s="} {
		i := strings.Index(l.text, key)
		if i < 0 {
			continue
		}
		value := l.from(i + len(key))
		if end := strings.IndexAny(value.text, "&# \t\"'<>[]),;"); end >= 0 {
			value = value.slice(0, end)
		}
		value.text = strings.NewReplacer("%3A", ":", "%3a", ":", "%2E", ".", "%2e", ".").Replace(value.text)
		if trimmed := strings.TrimSuffix(value.text, "."); geometryOf(len(trimmed)) != nil || strings.Contains(trimmed, ":") {
			value.text = trimmed // the sentence ends with the link
		}
		if rd.readID(line{span: value, raw: value.text}) {
			return true
		}
		e, fault := rd.entryOfLine(value)
		if fault != nil && key != "#p=" && !looksLikeLine(value.text, 1) {
			rd.out.suspect(value.at.errorf("the link does not hold its puzzle as 81 digits"), len(value.text))
			return false
		}
		rd.found(e, fault)
		return true
	}
	return false
}

// readID reads one of Simon Tatham's game IDs, such as 3x3:a5b… or 5x5:25233….
// Sudoku and Hitori share that shape, so the cells must tell them apart.
func (rd *reader) readID(l line) bool {
	if !strings.Contains(l.text, ":") {
		return false
	}
	words := l.words(" \t,;#\"'`()[]<>")
	for i, word := range words {
		id, ok := parseID(word)
		if !ok {
			continue
		}
		e, fault := id.hitori()
		last := word
		if fault == nil && i+1 < len(words) || fault == nil && strings.Contains(l.text, "#") {
			last, fault = shadingAfter(&e, l, word)
		}
		if rd.game != Hitori {
			if sudoku, notSolo := id.solo(); notSolo == nil || fault != nil && id.meantAsSolo() {
				e, fault = sudoku, notSolo
			}
		}
		if !strings.Contains(l.text, "://") {
			rd.table.describe(&e, l, word, last)
		}
		rd.found(e, fault)
		return true
	}
	return false
}

type gameID struct {
	at            place
	first, second int
	options       string // of the generator, or naming a variant
	cells         span
}

func parseID(word span) (id gameID, ok bool) {
	params, cells, _ := strings.Cut(word.text, ":")
	id = gameID{at: word.at, cells: word.from(len(word.text) - len(cells))}
	id.first, params = leadingNumber(strings.ToLower(params))
	if params, ok = strings.CutPrefix(params, "x"); !ok {
		id.options = params
		return id, id.first > 0 && strings.HasPrefix(params, "j") && len(params) < 8 && len(cells) >= 16
	}
	id.second, id.options = leadingNumber(params)
	return id, id.first > 0 && id.second > 0 && cells != "" && len(id.options) < 8
}

// leadingNumber splits off the digits that begin text. A huge number is given as a million.
func leadingNumber(text string) (n int, rest string) {
	for ; text != "" && isNumeral(text[0]); text = text[1:] {
		n = min(n*10+int(text[0]-'0'), 1e6)
	}
	return n, text
}

func (id gameID) hitori() (Entry, *Error) {
	if want := id.first * id.second; len(id.cells.text) != want && want <= hitori.MaxSide*hitori.MaxSide {
		return Entry{}, id.cells.at.errorf("the ID has %d cells; a %dx%d Hitori has %d", len(id.cells.text), id.first, id.second, want)
	}
	return hitoriOf(id.at, id.first, id.second, id.cells.slice(0, min(len(id.cells.text), maxWords)).characters(nil))
}

func (id gameID) meantAsSolo() bool {
	small := max(id.first, id.second) <= 5 // as a Hitori it would need no letters
	return id.second == 0 || small && strings.ContainsFunc(id.cells.text, func(r rune) bool { return r == '_' || isLetter(byte(r)) })
}

// solo reads a Sudoku: a letter is a run of 1 to 26 blanks, and _ parts two numbers.
func (id gameID) solo() (Entry, *Error) {
	variant, _, _ := strings.Cut(id.options, "d") // what follows d is a difficulty
	if strings.ContainsAny(variant, "jkx") {
		return Entry{}, id.at.errorf("this is a jigsaw, killer or diagonal Sudoku; only the classic rules are supported")
	}
	geo := classic(id.first * id.second)
	if geo == nil {
		return Entry{}, id.at.errorf("no Sudoku here has boxes of %dx%d", id.first, id.second)
	}
	if rows, columns := geo.BoxShape(); rows != id.first {
		return Entry{}, id.at.errorf("this Sudoku has boxes of %d rows by %d columns; at its size they must be %d by %d", id.first, id.second, rows, columns)
	}
	var cells []span
	for s := id.cells; s.text != "" && len(cells) <= maxWords; {
		length := 1
		switch b := s.text[0]; {
		case isLetter(b):
			for range b | 0x20 - 'a' + 1 {
				cells = append(cells, span{"", s.at})
			}
		case isNumeral(b):
			_, rest := leadingNumber(s.text)
			length = len(s.text) - len(rest)
			cells = append(cells, s.slice(0, length))
		case b != '_':
			return Entry{}, s.at.errorf("%s has no meaning in a Solo ID", quote(s.text[:1]))
		}
		s = s.from(length)
	}
	if len(cells) != geo.Cells() {
		return Entry{}, id.cells.at.errorf("the ID has %d cells; a %dx%[2]d Sudoku has %d", len(cells), geo.Size(), geo.Cells())
	}
	return entryOf(geo, cells)
}

// readHoDoKu reads a line of HoDoKu's library, :technique:digits:cells:deleted candidates:….
func (rd *reader) readHoDoKu(l line) bool {
	s := l.trim(" \t")
	if !strings.HasPrefix(s.text, ":") || len(s.text) < 2 || !isNumeral(s.text[1]) {
		return false
	}
	parts := strings.SplitN(s.text, ":", 6)
	if len(parts) < 5 {
		return false
	}
	start := len(parts[1]) + len(parts[2]) + 3
	grid, deleted := s.slice(start, start+len(parts[3])), s.from(start+len(parts[3])+1).slice(0, len(parts[4]))
	rd.found(hodokuEntry(grid, deleted))
	return true
}

func hodokuEntry(grid, deleted span) (Entry, *Error) {
	if n := len(grid.text) - strings.Count(grid.text, "+"); n != 81 {
		return Entry{}, grid.at.errorf("the line has %d cells; HoDoKu's have 81", n)
	}
	var cells []span
	for start, i := 0, 0; i < len(grid.text); i++ {
		if grid.text[i] != '+' {
			cells, start = append(cells, grid.slice(start, i+1)), i+1
		}
	}
	e, fault := entryOf(classic(9), cells)
	if fault != nil {
		return e, fault
	}
	e.Candidates = solver.Candidates(e.Position)
	for _, w := range deleted.words(" ") {
		n, err := strconv.Atoi(w.text)
		if err != nil || len(w.text) != 3 || n < 111 || strings.Contains(w.text, "0") {
			return e, w.at.errorf("%s is not a deleted candidate: expected its digit, row and column, such as 436", quote(w.text))
		}
		c := (n/10%10-1)*9 + n%10 - 1
		e.Candidates[c] = e.Candidates[c].Without(solver.Digit(n / 100))
	}
	return e, nil
}
