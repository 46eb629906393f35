package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/games"
	"github.com/pencilmark/pencilmark/solver/say"
)

// A command is one thing that pencilmark does.
type command struct {
	name    string
	summary say.Template                   // for the list of commands
	detail  say.Template                   // for the command's own help
	flags   func(*pflag.FlagSet, *options) // adds the command's own flags; may be nil
	noFiles bool
	run     func(context.Context, *options, streams) exitCode
}

func commands() []command {
	return []command{solveCommand, checkCommand, candidatesCommand, explainCommand, rateCommand, generateCommand, convertCommand}
}

// options holds the flags of every command.
type options struct {
	json  bool
	game  format.Game
	files []string

	count bool // solve
	limit int
	bare  bool // the puzzle is light and has only givens, so its report may take the short way

	bounds // explain and rate

	order order // generate

	form string // convert
}

func (c command) flagSet(opts *options) *pflag.FlagSet {
	fs := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	fs.Usage = func() {} // run writes the help
	fs.BoolVar(&opts.json, "json", false, words(say.T("print one JSON object a line for each puzzle")))
	opts.game = games.All()[0]
	fs.Func("game", words(say.T("the `game`: sudoku or hitori (default sudoku; a Hitori's ID needs no flag)")), func(s string) error {
		return oneOf(&opts.game, s, games.All())
	})
	if c.flags != nil {
		c.flags(fs, opts)
	}
	return fs
}

// oneOf sets a flag that takes one of a few words.
func oneOf[Word ~string](value *Word, text string, choices []Word) error {
	if *value = Word(strings.ToLower(text)); slices.Contains(choices, *value) {
		return nil
	}
	return say.Fail("choose from {choices}", literals("choices", choices))
}

// commandFirst moves the command's name in front of any flags that stand before it.
func commandFirst(args []string) []string {
	i := slices.IndexFunc(args, func(arg string) bool { return commandIndex(arg) >= 0 })
	if i < 1 || !strings.HasPrefix(args[0], "-") {
		return args
	}
	return slices.Concat(args[i:i+1], args[:i], args[i+1:])
}

func commandIndex(name string) int {
	return slices.IndexFunc(commands(), func(c command) bool { return c.name == name })
}

// parseArguments reads a command's name, then its flags and files in any order.
func parseArguments(args []string) (command, *options, error) {
	i := commandIndex(args[0])
	if i < 0 {
		return command{}, nil, say.Fail("{text} is not a command; the first argument says what to do, such as solve", quoted("text", args[0]))
	}
	cmd, opts := commands()[i], &options{}
	fs := cmd.flagSet(opts)
	if err := fs.Parse(args[1:]); err != nil {
		return cmd, nil, cmd.flagError(err)
	}
	opts.files = fs.Args()
	if cmd.noFiles && len(opts.files) > 0 {
		return cmd, nil, say.Fail("{command} reads no files, but was given {file}", say.Word("command", cmd.name), quoted("file", opts.files[0]))
	}
	return cmd, opts, nil
}

// flagError turns one of pflag's errors, which are English, into a message that can be translated.
func (c command) flagError(err error) error {
	name := say.Word("command", c.name)
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if short := e.GetSpecifiedShortnames(); short != "" {
			return say.Fail("{command} has no flag {flag}; its flags start with two dashes", name, say.Word("flag", "-"+short))
		}
		return say.Fail("{command} has no flag {flag}", name, say.Word("flag", "--"+e.GetSpecifiedName()))
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return say.Fail("{command} has no flag {flag}", name, say.Word("flag", e.GetSpecifiedFlag()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return say.Fail("flag needs a value: {flag}", say.Word("flag", "--"+e.GetSpecifiedName()))
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		value, flag := quoted("value", e.GetValue()), say.Word("flag", "--"+e.GetFlag().Name)
		if e.GetFlag().Value.Type() == "bool" {
			return say.Fail("unexpected value {value} for {flag}, which takes none", value, flag)
		}
		return say.Fail("invalid value {value} for {flag}: {cause}", value, flag, say.Cause("cause", e.Unwrap()))
	}
	return err
}

func writeHelp(w io.Writer) {
	writeLine(w, say.T("Pencilmark is a helper for Sudoku and Hitori."))
	writeParagraph(w, say.T("Usage: pencilmark COMMAND [--json] [--game sudoku|hitori] [FILE...]"))
	fmt.Fprintln(w)
	for _, c := range append(commands(), command{name: "version", summary: "print the version"}) {
		fmt.Fprintf(w, "  %-11s %s\n", c.name, words(say.T(c.summary)))
	}
	writeParagraph(w, say.T(`Without a file, or with "-", it reads standard input. A file may hold many
puzzles, as lines, grids, spreadsheets, links and more: the content tells which.
A picture, such as a JPEG or PNG, is read as a photo or a screenshot of a Sudoku.
Flags may stand anywhere. "pencilmark help COMMAND" lists a command's flags.`))
	var tags []string
	for _, t := range say.Tongues() {
		tags = append(tags, t.Tag)
	}
	writeParagraph(w, say.T("--lang chooses the language of all output but JSON: {tags}", literals("tags", tags)))
	writeParagraph(w, say.T(`Exit status: 0 if all is well; 1 if a puzzle has no solution or a check finds it
invalid; 2 for unreadable input or wrong usage.`))
	writeParagraph(w, say.T("Example: {command}", say.Word("command", "pencilmark generate --level hard | pencilmark explain")))
}

func (c command) writeHelp(w io.Writer) {
	if c.noFiles {
		writeLine(w, say.T("Usage: pencilmark {command} [FLAGS]", say.Word("command", c.name)))
	} else {
		writeLine(w, say.T("Usage: pencilmark {command} [FLAGS] [FILE...]", say.Word("command", c.name)))
	}
	writeParagraph(w, say.T(c.detail))
	fmt.Fprintln(w)
	c.flagSet(&options{}).VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f) // the word in back quotes names the flag's value
		fmt.Fprintf(w, "  %s %s\n", padded(strings.TrimSpace("--"+f.Name+" "+strings.ToUpper(value)), 20), usage)
	})
}

// writeParagraph writes an empty line, then the text.
func writeParagraph(w io.Writer, t say.Text) {
	fmt.Fprintln(w)
	writeLine(w, t)
}
