package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
)

const (
	puzzle   = "..1...8...7.31..9.3...45..7.9.7..5...42.5.13...3..9.4.2..57...4.3..91.6...4...3.."
	solution = "421967853675318492389245617198734526742856139563129748216573984837491265954682371"
	other    = "..9.2.5..5..8...4.2.719...8.9...48.2..13.....4...5..91..29......7...2.849...6.1.5"
	small    = "1..4.4....2.2..3"
	six      = "1..4.6.5..2.2..5.1.6.2..3.5..2.1.3.5"
)

// outcomes returns each puzzle's line, or each error's message.
func outcomes(text string, game format.Game) []string {
	var got []string
	for e, err := range format.Read(strings.NewReader(text), game) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, e.String())
		}
	}
	return got
}

func entries(tb testing.TB, text string, game format.Game) []format.Entry {
	tb.Helper()
	var all []format.Entry
	for e, err := range format.Read(strings.NewReader(text), game) {
		if err != nil {
			tb.Fatalf("%v, in:\n%s", err, text)
		}
		all = append(all, e)
	}
	return all
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "samples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func grid(line string) solver.Grid {
	g, err := solver.ParseLine(line)
	if err != nil {
		panic(err)
	}
	return g
}

// patterned returns a full grid, with two cells in three blanked if sparse.
func patterned(size int, sparse bool) string {
	geo, _ := solver.Classic(size)
	boxRows, boxColumns := geo.BoxShape()
	var line string
	for c := range geo.Cells() {
		r := c / size
		if d := solver.Digit((r%boxRows*boxColumns+r/boxRows+c)%size + 1); sparse && (c*c/7+r)%3 != 0 {
			line += "."
		} else {
			line += d.String()
		}
	}
	return line
}

// rows lays a line out, a row on each line, with blank for a dot.
func rows(line, separator, blank string) string {
	return layOut(line, separator, func(d solver.Digit) string {
		if d == solver.Blank {
			return blank
		}
		return strconv.Itoa(int(d))
	})
}

func layOut(line, separator string, symbol func(solver.Digit) string) string {
	g, text := grid(line), ""
	for row := range slices.Chunk(g.Digits(), g.Geometry().Size()) {
		var cells []string
		for _, d := range row {
			cells = append(cells, symbol(d))
		}
		text += strings.Join(cells, separator) + "\n"
	}
	return text
}

// spelt lays a line out in another alphabet, whose first character is the blank.
func spelt(line, separator, alphabet string) string {
	return layOut(line, separator, func(d solver.Digit) string { return string([]rune(alphabet)[d]) })
}

// eachLine rewrites each line of text, given its number from 1.
func eachLine(text string, change func(n int, line string) string) string {
	var out string
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		out += change(i+1, line) + "\n"
	}
	return out
}

// wrapped puts each line into a format, which may use the line and then its number.
func wrapped(text, layout string) string {
	return eachLine(text, func(n int, line string) string { return fmt.Sprintf(layout+"%.0[1]s", line, n) })
}

// withLine replaces one line of text.
func withLine(text string, at int, replacement string) string {
	return eachLine(text, func(n int, line string) string {
		if n == at {
			return strings.ReplaceAll(replacement, "$", line)
		}
		return line
	})
}

// boxed parts the nine characters of each line into threes.
func boxed(text, separator string) string {
	return eachLine(text, func(_ int, l string) string {
		third := (len(l) + 1) / 3
		return l[:third] + separator + l[third:2*third] + separator + l[2*third:]
	})
}

func oneLine(text, separator string) string {
	return strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", separator)
}

func written(tb testing.TB, form string, all ...format.Entry) string {
	tb.Helper()
	var text strings.Builder
	if err := format.Write(&text, form, all...); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}
