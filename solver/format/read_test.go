package format_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
)

func TestSamples(t *testing.T) {
	for record := range strings.Lines(sample(t, "expected.tsv")) {
		name, want, _ := strings.Cut(strings.TrimSpace(record), "\t")
		got := strings.Join(outcomes(sample(t, name), format.Sudoku), " ")
		if named, ok := strings.CutPrefix(want, "error "); ok && !strings.Contains(got, named) || !ok && got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

// A reading is some input and its outcomes: lines, or how error messages begin.
type reading struct {
	name, text string
	want       []string
}

func read(name, text string, want ...string) reading { return reading{name, text, want} }

func sudokuReadings() []reading {
	var (
		spaced, compact, csv = rows(puzzle, " ", "0"), rows(puzzle, "", "."), rows(puzzle, ",", "")
		zeros                = strings.ReplaceAll(puzzle, ".", "0")
		big, full            = patterned(16, true), patterned(16, false)
		huge                 = patterned(25, true)
		empty                = strings.Repeat(".", 81)
		noTop, noBottom      = "........." + puzzle[9:], puzzle[:72] + "........."
		noMiddle             = puzzle[:36] + "........." + puzzle[45:]
		noRight              = oneLine(eachLine(compact, func(_ int, l string) string { return l[:8] + "." }), "")
		noLeft               = oneLine(eachLine(compact, func(_ int, l string) string { return "." + l[1:] }), "")
		labels               = "1 2 3 4 5 6 7 8 9\n"
	)
	all := []reading{
		read("a name before", "Easy 12: "+puzzle, puzzle),
		read("hashes", strings.Repeat("3f0a9c71", 8)+" "+puzzle+" 123e4567-e89b-12d3-a456-426614174000", puzzle),
		read("a solution on the line", zeros+","+solution, puzzle),
		read("a solution first on the line", solution+";"+puzzle, puzzle),
		read("a solution on the next line", puzzle+"\n"+solution+"\n"+other, puzzle, other),
		read("a labelled solution", "Puzzle: "+other+"\nSolution: "+solution, other),
		read("someone else's solution", other+"\n"+solution, other, solution),
		read("a full grid after an empty one", empty+"\n"+solution, empty, solution),
		read("two on a line", puzzle+" "+other, puzzle, other),
		read("a list", "# two\n"+puzzle+"\n\n"+strings.Repeat("-", 81)+"\n#Another\n"+other, puzzle, other),
		read("a list of every size", small+"\n"+six+"\n"+puzzle+"\n"+big+"\n"+small+"\n"+huge, small, six, puzzle, big, small, huge),
		read("sixteen small ones", strings.Repeat(small+"\n", 16), slices.Repeat([]string{small}, 16)...),
		read("small with its solution", small+" 1234341243212143\nnamed "+small, small, small),
		read("spaced on a line", oneLine(spaced, " "), puzzle),
		read("commas on a line", oneLine(csv, ","), puzzle),
		read("groups on a line", oneLine(compact, " "), puzzle),
		read("groups with bars", oneLine(rows(puzzle, "", "0"), "|"), puzzle),
		read("lower case", strings.ToLower(big), big),

		read("indented", wrapped(spaced, "\t  %s "), puzzle),
		read("indented tabs", wrapped(rows(puzzle, "\t", "0"), "\t%s"), puzzle),
		read("gaps between boxes", withLine(withLine(boxed(spaced, "  "), 6, "$\n"), 3, "$\n"), puzzle),
		read("tabs between boxes", boxed(spaced, "\t"), puzzle),
		read("runs", boxed(rows(puzzle, "", "0"), " "), puzzle),
		read("full runs", boxed(rows(solution, "", "0"), " "), solution),
		read("double spaced", wrapped(spaced, "%s\n"), puzzle),
		read("a date above and below", "2026-12-25\n"+compact+"25.12.2026\n", puzzle),
		read("a year above", "2026\n"+compact, puzzle),
		read("numbers below", spaced+labels+"\n10 20 30 40\n11 21 31 41\n3 1 4 1 5 9 2 6\n", puzzle),
		read("remarks on rows", withLine(withLine(spaced, 9, "$  hard one, 3 stars"), 2, "$ # row 2"), puzzle),
		read("a solution right below", spaced+rows(solution, " ", ""), puzzle),
		read("a broken solution", spaced+"Solution:\n"+withLine(rows(solution, " ", ""), 2, "1 2 3"), puzzle),
		read("numbered", strings.Repeat("12\n"+compact+"100\n"+rows(other, "", "0"), 20), slices.Repeat([]string{puzzle, other}, 20)...),
		read("back to back", strings.Repeat(spaced+rows(other, " ", "0"), 20), slices.Repeat([]string{puzzle, other}, 20)...),
		read("grids of several sizes", rows(small, " ", ".")+"\n"+spaced+"\n"+rows(six, "", "0"), small, puzzle, six),
		read("titles as wide as a row", "my puzzle 1\n"+spaced+"\nsame work.\n"+compact+"--version\n", puzzle, puzzle),
		read("remarks that look like lines", spaced+"card 1234123412341234\nsee 3x3:box and 12:30\n\n25/12/2026\n25.12.2026 10:30\n\ncall "+strings.Repeat("0123456789", 4)+"\nuse #p=\n", puzzle),
		read("quoted in a mail", wrapped("+---+\n"+spaced, "> > %s"), puzzle),
		read("named rows", wrapped(spaced, "Row %[2]d: %[1]s"), puzzle),
		read("rows joined by pluses", oneLine(rows(puzzle, "", "_"), "+"), puzzle),
		read("a word processor's ellipses", strings.ReplaceAll(compact, "...", "…"), puzzle),
		read("Arabic digits", spelt(puzzle, " ", "٠١٢٣٤٥٦٧٨٩"), puzzle),
		read("a puzzle and a later position", puzzle+"\n4"+puzzle[1:]+"\n"+other, puzzle, "4"+puzzle[1:], other),
		read("tuples", "grid = ("+oneLine(wrapped(rows(puzzle, ", ", "0"), "(%s)"), ",\n")+")", puzzle),
		read("a long string", `s = """`+strings.TrimSpace(compact)+`"""`, puzzle),
		read("other sites' links", "https://example.org/solver/"+zeros+"\nhttps://example.org/?puzzle="+other+"&x=1", puzzle, other),
		read("Tatham's link", "https://example.org/solo.html#2x2%3A1b4a4d2a2b3", small),
		read("numpy", "[["+oneLine(wrapped(rows(puzzle, ". ", "0"), "%s."), "]\n [")+"]]", puzzle),
		read("savetxt", wrapped(rows(puzzle, ".000e+00 ", "0"), "%s.000e+00"), puzzle),

		read("column labels", labels+spaced, puzzle),
		read("both labels", "  "+labels+wrapped(spaced, "%[2]d %[1]s"), puzzle),
		read("lettered rows", "   1 2 3   4 5 6   7 8 9\n +-------+-------+-------+\n"+eachLine(boxed(rows(puzzle, " ", "."), "| "), func(n int, l string) string {
			return fmt.Sprintf("%c| %s |", " ABCDEFGHJ"[n], l)
		}), puzzle),
		read("r and c labels", "c1 c2 c3 c4 c5 c6 c7 c8 c9\n"+wrapped(spaced, "r%[2]d %[1]s r%[2]d"), puzzle),
		read("labelled runs", "  ABC DEF GHI\n"+wrapped(boxed(compact, "|"), "%[2]d %[1]s"), puzzle),
		read("a full grid that starts 1 to 9", rows(patterned(9, false), " ", ""), patterned(9, false)),
		read("box drawing", "╔═══╤═══╗\n"+withLine(wrapped(boxed(spelt(puzzle, " ", "·123456789"), ""), "║ %s ║"), 3, "$\n╟───┼───╢"), puzzle),
		read("a bar round each cell", wrapped(rows(puzzle, " | ", " "), "| %s |\n+---+---+"), puzzle),
		read("spaces for blanks", wrapped(boxed(rows(noMiddle, " ", " "), "| "), "| %s |"), noMiddle),
		read("qqwing", withLine(withLine(wrapped(boxed(rows(puzzle, " ", "."), "| "), " %s"), 6, "$\n-------|-------|-------"), 3, "$\n-------|-------|-------"), puzzle),
		read("plain dashes between boxes", withLine(withLine(boxed(compact, "|"), 6, "$\n-----------"), 3, "$\n-----------"), puzzle),
		read("dashes as wide as a row", withLine(withLine(compact, 6, "$\n---------"), 3, "$\n---------"), puzzle),
		read("an empty row of dashes", rows(noMiddle, "", "-"), noMiddle),
		read("an empty top row of dashes", rows(noTop, " ", "-"), noTop),
		read("code tags on the rows", "[code]"+strings.TrimSpace(compact)+"[/code]", puzzle),
		read("a fence", "```text\n"+csv+"```\n", puzzle),
		read("a Markdown table", "|A|B|C|D|E|F|G|H|I|\n|---|:-:|---|---|---|---|---|---|---|\n"+wrapped(rows(puzzle, "|", " "), "|%s|"), puzzle),
		read("an empty grid", rows(empty, "", "."), empty),

		read("quoted fields", wrapped(rows(puzzle, `";"`, ""), `"%s"`), puzzle),
		read("an empty top row", rows(noTop, ",", ""), noTop),
		read("an empty middle row", rows(noMiddle, "\t", ""), noMiddle),
		read("an empty bottom row", rows(noBottom, ";", ""), noBottom),
		read("an empty last column", rows(noRight, ",", ""), noRight),
		read("an empty first column", rows(noLeft, "\t", ""), noLeft),
		read("an empty sheet", rows(empty, ",", ""), empty),
		read("an empty row and more below", rows(noMiddle, ",", "")+",,,,,,,,\n,,,,,,,,\n", noMiddle),
		read("a title in a sheet", "Monday,,,,,,,,\n,,,,,,,,\n"+csv+",,,,,,,,\nchecked,,,,,,,,\n", puzzle),
		read("a margin above, and an empty line before the last row", ",,,,,,,,\n"+strings.Replace(csv, "\n,,4,", "\n\n,,4,", 1), puzzle),
		read("two in a sheet", csv+",,,,,,,,\n"+rows(other, ",", ""), puzzle, other),
		read("a sheet with margins", wrapped(csv, ",,%s"), puzzle),
		read("a sheet with spacers", boxed(rows(puzzle, ",", "0"), ","), puzzle),
		read("a separator after each row", wrapped(rows(patterned(8, true), ",", "0"), "%s,"), patterned(8, true)),
		read("a data frame", ",0,1,2,3,4,5,6,7,8\n"+eachLine(rows(puzzle, ",", "0"), func(n int, l string) string { return fmt.Sprint(n-1, ",", l) }), puzzle),
		read("a table", "id,quizzes,solutions\n1,"+zeros+","+solution+"\n2,"+other+",\n", puzzle, other),
		read("a table with a spoilt solution", "Puzzle,Solution\n"+puzzle+",4.21"+solution+"\n", puzzle),

		read("JSON", "[["+oneLine(rows(puzzle, ",", "0"), "],[")+"]]", puzzle),
		read("JSON a number on a line", "[\n[\n"+oneLine(rows(puzzle, ",\n", "null"), "\n")+"\n]\n]", puzzle),
		read("a JSON object", `{"id": 7, "board": [[`+oneLine(rows(puzzle, ", ", "0"), "], [")+`]], "solution": "`+solution+`", "tags": ["a"]}`, puzzle),
		read("JSON lines", `{"puzzle":"`+puzzle+`","core":"`+empty+`"}`+"\n"+`{"puzzle":"`+small+`"}`, puzzle, small),
		read("a list of lines", `["`+puzzle+`", "`+other+`"]`, puzzle, other),
		read("a list of rows", `rows = ["`+oneLine(compact, `", "`)+`"]`, puzzle),
		read("strings for cells", `[["`+oneLine(rows(puzzle, `","`, "."), `"],["`)+`"]]`, puzzle),
		read("Python", "grids = [ # both\n[["+oneLine(rows(puzzle, ", ", "None"), "],\n[")+"]],\n[("+oneLine(rows(other, ", ", "0"), "),\n(")+")]]\nprint(1)", puzzle, other),
		read("Java", "int[][] b = {\n{"+oneLine(rows(puzzle, ",", "0"), "},\n{")+"}};", puzzle),
		read("C", "int b[9][9] = {{"+oneLine(rows(puzzle, ",", "0"), "},\n{")+"}};", puzzle),
		read("a flat list", "b = ["+oneLine(rows(puzzle, ", ", "0"), ", ")+"]", puzzle),
		read("a flat list in rows", "b = [\n"+oneLine(rows(puzzle, ", ", "0"), ",\n")+"\n]", puzzle),
		read("printed rows", wrapped(rows(puzzle, ", ", "0"), "[%s]"), puzzle),
		read("brackets in remarks", spaced+"see [1] and [[notes]] or {\n", puzzle),

		read("our link", "https://example.org/app/#p="+puzzle+"&s=AAEC_w", puzzle),
		read("a link in a sentence", "Try (https://example.org/?s="+zeros+"), or https://example.org/?s=cats.", puzzle),
		read("a link that ends a sentence", "See https://example.org/#p="+other+".", other),
		read("a Hitori link", "https://example.org/#p=2x2%3A1112", "2x2:1112"),
		read("Solo", "2x2:1b4a4d2a2b3", small),
		read("Solo with long runs", "4x4db:16_1zzzzzzzzzs10", "G1"+strings.Repeat(".", 253)+"A"),
		read("Solo 2x3", "2x3:zi6", strings.Repeat(".", 35)+"6"),
		read("a Hitori's ID", "3x3:123231312\n"+puzzle+"\n5x2de:12345Abcde", "3x3:123231312", puzzle, "5x2:12345abcde"),
		read("XML on one line", `<?xml version='1.0'?><!-- <game data="1"/> --><opensudoku version="2"><folder name="a>b"><game state="1" data='`+zeros+`'></game></folder></opensudoku>`, puzzle),

		read("numbers to 16", rows(big, " ", "0"), big),
		read("numbers to 25", rows(huge, ",", ""), huge),
		read("padded numbers", layOut(big, " ", func(d solver.Digit) string { return strings.Replace(fmt.Sprintf("%02d", d), "00", "--", 1) }), big),
		read("numbers on a line", oneLine(rows(big, " ", "0"), " "), big),
		read("1 to G", spelt(big, "", "0123456789ABCDEFG"), big),
		read("1 to G in fours", eachLine(spelt(big, "", ".123456789abcdefg"), func(_ int, l string) string { return l[:4] + " " + l[4:8] + " " + l[8:12] + " " + l[12:] }), big),
		read("hexadecimal", spelt(big, " ", ".0123456789ABCDEF"), big),
		read("hexadecimal and its solution", spelt(big, "", ".0123456789ABCDEF")+"\n"+spelt(full, "", ".0123456789ABCDEF"), big),
		read("letters to P", spelt(big, "", ".ABCDEFGHIJKLMNOP"), big),
		read("full of letters", spelt(full, "", ".abcdefghijklmnop"), full),
		read("letters to Y", spelt(huge, "", ".ABCDEFGHIJKLMNOPQRSTUVWXY"), huge),
		read("letters on a line", oneLine(spelt(huge, "", ".ABCDEFGHIJKLMNOPQRSTUVWXY"), ""), huge),
		read("twelve", spelt(patterned(12, true), "", ".123456789ABC"), patterned(12, true)),
		read("full-width", spelt(puzzle, "\u3000", "．１２３４５６７８９"), puzzle),
		read("no-break spaces", rows(puzzle, "\u00a0", "0"), puzzle),
		read("colours", rows(puzzle, " ", "\x1b[2m.\x1b[0m"), puzzle),

		read("nothing", "", "line 1, column 1: no puzzle found: the input is empty"),
		read("prose", "Dear Ann,\nthe puzzle is 9 by 9.\n", "line 1, column 1: no puzzle found"),
		read("a short line in a list", puzzle+"\n"+other[1:]+"\n"+other, puzzle, "line 2, column 1: the line has 80 cells; a 9x9 Sudoku has 81", other),
		read("a long line", puzzle+".", "line 1, column 1: the line has 82 cells"),
		read("a short line with its solution", puzzle[1:]+" "+solution, "line 1, column 1: the line has 80 cells"),
		read("a stray character", "é "+puzzle[:40]+"?"+puzzle[41:], `line 1, column 43: r5c5 holds "?"`),
		read("a stray character outside ASCII", puzzle[:40]+"§"+puzzle[41:], "line 1, column 41: this character is not a digit or a blank"),
		read("a stray letter", withLine(compact, 3, "3..z45..7"), `line 3, column 4: r3c4 holds "z"`),
		read("a stray letter, spaced", withLine(spaced, 1, "0 0 1 0 0 0 8 O 0"), `line 1, column 15: r1c8 holds "O"`),
		read("one character too many", withLine(compact, 3, "3...?45..7"), `line 3, column 5: "?" is not a digit`),
		read("ten", withLine(spaced, 2, "0 7 0 10 1 0 0 9 0"), "line 2, column 7: r2c4 holds 10, too large for a 9x9 grid"),
		read("twelve in a full grid", withLine(rows(solution, " ", ""), 1, "12 2 1 9 6 7 8 5 3"), "line 1, column 1: r1c1 holds 12, too large"),
		read("a negative number", withLine(spaced, 2, "0 7 0 -3 1 0 0 9 0"), `line 2, column 7: r2c4 holds "-3"`),
		read("seven in a 6x6", "7"+six[1:], "line 1, column 1: r1c1 holds 7, too large for a 6x6 grid"),
		read("five in a 4x4", "5"+small[1:], "line 1, column 1: r1c1 holds 5, too large for a 4x4 grid"),
		read("five in a list of 4x4", small+"\n5"+small[1:]+"\n"+small, small, "line 2, column 1: r1c1 holds 5", small),
		read("seventeen", withLine(rows(big, " ", "."), 1, "17"+strings.Repeat(" .", 15)), "line 1, column 1: r1c1 holds 17, too large"),
		read("a short first row", withLine(spaced, 1, "0 0 1 0 0 0 8 0")+spaced, "line 1, column 16: row 1, on line 1, should have 9 cells, but has 8", puzzle),
		read("a short last row", withLine(spaced, 9, "0 0 4")+"\n"+spaced, "line 9, column 6: row 9, on line 9, should have 9 cells, but has 3", puzzle),
		read("a very short row", withLine(spaced, 5, "0 4"), "line 5, column 4: row 5, on line 5, should have 9 cells, but has 2"),
		read("a long row", withLine(spaced, 5, "$ 0"), "line 5, column 19: row 5, on line 5, should have 9 cells, but has 10"),
		read("a short row in a sheet", withLine(csv, 5, ",4,2,,5,,1,3"), "line 5, column 13: row 5"),
		read("a missing row", withLine(spaced, 9, "")+spaced, "line 8, column 18: the grid that starts on line 1 has 8 rows", puzzle),
		read("a row too many", withLine(spaced, 5, "$\n$"), "line 10, column 1: the grid that starts on line 1 has 10 rows"),
		read("a file cut short", spaced+"\n"+spaced[:54], puzzle, "line 13, column 18: the grid that starts on line 11 has 3 rows"),
		read("five by five", strings.Repeat("1 2 5 4 5\n", 5), "line 1, column 1: this grid has 5 rows of 5 cells"),
		read("an error in a sheet", withLine(csv, 1, "#DIV/0!$"), `line 1, column 1: r1c1 holds "#DIV/0!"`),
		read("a spoilt table", "Puzzle,Solution\n1.0008E+78,"+solution, `line 2, column 1: "1.0008E+78" is not a puzzle`),
		read("empty rows on both sides", ",,,,,,,,\n"+rows(noBottom, ",", ""), "line 2, column 1: there are empty rows above and below"),
		read("empty columns on both sides", wrapped(rows(noRight, ",", ""), ",%s"), "line 1, column 1: there are empty columns on both sides"),
		read("zero as digit or blank", spelt(full, "", ".0123456789ABCDEF"), "line 1, column 1: 0 could be a digit"),
		read("zeros and dots", strings.Replace(big, ".", "0", 1), "line 1, column 4: 0 could be a digit or a blank"),
		read("a line that has lost its end", puzzle[:65], "line 1, column 1: the line has 65 cells; a 9x9 Sudoku has 81"),
		read("a short Solo ID", "3x3:a1b2_3zzc", "line 1, column 5: the ID has 61 cells; a 9x9 Sudoku has 81"),
		read("a short link", "http://example.org/#p=123", "line 1, column 23: the line has 3 cells"),
		read("a bad game in XML", "<opensudoku>\n<game data=\"12\"/>\n<game data=\""+zeros+"\"/>\n", "line 2, column 13: the line has 2 cells", puzzle, "line 1, column 1: the file ends before"),
		read("an open list", "[[1,2,", "line 1, column 2: this bracket is never closed"),
		read("deep JSON", strings.Repeat("[", 1e5), "line 1, column 33: this is nested more than 32 deep"),
		read("deep XML", "<opensudoku>"+strings.Repeat("<a>", 1e5), "line 1, column 106: this is nested more than 32 deep"),
		read("a long line of text", puzzle+"\n"+strings.Repeat("1", format.MaxPuzzleBytes+1)+"\n"+other, puzzle, "line 2, column 1: this is longer than 1 MB"),
		read("long rows", wrapped(spaced, "%s"+strings.Repeat(" ", 2e5)), "line 1, column 1: this is longer than 1 MB"),
		read("rich text", `{\rtf1 `+puzzle+"}", "line 1, column 1: this is rich text"),
		read("our own picture", `<svg xmlns="http://www.w3.org/2000/svg"/>`, "line 1, column 1: this is a picture"),
		read("a move on a given", compact+"I025\n", puzzle, `line 10, column 1: "I025" is not a move`),
		read("nine in an 8x8", "9"+patterned(8, true)[1:], "line 1, column 1: r1c1 holds 9, too large for an 8x8 grid"),
		read("a picture", "\x89PNG\r\n"+puzzle, "line 1, column 1: this is a binary file"),
		read("binary", "\x7fELF\x02\x01\x01\x00\x00\x00\n"+puzzle, "line 1, column 1: this is a binary file"),
	}
	for _, blank := range strings.Split("0.*_-xX", "") {
		all = append(all,
			read("a line with "+blank, strings.ReplaceAll(puzzle, ".", blank), puzzle),
			read("rows with "+blank, rows(noMiddle, "", blank), noMiddle),
			read("a matrix with "+blank, rows(noBottom, " ", blank), noBottom),
			read("a large line with "+blank, strings.ReplaceAll(huge, ".", blank), huge))
	}
	return append(all, slices.Concat(wildReadings(), variantReadings(), jigsawReadings(), sudokuWikiReadings(),
		saveReadings(), unreadReadings(), latinReadings(), samuraiReadings())...)
}

func hitoriReadings() []reading {
	const id, matrix = "4x3:12342234431c", "1 2 3 4\n2 2 3 4\n4 3 1 12\n"
	return []reading{
		read("spaces", matrix, id),
		read("commas", strings.ReplaceAll(matrix, " ", ","), id),
		read("tabs", wrapped(strings.ReplaceAll(matrix, " ", "\t"), "\t%s\t"), id),
		read("rows of digits", "1234\n2234\n4314\n", "4x3:123422344314"),
		read("rows with letters", "123456789a\na12345678a\n", "10x2:123456789aa12345678a"),
		read("rows of large numbers", "123k\n2z34\n431c\n", "4x3:123k2z34431c"),
		read("a title as wide as a row", "day1\n"+matrix, id),
		read("a year above and a date below", "2026\n"+matrix+"2026-12-25\n", id),
		read("remarks with numbers", matrix+"25 Dec 2026\n\n12 3\n25 12 2026\n", id),
		read("a numbered title", "Puzzle 1\n11\n12\n\nNo. 12\n"+matrix, "2x2:1112", id),
		read("a header", "a,b,c,d\n"+strings.ReplaceAll(matrix, " ", ","), id),
		read("both labels", "  A B C D\n"+wrapped(matrix, "%[2]d %[1]s"), id),
		read("a data frame", ",0,1,2,3\n0,1,2,3,4\n1,2,2,3,4\n2,4,3,1,12\n", id),
		read("named rows", wrapped(matrix, "Row %[2]d: %[1]s"), id),
		read("a sheet with margins", ",,,\n"+wrapped(strings.ReplaceAll(matrix, " ", ","), ",,,%s,"), id),
		read("Tatham's link", "https://example.org/singles.html#2x2%3A1112", "2x2:1112"),
		read("a title and remarks", "Puzzle 12\n"+matrix+"set on 3 March\n", id),
		read("its size above", "4 3\n"+matrix, id),
		read("drawn", "+---+\n"+wrapped(matrix, "| %s |")+"+---+\n", id),
		read("two", matrix+"\n11\n12\n", id, "2x2:1112"),
		read("spaced out", "1 2 3\n\n2 3 1\n\n3 1 1\n", "3x3:123231311"),
		read("its solution below", matrix+"\n#...\n..#.\n....\n", id),
		read("a labelled solution", matrix+"Solution:\nX 2 3 4\n2 X 3 4\n4 3 1 12\n\n11\n12", id, "2x2:1112"),
		read("JSON", "[[1,2,3,4],[2,2,3,4],[4,3,1,12]]", id),
		read("an ID that Solo could have", "2x2:a1b1", "2x2:a1b1"),
		read("ragged", withLine(matrix, 2, "2 2 3"), "line 2, column 6: row 2, on line 2, should have 4 cells, but has 3"),
		read("ragged at the top", withLine(matrix, 1, "1 2 3 4 5"), "line 1, column 9: row 1"),
		read("one cell in a row", withLine(matrix, 2, "2"), "line 2, column 2: row 2"),
		read("a zero", withLine(matrix, 3, "4 0 1 2"), `line 3, column 3: r3c2 holds "0"`),
		read("an empty field", "1,2,3\n,1,2\n2,3,1\n", `line 2, column 1: r2c1 holds ""`),
		read("an empty last field", "1,2,3\n3,1,\n2,3,1\n", "line 2, column 5: row 2"),
		read("too large", "1 2\n36 1\n", `line 2, column 1: r2c1 holds "36"`),
		read("a stray character", "123\n2?1\n312\n", `line 2, column 2: r2c2 holds "?"`),
		read("a letter for a digit", "1234\n2234\n43l4\n", `line 3, column 3: r3c3 holds "l"; if that means 21`),
		read("a Sudoku", puzzle, "line 1, column 1: this looks like a Sudoku"),
		read("too tall", strings.Repeat("12\n", 26), "line 1, column 1: no Hitori is 2x26"),
		read("one row", "1 2 3", "line 1, column 1: there is only one row"),
		read("a short ID", "3x3:12312312", "line 1, column 5: the ID has 8 cells"),
		read("a huge ID", "99999x99999:1", "line 1, column 1: no Hitori is 99999x99999"),
		read("a short shading", "2x3:112233 #...", "line 1, column 12: the shading has 4 cells"),
	}
}

func TestReadings(t *testing.T) {
	for game, readings := range map[format.Game][]reading{format.Sudoku: sudokuReadings(), format.Hitori: hitoriReadings()} {
		for _, r := range readings {
			got := outcomes(r.text, game)
			if !slices.EqualFunc(got, r.want, func(got, want string) bool {
				return got == want || strings.HasPrefix(want, "line ") && strings.HasPrefix(got, want)
			}) {
				t.Errorf("%s, %s:\n%.300s\n got %.150q\nwant %.150q", game, r.name, r.text, got, r.want)
			}
		}
	}
}

func TestEachExampleInTheManualReads(t *testing.T) {
	manual, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	sudoku, hitori, _ := strings.Cut(string(manual), "## Hitori")
	for game, section := range map[format.Game]struct{ text, want string }{format.Sudoku: {sudoku, small}, format.Hitori: {hitori, "3x3:113231322"}} {
		examples := strings.Split(section.text, "```text\n")[1:]
		if len(examples) < 3 {
			t.Errorf("%s has %d examples", game, len(examples))
		}
		for _, example := range examples {
			example, _, _ = strings.Cut(example, "```")
			for _, got := range outcomes(example, game) {
				if got != section.want && got != puzzle {
					t.Errorf("got %s from:\n%s", got, example)
				}
			}
		}
	}
}

// A slip of one cell must never give another puzzle, nor cost the file its other puzzles.
func TestASlipIsNeverSilent(t *testing.T) {
	for _, line := range []string{six, patterned(8, true), puzzle, patterned(12, true), patterned(16, true)} {
		e := format.Entry{Givens: grid(line)}
		for _, form := range []string{"line", "sdk", "ss", "grid", "csv"} {
			good, cell := written(t, form, e), "."
			if form == "csv" {
				cell = ","
			}
			for i := range good {
				if good[i] != cell[0] {
					continue
				}
				for _, slip := range []string{"", cell + " " + cell, "?"} {
					if form != "grid" {
						slip = strings.ReplaceAll(slip, " ", "")
					}
					text := good + "\n" + good[:i] + slip + good[i+1:] + "\n" + good
					got := outcomes(text, format.Sudoku)
					harmless := form == "csv" && len(got) == 3 && got[1] == line // a separator after the last cell
					if len(got) != 3 || got[0] != line || got[2] != line || !strings.HasPrefix(got[1], "line ") && !harmless {
						t.Fatalf("%s: got %q from:\n%s", form, got, text)
					}
				}
			}
		}
	}
}

func TestASlipInAHitoriIsNeverSilent(t *testing.T) {
	for _, matrix := range []string{"1 2 3\n2 3 1\n3 1 1\n", "2 4 3 3 2\n1 2 3 2 5\n1 5 2 1 4\n2 1 5 5 1\n"} {
		for separator, slips := range map[string][]string{" ": {"NaN", "about 1", "0", "l", "#"}, ",": {"NaN", "about 1", "", "?"}, "": {"?", "l", "0", "11"}} {
			good := strings.ReplaceAll(matrix, " ", separator)
			for i := range good {
				for _, slip := range slips {
					if good[i] < '1' || slip == "#" && (i == 0 || good[i-1] == '\n') { // that would be a comment
						continue
					}
					text := good[:i] + slip + good[i+1:]
					if got := outcomes(text, format.Hitori); len(got) != 1 || !strings.HasPrefix(got[0], "line ") {
						t.Errorf("got %q from %q", got, text)
					}
				}
			}
		}
	}
}

func TestAnyWayOfSavingReadsAlike(t *testing.T) {
	in16 := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	savings := map[string]func(string) string{
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"a mark":           func(s string) string { return "\ufeff" + s },
		"UTF-16LE":         func(s string) string { return in16(binary.LittleEndian, "\ufeff"+s) },
		"UTF-16BE":         func(s string) string { return in16(binary.BigEndian, "\ufeff"+s) },
	}
	for _, r := range sudokuReadings() {
		if r.text == "" || len(r.text) > 1e4 || strings.HasPrefix(r.want[0], "line 1, column 1: this is") {
			continue
		}
		for name, save := range savings {
			var got []string
			for e, err := range format.Read(iotest.OneByteReader(strings.NewReader(save(r.text))), format.Sudoku) {
				if got = append(got, e.String()); err != nil {
					got[len(got)-1] = err.Error()
				}
			}
			if want := outcomes(r.text, format.Sudoku); !slices.Equal(got, want) {
				t.Errorf("%s, with %s:\n got %q\nwant %q", r.name, name, got, want)
			}
		}
	}
}

func TestBytesThatAreNotUTF8LeaveThePuzzleWhole(t *testing.T) {
	for _, mark := range []string{"", "\ufeff"} {
		all := entries(t, mark+"Caf\xe9 "+puzzle, format.Sudoku)
		if len(all) != 1 || all[0].String() != puzzle || all[0].Title != "Caf\ufffd" {
			t.Errorf("after %q: got %v", mark, all)
		}
	}
}

func TestTitlesAndAuthors(t *testing.T) {
	compact := rows(puzzle, "", ".")
	for _, tc := range []struct{ text, title, author string }{
		{sample(t, "headers.sdk"), "Caf\ufffd puzzle 12", ""}, // saved as Windows-1252
		{sample(t, "matrix-then-solution.txt"), "Puzzle for 25 December 2026", ""},
		{sample(t, "numbered-grids.txt"), "Grid 01", ""},
		{sample(t, "collection.opensudoku"), "Three & easy", ""},
		{sample(t, "forum.txt"), "Stuck on this one after 20 minutes", ""},
		{sample(t, "table.csv"), "", ""},
		{sample(t, "nested-list.txt"), "", ""},
		{"#AThe setter\n#D“Quoted”\n#Cnot this\n[Puzzle]\n" + compact, "“Quoted”", "The setter"},
		{"#Access list\n#Daily\n" + compact, "", ""},
		{"数独 🙂 " + puzzle + " 1.5", "数独 🙂", ""},
		{puzzle + " # the \x1b]0;x\a \u202eone", "the  ]0;x   one", ""},
		{"Author;Puzzle;Name\nsetter;" + puzzle + `;"a;""b"""`, `a;"b"`, "setter"},
		{`{"title": "Caf\u00e9 \"1\"", "puzzle": "` + puzzle + `", "author": "setter"}`, `Café "1"`, "setter"},
		{`<opensudoku><name><![CDATA[a<b]]> &#233;&x;</name><author>setter</author><game data="` + puzzle + `"/></opensudoku>`, "a<b é&x;", "setter"},
	} {
		if e := entries(t, tc.text, format.Sudoku)[0]; e.Title != tc.title || e.Author != tc.author {
			t.Errorf("%.60q: got %q by %q, want %q by %q", tc.text, e.Title, e.Author, tc.title, tc.author)
		}
	}
}

func TestGamesInProgress(t *testing.T) {
	const played = "4.1...8...7.31..9.3...45..7.9.7..5...42.5.13...3..9.4.2..57...4.3..91.6...4...3.."
	marks := func(first string) string {
		cells, candidates := make([]string, 81), solver.Candidates(grid(played))
		candidates[1] = solver.DigitsOf(2, 5)
		for c, digits := range candidates {
			if cells[c] = digits.String(); digits == 0 {
				cells[c] = played[c : c+1]
			} else if digits.Len() == 1 {
				cells[c] += cells[c]
			}
		}
		cells[0] = first
		var text string
		for row := range slices.Chunk(cells, 9) {
			text += strings.Join(row, "  ") + "\n"
		}
		return text
	}
	saved := "version: 1\n4|-|1|0|2,5,|1|"
	for _, d := range puzzle[2:] {
		saved += strings.ReplaceAll(string(d)+"|-|0|", ".|-|0", "0|-|1")
	}
	for name, text := range map[string]string{
		"sdx":                       marks("u4"),
		"Simple Sudoku's file":      rows(puzzle, "", ".") + "\nE01006\nI004\n",
		"Simple Sudoku's clipboard": rows(puzzle, "", ".") + "\n" + rows(played, "", ".") + "\n" + marks("4"),
		"an annotated step":         rows(puzzle, "", ".") + "\n" + strings.Replace(marks("4"), "25", "A2-5", 1),
		"HoDoKu":                    ":0000:x:+" + played + ":612 111::",
		"a grid and its candidates": rows(puzzle, "", ".") + "\n" + marks("4"),
		"SadMan":                    "[Puzzle]\n" + rows(puzzle, "", ".") + "[State]\n" + rows(played, "", ".") + "[Colours]\n" + rows(other, "", "0"),
		"OpenSudoku":                `<opensudoku version="2"><game data="` + saved + `"/></opensudoku>`,
	} {
		all := entries(t, text, format.Sudoku)
		e := all[0]
		if len(all) != 1 || e.Givens != grid(puzzle) || e.Position != grid(played) || name != "SadMan" && e.Candidates[1] != solver.DigitsOf(2, 5) {
			t.Errorf("%s: got %d entries, the first %v, played to %v, with %v", name, len(all), e.Givens, e.Position, e.Candidates)
		}
	}
}

func TestShadings(t *testing.T) {
	for _, text := range []string{"2x2:1112 #.?.", "2x2:1112\n#.?.", "1 1\n1 2\n\n# .\n? .\n"} {
		if got := entries(t, text, format.Hitori)[0]; got.Shading.String() != "#.?." || got.Title != "" {
			t.Errorf("%q: got %v, titled %q", text, got.Shading, got.Title)
		}
	}
}

func TestASolutionInAnyMarksIsTheShading(t *testing.T) {
	for _, below := range []string{"# 1 3\n2 3 1\n3 2 #", "X,1,3\n2,3,1\n3,2,X", "■ 1 3\n2 3 1\n3 2 ■", "B W W\nW W W\nW W B", "1 0 0\n0 0 0\n0 0 1"} {
		if all := entries(t, "1 1 3\n2 3 1\n3 2 2\n\n"+below, format.Hitori); len(all) != 1 || all[0].Shading.String() != "#.......#" {
			t.Errorf("%q: got %v", below, all)
		}
	}
}

// endless repeats some text for ever, and counts what was read.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestReadStreamsAndRefusesAtOnce(t *testing.T) {
	for text, most := range map[string]int{
		puzzle + "\n":                    1e4,
		rows(puzzle, " ", "0"):           1e4,
		`<game data="` + puzzle + `"/>`:  3 << 20,
		`{"puzzle":"` + puzzle + `"}, `:  3 << 20,
		"no line ever ends.":             2 << 20,
		"\x00\x01\x02\x03\x04\x05\x06\n": 1e4,
	} {
		in, n := &endless{text: text}, 0
		for _, err := range format.Read(in, format.Sudoku) {
			if n++; n == 10 || err != nil {
				break
			}
		}
		if in.read > most {
			t.Errorf("%.20q: read %d bytes for %d entries", text, in.read, n)
		}
	}
}

func TestLongLinesOfManyPuzzles(t *testing.T) {
	const n = 15_000
	for _, text := range []string{
		"<opensudoku>" + strings.Repeat(`<game name="é" data="`+puzzle+`"/>`, n) + "</opensudoku>",
		"[" + strings.Repeat(`"`+puzzle+`",`, n) + "]",
	} {
		if got := entries(t, text, format.Sudoku); len(got) != n {
			t.Errorf("%.20s: got %d puzzles", text, len(got))
		}
	}
}

func TestAFailureToReadIsPassedOn(t *testing.T) {
	var errs []error
	for _, err := range format.Read(io.MultiReader(strings.NewReader(puzzle+"\n"+other[:40]), iotest.ErrReader(io.ErrClosedPipe)), format.Sudoku) {
		errs = append(errs, err)
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], io.ErrClosedPipe) {
		t.Errorf("got %v", errs)
	}
}

