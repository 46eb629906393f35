package format_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/format"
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

func sample(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "samples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestSamples(t *testing.T) {
	for record := range strings.Lines(sample(t, "expected.tsv")) {
		name, want, _ := strings.Cut(strings.TrimSpace(record), "\t")
		got := strings.Join(outcomes(sample(t, name), format.Sudoku), " ")
		if named, ok := strings.CutPrefix(want, "error "); ok && !strings.Contains(got, named) || !ok && got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}
