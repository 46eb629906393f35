package format

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/say"
)

// readOneLiner reads a line on which one word holds all the cells of a Sudoku.
// The other words may be its name, its rating, its solution or further puzzles.
func (g *guesser) readOneLiner(l line) bool {
	if len(l.text) < 16 {
		return false
	}
	words := l.words(" \t,;:|=\"'`()[]{}<>")
	var lines []span
	for _, w := range words {
		if looksLikeLine(w.text, len(words)) {
			lines = append(lines, w)
		}
	}
	if len(lines) == 0 || len(lines[0].text) == 16 && isLabelledRow(words) || len(words) > 8 && len(lines[0].text) <= solver.MaxSize {
		return false
	}
	// The puzzle is the first of the longest words with a blank; its length may be wrong.
	main := slices.MaxFunc(lines, func(a, b span) int { return lineRank(a.text) - lineRank(b.text) })
	if f, ok := g.table.puzzleField(l); ok && looksLikeLine(f.text, 1) && !strings.Contains(f.text, " ") {
		main, lines = f, []span{f}
	} else if ok && countBlanks(main.text) == 0 {
		g.found(Entry{}, f.at.fault("{text} is not a puzzle, though its column should hold one", quoted("text", f.text)))
		return true
	}
	e, fault := entryOfLine(main)
	for _, w := range words {
		if fault == nil && w != main && len(w.text) == e.Givens.Geometry().Cells() {
			if jigsaw, ok := withRegionMap(e, func(c solver.Cell) solver.Digit { return solver.Digit(w.text[c]) }); ok {
				g.table.describe(&jigsaw, l, lines[0], lines[len(lines)-1])
				g.found(jigsaw, nil)
				return true
			}
		}
	}
	if len(words) > 1 && len(main.text) < 60 && countBlanks(main.text)*5 < len(main.text) {
		// Below a puzzle of another size, this is a remark with a long number in it.
		if g.endBlock(); g.out.held.Line != 0 && g.out.held.Givens.Geometry() != e.Givens.Geometry() && g.out.held.Givens.Geometry() != classic(4) {
			return false
		}
	}
	first, last := lines[0], lines[len(lines)-1]
	if len(first.text) != len(main.text) {
		first = main
	}
	if g.table.describe(&e, l, first, last); namesSolution(strings.ToLower(e.Title)) && len(e.Title) < 16 {
		g.endBlock()
		g.out.heading.role = solutionRole
	}
	g.found(e, fault)
	for _, w := range lines {
		if fault == nil && w.at.column > main.at.column && len(w.text) == len(main.text) && countBlanks(w.text) > 0 {
			if other, fault := entryOfLine(w); fault == nil && !extends(other.Givens, e.Givens) {
				g.found(other, nil)
			}
		}
	}
	if len(words) == maxWords && len(lines) > 2 {
		g.found(Entry{}, last.end().fault("this line has too many puzzles, and the rest of it was not read; put one on each line"))
	}
	return true
}

func lineRank(word string) int {
	if countBlanks(word)*8 > len(word) {
		return 2 * len(word)
	}
	return len(word) + min(countBlanks(word), 1)
}

// isLabelledRow reports whether a word of 16 characters may be a row of a 16x16 grid, alone or between labels.
func isLabelledRow(words []span) bool {
	return len(words) == 1 || len(words[0].text) <= 2 && len(words[1].text) == 16 && (len(words) == 2 || words[2].text == words[0].text)
}

// looksLikeLine reports whether a word is meant as a whole puzzle, and is not a hash, a rule or a row.
func looksLikeLine(word string, words int) bool {
	n := len(word)
	if n < 16 || isDivider(word) {
		return false
	}
	numerals, small, letters, dots := 0, 0, 0, 0
	for i := range n {
		switch b := word[i]; {
		case isNumeral(b):
			if numerals++; b <= '4' {
				small++
			}
		case isBlank(b):
			dots++
		case isLetter(b):
			letters++
		}
	}
	switch {
	case geometryOf(n) != nil && numerals > 0 && n-numerals > 4 && oddSymbol(word) != 0:
		return n > 16 || small == numerals
	case n == 16:
		return small+dots == n
	case n < 30, n < 81 && letters*4 > n:
		return false
	case geometryOf(n) != nil && n >= 81:
		return (numerals+dots+letters)*10 >= n*9
	case (numerals+dots)*10 < n*9 && (countBlanks(word)*4 < n || (numerals+dots+letters)*10 < n*9):
		return false
	}
	return words <= 3 || n >= 60 || geometryOf(n) != nil
}

// isDivider reports whether a word is a line drawn across the page.
func isDivider(word string) bool {
	return hasOnly(word, "-_*+~") || strings.Contains(word, "--") && hasOnly(word, "-+.*")
}

// entryOfLine reads a word that has a character for each cell.
func entryOfLine(word span) (Entry, *Error) {
	geo := geometryOf(len(word.text))
	if geo == nil {
		if rows := word.words("+/"); classic(len(rows)) != nil && !slices.ContainsFunc(rows, func(r span) bool { return len(r.text) != len(rows) }) {
			var cells []span
			for _, r := range rows {
				cells = r.characters(cells)
			}
			return entryOf(classic(len(rows)), cells)
		}
		for i := range len(word.text) {
			if b := word.text[i]; !isAlphanumeric(b) && !isBlank(b) {
				return Entry{}, word.at.right(i).badText(word.text[i:i+1], "{text} is not a digit or a blank")
			}
		}
		return Entry{}, wrongLength(word.at, len(word.text), highestNumeral(word))
	}
	var buffer [81]span // most lines then need no allocation
	return entryOf(geo, word.characters(buffer[:0]))
}

// highestNumeral returns 0 if there is none.
func highestNumeral(texts ...span) (highest int) {
	for _, s := range texts {
		for _, b := range []byte(s.text) {
			if isNumeral(b) {
				highest = max(highest, int(b-'0'))
			}
		}
	}
	return highest
}

// wrongLength names the size that is nearest to so many cells, of those that have the digit.
func wrongLength(at place, cells, digit int) *Error {
	if side := squareRoot(cells); side > solver.MaxSize && side*side == cells {
		return at.tooLarge(side, side)
	}
	possible := slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size < digit })
	nearest := slices.MinFunc(possible, func(a, b int) int {
		return max(a*a-cells, cells-a*a) - max(b*b-cells, cells-b*b)
	})
	return at.fault("the line has {cells|# cell|# cells}; {a size} Sudoku has {want}",
		say.Int("cells", cells), sized(classic(nearest)), say.Int("want", nearest*nearest))
}
