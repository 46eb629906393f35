package format

import "strings"

// readLink reads the puzzle in a link. Ours, SudokuWiki's and Sudoku Exchange's
// are known by their keys, and any other by a part that is a puzzle or an ID.
func (rd *reader) readLink(l line) bool {
	if !strings.ContainsAny(l.text, "=/") {
		return false
	}
	for _, key := range [...]string{"#p=", "?bd=", "&bd=", "?s=", "&s="} {
		if i := strings.Index(l.text, key); i >= 0 {
			return rd.readLinkValue(upTo(l.from(i+len(key)), "&#"+linkEnds), key == "#p=")
		}
	}
	if i := strings.Index(l.text, "://"); i >= 0 {
		for _, part := range upTo(l.from(i), linkEnds).words("/?&=#") {
			part = unescapeLink(part)
			if _, isID := parseID(part); isID || len(part.text) == 81 && countBlanks(part.text) > 20 {
				return rd.readLinkValue(part, false)
			}
		}
	}
	return false
}

// linkEnds are the characters that end a link within other text.
const linkEnds = " \t\"'<>[]),;"

func upTo(s span, ends string) span {
	if end := strings.IndexAny(s.text, ends); end >= 0 {
		return s.slice(0, end)
	}
	return s
}

func unescapeLink(s span) span {
	if strings.Contains(s.text, "%") {
		s.text = strings.NewReplacer("%3A", ":", "%3a", ":", "%2E", ".", "%2e", ".").Replace(s.text)
	}
	if trimmed := strings.TrimSuffix(s.text, "."); geometryOf(len(trimmed)) != nil || strings.Contains(trimmed, ":") {
		s.text = trimmed // the sentence ends with the link
	}
	return s
}

// readLinkValue reports false if the link of another site holds something other than a puzzle.
func (rd *reader) readLinkValue(value span, ours bool) bool {
	value = unescapeLink(value)
	if rd.readID(line{span: value, raw: value.text}) {
		return true
	}
	e, fault := rd.entryOfLine(value)
	if ours = ours && strings.ContainsAny(value.text, ".0123456789"); fault != nil && !ours && !looksLikeLine(value.text, 1) {
		rd.out.suspect(value.at.errorf("the link does not hold its puzzle as 81 digits"), len(value.text))
		return false
	}
	rd.found(e, fault)
	return true
}
