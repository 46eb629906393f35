package format

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Form is a way to write puzzles.
type Form struct {
	ID        string // as the command's --to takes it
	Name      string
	Extension string // with its dot
	MIME      string
}

// Forms returns the forms in which a game can be written.
func Forms(game Game) []Form {
	const text = "text/plain"
	forms := []Form{
		{"line", "One line", ".txt", text},
		{"grid", "Grid", ".txt", text},
		{"sdk", "SadMan and SudoCue puzzle", ".sdk", text},
		{"sdm", "List of puzzles", ".sdm", text},
		{"sdx", "SudoCue game in progress", ".sdx", text},
		{"ss", "Simple Sudoku", ".ss", text},
		{"candidates", "Candidate grid", ".txt", text},
		{"csv", "Spreadsheet (CSV)", ".csv", "text/csv"},
		{"opensudoku", "OpenSudoku XML", ".opensudoku", "application/xml"},
		{"svg", "Picture (SVG)", ".svg", "image/svg+xml"},
	}
	if game == Hitori {
		return slices.DeleteFunc(forms, func(f Form) bool { return !holdsHitori(f.ID) })
	}
	return forms
}

func holdsHitori(form string) bool {
	return form == "line" || form == "grid" || form == "csv" || form == "svg"
}

// Write writes entries in the form with that ID.
func Write(w io.Writer, form string, entries ...Entry) error {
	fw, err := NewWriter(w, form)
	for i := 0; err == nil && i < len(entries); i++ {
		err = fw.Write(entries[i])
	}
	if err != nil {
		return err
	}
	return fw.Close()
}

// Writer writes a stream of entries as one file.
type Writer struct {
	out      *bufio.Writer
	form     string
	count    int
	first    Entry
	pictures []Entry // an SVG must state its height before them
}

// NewWriter returns a writer of the form with that ID. Its output is complete once it is closed.
func NewWriter(w io.Writer, form string) (*Writer, error) {
	var ids []string
	for _, f := range Forms(Sudoku) {
		ids = append(ids, f.ID)
	}
	if !slices.Contains(ids, form) {
		return nil, fmt.Errorf("no form is called %q; the forms are %s", form, strings.Join(ids, ", "))
	}
	return &Writer{out: bufio.NewWriter(w), form: form}, nil
}

// ErrUnfit is wrapped by the error of an entry that a form cannot hold. The writer can go on after it.
var ErrUnfit = errors.New("cannot write this puzzle")

// Write adds an entry, with as much of it as the form can carry.
func (w *Writer) Write(e Entry) error {
	e, err := w.prepare(e)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnfit, err)
	}
	if w.count == 0 {
		w.first = e
	}
	switch w.form {
	case "line":
		fmt.Fprintln(w.out, e)
	case "sdm":
		fmt.Fprintln(w.out, zeroLine(e.Givens))
	case "opensudoku":
		writeOpenSudoku(w, e)
	case "svg":
		w.pictures = append(w.pictures, e)
	default:
		if w.count > 0 {
			fmt.Fprint(w.out, "\n\n") // one empty line could be spacing within a grid
		}
		writeRows(w.out, w.form, e)
	}
	w.count++
	_, err = w.out.Write(nil) // a buffer keeps its first failure
	return err
}

// prepare checks an entry from any source, and makes its text safe.
func (w *Writer) prepare(e Entry) (Entry, error) {
	e.Title, e.Author = printable(e.Title), printable(e.Author)
	if e.Position.IsZero() {
		e.Position = e.Givens
	}
	switch {
	case w.form == "svg" && w.count == maxPictures:
		return e, fmt.Errorf("one SVG holds at most %d puzzles", maxPictures)
	case e.Game() == Hitori && !holdsHitori(w.form):
		return e, fmt.Errorf("the form %s cannot hold a Hitori; line, grid, csv and svg can", w.form)
	case e.Game() == Hitori:
		if e.Shading != nil && len(e.Shading) != e.Hitori.Cells() {
			return e, errors.New("the shading does not fit the puzzle")
		}
	case e.Givens.IsZero():
		return e, errors.New("the entry holds no puzzle")
	case classic(e.Givens.Geometry().Size()) != e.Givens.Geometry():
		return e, errors.New("these forms hold only classic Sudoku")
	case !extends(e.Position, e.Givens) || e.Candidates != nil && len(e.Candidates) != e.Givens.Geometry().Cells():
		return e, errors.New("the position does not fit the givens")
	}
	return e, nil
}

// Close finishes the file. It does not close the underlying writer.
func (w *Writer) Close() error {
	switch {
	case w.count == 0:
	case w.form == "opensudoku":
		fmt.Fprintln(w.out, "</opensudoku>")
	case w.form == "svg":
		writeSVG(w.out, w.pictures)
	}
	return w.out.Flush()
}
