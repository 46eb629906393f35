package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/hitori"
)

// subject is the start of every report: the puzzle that it is about.
type subject struct {
	Puzzle string `json:"puzzle"`
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`

	entry format.Entry
}

func about(e format.Entry) subject { return subject{e.String(), e.Title, e.Author, e} }

// introduce names the puzzle. The reader has already made its title printable.
func (s subject) introduce(w io.Writer) {
	switch {
	case s.Title != "" && s.Author != "":
		fmt.Fprintf(w, "%s, by %s\n", s.Title, s.Author)
	case s.Title != "":
		fmt.Fprintln(w, s.Title)
	case s.Author != "":
		fmt.Fprintln(w, "By", s.Author)
	}
}

func (subject) exit() exitCode { return exitOK }

func exitIf(unsound bool) exitCode {
	if unsound {
		return exitUnsound
	}
	return exitOK
}

func drawGrid(w io.Writer, g solver.Grid) {
	_ = format.Write(w, "grid", format.Entry{Givens: g}) // w is a buffer, and g was read or solved
}

// drawHitori writes # for a shaded cell. While any cell is unknown, it circles the white ones.
func drawHitori(w io.Writer, p hitori.Puzzle, s hitori.Shading) {
	width := 1
	for c := range solver.Cell(p.Cells()) {
		width = max(width, len(strconv.Itoa(p.At(c))))
	}
	partial := slices.Contains(s, hitori.Unknown)
	for r := range p.Rows() {
		var row strings.Builder
		for c := r * p.Columns(); c < (r+1)*p.Columns(); c++ {
			text := fmt.Sprintf(" %*d ", width, p.At(solver.Cell(c)))
			if s != nil && s[c] == hitori.Black {
				text = " " + strings.Repeat("#", width) + " "
			} else if partial && s[c] == hitori.White {
				text = "(" + text[1:width+1] + ")"
			}
			row.WriteString(text)
		}
		fmt.Fprintln(w, strings.TrimRight(row.String(), " "))
	}
}

// notation writes candidates as solvers do: r1c1=4 with "=", or r2c3-5 with "-".
func notation(geo *solver.Geometry, candidates []solver.Candidate, sign string) []string {
	texts := make([]string, len(candidates))
	for i, c := range candidates {
		texts[i] = geo.CellName(c.Cell) + sign + strconv.Itoa(int(c.Digit))
	}
	return texts
}
