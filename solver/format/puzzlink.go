package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// puzzLinkEntry reads what follows the ? in a link of puzz.link or pzv.jp: game/columns/rows/cells.
// It reports false if the query is of another shape.
func puzzLinkEntry(query span) (e Entry, ok bool, fault *Error) {
	parts := slices.DeleteFunc(query.words("/"), func(p span) bool { return strings.HasPrefix(p.text, "v:") })
	if len(parts) > 4 && !isDecimal(parts[1].text) {
		parts = slices.Delete(parts, 1, 2) // the player's options
	}
	if len(parts) < 4 || !isDecimal(parts[1].text) || !isDecimal(parts[2].text) {
		return Entry{}, false, nil
	}
	columns, rows, body := numberOf(parts[1].text), numberOf(parts[2].text), parts[3]
	game, _, _ := strings.Cut(parts[0].text, "_") // as in hitori_edit
	switch game {
	case "hitori":
		e, fault := gameID{at: query.at, first: columns, second: rows, cells: body}.hitori()
		return e, true, fault
	case "sudoku":
		e, fault := puzzLinkSudoku(columns, body)
		return e, true, fault
	}
	return Entry{}, true, query.at.fault("this link holds a puzzle of the type {name}; Pencilmark reads Sudoku and Hitori", quoted("name", game))
}

// puzzLinkSudoku reads hexadecimal digits, with - before two of them, and g to z for runs of 1 to 20 blanks.
func puzzLinkSudoku(size int, body span) (Entry, *Error) {
	geo, err := solver.Classic(size)
	if err != nil {
		return Entry{}, body.at.faultOf(err)
	}
	var cells []span
	for s := body; s.text != "" && len(cells) < geo.Cells(); {
		number, length := s.text[:1], 1
		if s.text[0] == '-' && len(s.text) > 2 {
			number, length = s.text[1:3], 3
		}
		if n, err := strconv.ParseUint(number, 16, 8); err == nil {
			cells = append(cells, span{strconv.Itoa(int(n)), s.at})
		} else if 'g' <= s.text[0] && s.text[0] <= 'z' {
			cells = append(cells, slices.Repeat([]span{{"", s.at}}, int(s.text[0]-'f'))...)
		} else {
			return Entry{}, s.at.badText(number, "{text} is not a digit or a blank")
		}
		s = s.from(length)
	}
	if len(cells) < geo.Cells() {
		return Entry{}, wrongLength(body.at, len(cells), geo.Size())
	}
	return entryOf(geo, cells[:geo.Cells()])
}
