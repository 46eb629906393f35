package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// readXML reads an OpenSudoku file to the end of its root element. Version 1
// names its collection in elements, and version 2 in each folder's attributes.
func (rd *reader) readXML(c *cursor) *Error {
	var open []tag
	var title, author string
	for !rd.out.done {
		t, fault := nextTag(c)
		switch {
		case fault != nil:
			return fault
		case t.at == place{} && len(open) > 0:
			return open[len(open)-1].at.errorf("the file ends before this element does; it may have been cut short")
		case t.at == place{}:
			return nil
		case t.name == "game":
			rd.found(rd.gameEntry(t, title, author))
		case t.name == "folder":
			title = unescape(t.attributes["name"].text)
		}
		switch {
		case strings.HasPrefix(t.name, "/") && len(open) > 0:
			switch last := open[len(open)-1]; last.name {
			case "name":
				title = last.text
			case "author":
				author = last.text
			}
			open = open[:len(open)-1]
		case t.name != "" && !t.empty:
			if len(open) == MaxDepth {
				return t.at.tooDeep()
			}
			open = append(open, t)
		}
		if len(open) == 0 {
			if t.name != "" && !strings.Contains(c.line.text, "<") {
				return nil
			}
			continue
		}
		text, fault := c.until(func(r rune) bool { return r == '<' })
		if fault != nil {
			return fault
		}
		if last := &open[len(open)-1]; len(last.text) < 4*maxTitle {
			last.text += t.text + unescape(text)
		}
	}
	return nil
}

func (rd *reader) gameEntry(t tag, title, author string) (e Entry, fault *Error) {
	data, ok := t.attributes["data"]
	if !ok {
		return e, t.at.errorf("this game has no data attribute")
	}
	data.text = plain(unescape(data.text))
	if data = data.trim(" \t"); strings.HasPrefix(data.text, "version:") {
		e, fault = savedGame(data)
	} else {
		e, fault = rd.entryOfLine(data)
	}
	e.Title, e.Author = title, author
	if own, ok := t.attributes["name"]; ok {
		e.Title = unescape(own.text)
	}
	if own, ok := t.attributes["author"]; ok {
		e.Author = unescape(own.text)
	}
	return e, fault
}

// savedGame reads a game in progress: "version: N", then value|notes|editable|
// for each cell. The notes are a list in version 1, and a set of bits after that.
func savedGame(data span) (Entry, *Error) {
	version, rest := leadingNumber(strings.TrimLeft(data.text[len("version:"):], " "))
	if version < 1 || version > 3 {
		return Entry{}, data.at.errorf("version %d of OpenSudoku's saved games is not supported; 1 to 3 are", version)
	}
	fields := strings.FieldsFunc(rest, func(r rune) bool { return r == '|' || r == ' ' })
	geo := geometryOf(len(fields) / 3)
	if geo == nil || len(fields)%3 != 0 {
		return Entry{}, data.at.errorf("the saved game has %d fields; it needs three for each cell", len(fields))
	}
	e := Entry{Line: data.at.line, Givens: solver.EmptyGrid(geo), Position: solver.EmptyGrid(geo)}
	for c := range solver.Cell(geo.Cells()) {
		value, notes, editable := fields[3*c], fields[3*c+1], fields[3*c+2]
		d, err := strconv.ParseUint(value, 10, 8)
		marks, ok := parseNotes(notes, version)
		if err != nil || int(d) > geo.Size() || !ok || marks&^geo.Digits() != 0 {
			return Entry{}, data.at.errorf("%s of the saved game, %s, is not a cell of %s grid", geo.CellName(c), quote(value+"|"+notes), sized(geo))
		}
		if e.Position = e.Position.With(c, solver.Digit(d)); editable == "0" {
			e.Givens = e.Givens.With(c, solver.Digit(d))
		}
		if marks != 0 && d == 0 {
			if e.Candidates == nil {
				e.Candidates = make([]solver.Digits, geo.Cells())
			}
			e.Candidates[c] = marks
		}
	}
	return e, nil
}

func parseNotes(notes string, version int) (marks solver.Digits, ok bool) {
	if version > 1 && notes != "-" {
		set, err := strconv.ParseUint(notes, 10, 32)
		return solver.Digits(set), err == nil
	}
	for note := range strings.FieldsFuncSeq(notes, func(r rune) bool { return r == ',' || r == '-' }) {
		d, err := strconv.ParseUint(note, 10, 5)
		if err != nil {
			return 0, false
		}
		marks = marks.With(solver.Digit(d))
	}
	return marks, true
}

// writeOpenSudoku writes a game of a version 1 file. The first one names the
// collection, and a later one that differs carries its own name.
func writeOpenSudoku(w *Writer, e Entry) {
	name := cmp.Or(w.first.Title, "Sudoku")
	if w.count == 0 {
		fmt.Fprintf(w.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>%s</name>\n", escape(name))
		if e.Author != "" {
			fmt.Fprintf(w.out, "  <author>%s</author>\n", escape(e.Author))
		}
	}
	fmt.Fprint(w.out, `  <game data="`)
	if e.Position == e.Givens && e.Candidates == nil {
		fmt.Fprint(w.out, zeroLine(e.Givens))
	} else {
		fmt.Fprint(w.out, "version: 3&#10;")
		for c, d := range e.Position.Digits() {
			marks, editable := solver.Digits(0), 1
			if e.Candidates != nil {
				marks = e.Candidates[c]
			}
			if e.Givens.At(solver.Cell(c)) != solver.Blank {
				editable = 0
			}
			fmt.Fprintf(w.out, "%d|%d|%d|", d, marks, editable)
		}
	}
	if e.Title != w.first.Title {
		fmt.Fprintf(w.out, `" name="%s`, escape(e.Title))
	}
	if e.Author != w.first.Author {
		fmt.Fprintf(w.out, `" author="%s`, escape(e.Author))
	}
	fmt.Fprint(w.out, "\"/>\n")
}
