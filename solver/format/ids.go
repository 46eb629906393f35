package format

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver/hitori"
	"github.com/pencilmark/pencilmark/solver/internal/phrase"
)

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
		if fault == nil && (i+1 < len(words) || strings.Contains(l.text, "#")) {
			last, fault = shadingAfter(&e, l, word)
		}
		if rd.game != Hitori {
			if sudoku, notSolo := id.solo(); notSolo == nil || fault != nil && id.meantAsSolo() {
				e, fault = sudoku, notSolo
			}
		}
		if fault != nil && len(words) > 1 && id.options == "" && !strings.ContainsAny(id.cells.text, "0123456789") {
			continue // prose, such as "a 9x9:hard"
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
		return Entry{}, id.cells.at.errorf("the ID has %d cells; %s Hitori has %d", len(id.cells.text), phrase.Sized(id.first, id.second), want)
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
		return Entry{}, id.cells.at.errorf("the ID has %d cells; %s Sudoku has %d", len(cells), sized(geo), geo.Cells())
	}
	return entryOf(geo, cells)
}