// FuzzRead reaches every parser, since each has seeds here.
func FuzzRead(f *testing.F) {
	for _, r := range slices.Concat(sudokuReadings(), hitoriReadings()) {
		if len(r.text) < 1000 {
			f.Add([]byte(r.text), len(r.text) < 60)
		}
	}
	for _, form := range format.Forms(format.Sudoku) {
		f.Add([]byte(written(f, form.ID, format.Entry{Title: "t", Givens: grid(small), Position: grid(small).With(1, 2)})), false)
	}
	f.Add([]byte(":0000:x:+4"+puzzle[1:]+":612::"), false)
	f.Add([]byte(sample(f, "notepad-utf16.txt")), false)
	f.Fuzz(func(t *testing.T, data []byte, isHitori bool) {
		game, n := format.Sudoku, 0
		if isHitori {
			game = format.Hitori
		}
		for e, err := range format.Read(bytes.NewReader(data), game) {
			n++
			text := e.Title + e.Author
			if fault, ok := errors.AsType[*format.Error](err); err != nil && (!ok || fault.Line < 1 || fault.Column < 1) {
				t.Fatalf("an error with no place: %v", err)
			} else if ok {
				text = fault.Cause.String()
			} else if back := entries(t, written(t, "line", e), e.Game()); len(back) != 1 || back[0].String() != e.String() || e.Line < 1 {
				t.Fatalf("%v, of line %d, reads back as %v", e, e.Line, back)
			}
			if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || 0x7f <= r && r < 0xa0 }) {
				t.Fatalf("%q can command a terminal", text)
			}
		}
		if n == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
	})
}

// BenchmarkRead shows that time and memory are linear: each shape has the same figures per byte at ten times the size.
func BenchmarkRead(b *testing.B) {
	for _, shape := range []struct{ name, start, unit, end string }{
		{"lines", "", puzzle + "\n", ""},
		{"grids", "", rows(puzzle, " ", "0") + "\n", ""},
		{"sheets", "", rows(puzzle, ",", ""), ""},
		{"XML", "<opensudoku>", `<game data="` + puzzle + `"/>`, "</opensudoku>"},
		{"JSON", "[", "[[" + oneLine(rows(puzzle, ",", "0"), "],[") + "]],", "]"},
		{"junk", "", "1 2 3 4 5\n1 2 3\nsome words\n", ""},
	} {
		for _, size := range []int{1e6, 1e7} {
			text := shape.start + strings.Repeat(shape.unit, size/len(shape.unit)) + shape.end
			b.Run(fmt.Sprintf("%s/%dMB", shape.name, size/1e6), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					outcomes(text, format.Sudoku)
				}
			})
		}
	}
}
