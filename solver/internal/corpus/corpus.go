// Package corpus gives tests and benchmarks their puzzle sets.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Full reports whether PENCILMARK_CORPUS names a folder of public puzzle sets.
func Full() bool { return os.Getenv("PENCILMARK_CORPUS") != "" }

// Lines returns the records of a set such as "sudoku/top1465.txt", without
// comments and empty lines. With no corpus it reads the file of that name in
// the calling package's testdata, and says so.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	dir := os.Getenv("PENCILMARK_CORPUS")
	if dir == "" {
		dir = "testdata"
		tb.Logf("PENCILMARK_CORPUS is not set: using the small fixture %s/%s", dir, name)
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		tb.Fatal(err)
	}
	var lines []string
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		tb.Fatalf("%s holds no records", name)
	}
	return lines
}

// Records is Lines with each line split at white space.
func Records(tb testing.TB, name string) [][]string {
	tb.Helper()
	var records [][]string
	for _, line := range Lines(tb, name) {
		records = append(records, strings.Fields(line))
	}
	return records
}
