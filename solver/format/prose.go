package format

import (
	"slices"
	"strings"
)

// readHeader reads a comment, or a line that says what the next grid is.
func (rd *reader) readHeader(l line) bool {
	s := l.trim(" \t")
	if s.text == "" || !strings.ContainsRune(`#["TAta`, rune(s.text[0])) || strings.HasPrefix(s.text, "#p=") {
		return false
	}
	if rd.readShading(s) {
		return true
	}
	if s.text[0] == '#' {
		if rd.isShadedRow(s) {
			return false
		}
		if fields := l.fields(); len(fields) > 3 && (strings.HasPrefix(s.text, "#N/A") || strings.ContainsAny(s.text[:min(len(s.text), 7)], "!?")) {
			return false // a spreadsheet's error, such as #DIV/0!, in a row
		}
		if len(s.text) > 1 && (s.text[1] == 'A' || s.text[1] == 'D') && !isComment(s.text) {
			rd.setHeading(s.text[1] == 'A', l.original(s.from(2)))
		}
		return true
	}
	lower := strings.ToLower(s.text)
	switch lower {
	case "[puzzle]", "[state]", "[pencilmarks]", "[colours]", "[colors]":
		rd.endBlock()
		rd.skipping = lower != "[puzzle]" && lower != "[state]"
		if lower == "[state]" {
			rd.out.heading.role = stateRole
		}
		return true
	}
	label, _, ok := strings.Cut(lower, ":")
	if name := strings.TrimPrefix(label, `"`); ok && (name == "title" || name == "author") && !strings.HasPrefix(lower, `"`+name+`"`) {
		value := s.from(len(label) + 1)
		if fields := s.fields(); len(fields) > 1 && len(fields[0].text) == len(name)+1 {
			rd.setHeading(name == "author", fieldText(l, fields[1]))
		} else {
			rd.setHeading(name == "author", l.original(value))
		}
		return true
	}
	return false
}

// isComment tells "#Another list" from the header "#AAnn Other", as far as anything can.
func isComment(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return slices.Contains([]string{"#All", "#Another", "#Answers", "#Daily", "#Data", "#Difficulty"}, strings.TrimSuffix(first, ":"))
}

func (rd *reader) setHeading(isAuthor bool, text string) {
	rd.endBlock()
	if rd.skipping = false; isAuthor {
		rd.out.heading.author = text
	} else {
		rd.out.heading.title = text
	}
}

// readProse takes what it can from a line that holds no puzzle: it may name a
// table's columns, announce a solution, or be the next puzzle's title.
func (rd *reader) readProse(l line) {
	s := l.trim(" \t,;")
	lower := strings.ToLower(s.text)
	if t, ok := tableOf(l.span); ok {
		rd.table, rd.out.heading = t, heading{}
		return
	}
	h := &rd.out.heading
	switch {
	case s.text == "" || strings.HasPrefix(lower, "sep=") || strings.HasPrefix(lower, "```"):
	case namesSolution(lower) && len(s.words(" ")) <= 3:
		h.role = solutionRole
	case strings.ContainsFunc(lower, func(r rune) bool { return isAlphanumeric(byte(r)) || r == foreign }):
		if fields := s.fields(); len(fields) == 1 || s.text[0] == '"' && len(fields) > 0 {
			h.caption = fieldText(l, fields[0])
		} else {
			h.caption = l.original(s)
		}
		h.caption, h.role = strings.TrimRight(h.caption, ":"), puzzleRole
	}
}

func namesSolution(lower string) bool {
	return strings.Contains(lower, "solution") || strings.Contains(lower, "answer") || strings.Trim(lower, ":") == "solved"
}

// withoutQuoting blanks the marks with which a mail or a forum quotes a line.
func withoutQuoting(l line) line {
	if rest := strings.TrimLeft(l.text, "> "); strings.Contains(l.text[:len(l.text)-len(rest)], ">") {
		l.text = strings.Repeat(" ", len(l.text)-len(rest)) + rest
	}
	return l
}

// withoutRowName drops a label such as "Row 4:" from before a row.
func withoutRowName(s span) span {
	rest := s.from(len(s.text) - len(strings.TrimLeft(s.text, " \t")))
	if len(rest.text) < 3 || !strings.EqualFold(rest.text[:3], "row") {
		return s
	}
	n, after := leadingNumber(strings.TrimLeft(rest.text[3:], " "))
	if n == 0 || after == "" || !strings.ContainsAny(after[:1], ":,;\t") {
		return s
	}
	return s.from(len(s.text) - len(after) + 1)
}

// withoutCodeTags blanks the tags in which forums wrap a grid.
func withoutCodeTags(l line) line {
	if !strings.ContainsAny(l.text, "[<`") {
		return l
	}
	text, lower := []byte(l.text), strings.ToLower(l.text)
	for _, tag := range [...]string{"[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"} {
		if i := strings.Index(lower, tag); i >= 0 {
			copy(text[i:], strings.Repeat(" ", len(tag)))
		}
	}
	l.text = string(text)
	return l
}
