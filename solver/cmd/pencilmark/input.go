package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"unicode"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/say"
)

// input is the files that a command reads.
type input struct {
	names []string
	game  format.Game
	stdin io.Reader

	size int64 // of all the files, or 0 if any is not known
	read atomic.Int64
}

func newInput(opts *options, stdin io.Reader) *input {
	in := &input{names: opts.files, game: opts.game, stdin: stdin}
	if len(in.names) == 0 {
		in.names = []string{"-"}
	}
	for _, name := range in.names {
		info, err := os.Stat(name)
		if err != nil || !info.Mode().IsRegular() {
			in.size = 0
			break
		}
		in.size += info.Size()
	}
	return in
}

// fraction returns how much has been read, or 0 if that cannot be known.
func (in *input) fraction() float64 {
	if in.size == 0 {
		return 0
	}
	return float64(in.read.Load()) / float64(in.size)
}

// A fileEntry is a puzzle with the name of the file that it came from.
type fileEntry struct {
	format.Entry
	file    string
	picture *pictureDetails // nil unless the file is a picture
}

// errorAt puts the entry's file and line before an error.
func (e fileEntry) errorAt(err error) error { return placedError(e.file, e.Line, 1, say.Of(err)) }

func placedError(file string, line, column int, cause say.Text) error {
	return say.Fail("{file}:{line}:{column}: {cause}", say.Word("file", file), numeral("line", line), numeral("column", column), say.Part("cause", cause))
}

// entries yields every puzzle of every file, and errors that name their place.
func (in *input) entries() iter.Seq2[fileEntry, error] {
	return func(yield func(fileEntry, error) bool) {
		for _, name := range in.names {
			if !in.readFile(name, yield) {
				return
			}
		}
	}
}

func (in *input) readFile(name string, yield func(fileEntry, error) bool) bool {
	r, shown := in.stdin, "<stdin>"
	if name != "-" {
		if shown = name; strings.ContainsFunc(name, unicode.IsControl) {
			shown = strconv.Quote(name)
		}
		f, err := os.Open(name)
		if err != nil {
			return yield(fileEntry{}, openError(name, shown, in.game, err))
		}
		defer f.Close() //nolint:errcheck // it was only read
		r = f
	}
	content := bufio.NewReader(countingReader{r, &in.read})
	if isPicture(content) {
		entries, err := readPicture(content, shown, in.game)
		if err != nil {
			return yield(fileEntry{}, placedError(shown, 1, 1, say.Of(err)))
		}
		return !slices.ContainsFunc(entries, func(e fileEntry) bool { return !yield(e, nil) })
	}
	for e, err := range format.Read(content, in.game) {
		entry := fileEntry{Entry: e, file: shown}
		if err != nil {
			err = readError(shown, err)
		}
		if !yield(entry, err) {
			return false
		}
	}
	return true
}

// openError describes a file that does not open, with advice if its name is itself a puzzle.
func openError(name, shown string, game format.Game, cause error) error {
	for _, err := range format.Read(strings.NewReader(name), game) {
		if err == nil {
			return say.Fail("{file}: {cause}; to give the puzzle itself, pipe it in with echo", say.Word("file", shown), say.Part("cause", systemCause(cause)))
		}
	}
	return readError(shown, cause)
}

// readError puts the file's name before an error, with the line and column if it has them.
func readError(file string, err error) error {
	if fault, ok := errors.AsType[*format.Error](err); ok {
		return placedError(file, fault.Line, fault.Column, fault.Cause)
	}
	return say.Fail("{file}: {cause}", say.Word("file", file), say.Part("cause", systemCause(err)))
}

// systemCause returns the words of an operating system's error, without the
// file's name. The common ones have messages of our own, which can be translated.
func systemCause(err error) say.Text {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return say.T("no such file or directory")
	case errors.Is(err, fs.ErrPermission):
		return say.T("permission denied")
	case errors.Is(err, syscall.EISDIR):
		return say.T("is a directory")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return say.Of(pathErr.Err)
	}
	return say.Of(err)
}

type countingReader struct {
	io.Reader
	count *atomic.Int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.count.Add(int64(n))
	return n, err
}

// A reporter makes the report on one puzzle. It is usually a method of game.
type reporter func(game, context.Context, *options, format.Entry) (report, error)

// eachPuzzle returns a command's run function, which makes a report on each puzzle.
// quick says that the command takes microseconds on a small puzzle, so that those can be batched.
func eachPuzzle(makeReport reporter, quick bool) func(context.Context, *options, streams) exitCode {
	return func(ctx context.Context, opts *options, std streams) exitCode {
		in, typed := newInput(opts, std.in), len(opts.files) == 0 && isTerminal(std.in)
		if typed {
			writeLine(std.err, say.T("Type or paste a puzzle, then press Ctrl-D on a new line."))
		}
		forBare := *opts
		forBare.bare = true
		tasks := func(yield func(task) bool) {
			for e, err := range in.entries() {
				light := quick && !typed && !opts.count && err == nil && e.picture == nil && gameNamed(e.Game()).isSmall(e.Entry)
				t := task{light: light}
				if light && isBare(&e.Entry) {
					t.do = makeReport.onBare(&forBare, e.file, e.Line, e.Givens)
				} else {
					t.do = makeReport.on(opts, e, err, light)
				}
				if !yield(t) {
					return
				}
			}
		}
		m := newMeter(std.err, in.fraction)
		m.hidden = m.hidden || typed
		return runInOrder(ctx, tasks, printer{json: opts.json, spaced: true}, std, m)
	}
}

// on returns the work on one entry, or on the error that stands in its place.
func (makeReport reporter) on(opts *options, e fileEntry, err error, light bool) func(context.Context, *live) (report, error) {
	return func(ctx context.Context, l *live) (report, error) {
		if err != nil {
			return nil, err
		}
		for _, doubts := range e.doubtWarnings() {
			if !opts.json {
				l.batch.add(chunk{err: doubts})
			}
		}
		own := opts
		if !light {
			own = new(*opts)
			own.live = l
		}
		r, err := makeReport(gameNamed(e.Game()), ctx, own, e.Entry)
		if err != nil {
			return nil, e.errorAt(err)
		}
		r.setPicture(e.picture)
		return r, nil
	}
}

// onBare returns the work on a light puzzle that has only givens. While it waits, it holds a tenth of an entry.
func (makeReport reporter) onBare(opts *options, file string, line int, givens solver.Grid) func(context.Context, *live) (report, error) {
	return func(ctx context.Context, _ *live) (report, error) {
		r, err := makeReport(sudokuGame{}, ctx, opts, format.Entry{Line: line, Givens: givens, Position: givens})
		if err != nil {
			return nil, placedError(file, line, 1, say.Of(err))
		}
		return r, nil
	}
}
