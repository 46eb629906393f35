package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/internal/countdown"
)

// needsAWing is rated 4.2, and starts with singles.
const needsAWing = "6....41....2........43........32..56"

func TestBounds(t *testing.T) {
	for _, tc := range []struct{ args, stdin, want string }{
		{"rate --json", needsAWing, `"rating":4.2,"level":"hard","technique":"xy-wing","name":"XY-wing","needs":"xy-wing"}`},
		{"rate --json --up-to 4.2 --timeout 1h", needsAWing, `"needs":"xy-wing"}`},
		{"rate --json --up-to 4.1", needsAWing, `"rating":4.2,"level":"hard","technique":"claiming","name":"Claiming","lower_bound":true,"stopped":"up-to"}`},
		{"rate --up-to 2", needsAWing, "Rated at least 2.3, which is above the ceiling."},
		{"rate --json --timeout 1ns", needsAWing, `"status":"unknown","stopped":"timeout"}`},
		{"rate --json", "boxes_2x3~rising~falling~..1.....3...2..........4...2.....5..", `"estimate":true`},
		{"explain --json --up-to 2", needsAWing, `"solved":false,"steps":[{"technique":"hidden-single","name":"Hidden single","family":"singles"`},
		{"explain --up-to 2", needsAWing, "go no further than this:"},
		{"explain --timeout 1ns", needsAWing, "The time is up"},
		{"explain --json --up-to 1.4", wellKnown, `"stopped":"up-to"}`},
		{"explain --timeout 4", needsAWing, "with its unit"},
		{"rate --up-to NaN", needsAWing, "must be a rating"},
		{"generate --json --variant killer,diagonal --size 6 --seed 1", "", `"level":"medium"`},
		{"generate --technique x-wing --game hitori", "", "are for Sudoku"},
		{"generate --pattern xx..xx..", "", "it has 8 cells"},
	} {
		if stdout, stderr, _ := pencilmark(t, tc.args, tc.stdin); !strings.Contains(stdout+stderr, tc.want) {
			t.Errorf("%s: got %s%s, want %s", tc.args, stdout, stderr, tc.want)
		}
	}
}

// interrupter ends a context at the first output.
type interrupter struct {
	strings.Builder
	cancel context.CancelFunc
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.cancel()
	return w.Builder.Write(p)
}

// The task cannot end until its first words are out, so they must be printed while it runs.
func TestATaskIsPrintedWhileItRuns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	out := &interrupter{cancel: cancel}
	endless := task{do: func(ctx context.Context, l *live) (report, error) {
		l.tell(func(w io.Writer) { fmt.Fprint(w, "a step") })
		<-ctx.Done()
		return nil, ctx.Err()
	}}
	m := newMeter(io.Discard, nil)
	if code := runInOrder(ctx, slices.Values([]task{endless}), printer{spaced: true}, streams{nil, out, out}, m); code != exitInterrupted || out.String() != "a step" {
		t.Errorf("got %q, and the code %d", out.String(), code)
	}
}

func TestOnlyAVariantWithoutATimeoutHasItsSearchBounded(t *testing.T) {
	sandwich := "boxes_4x4~sandwichsum_22.1112131415161718191A1B1C1D1E1F1G~" + strings.Repeat(".", 256)
	for line, want := range map[string]int{puzzle: 0, "boxes_3x3~antiking~" + puzzle: 5_000_000, sandwich: 50_000} {
		g, err := solver.ParseLine(line)
		if err != nil {
			t.Fatal(err)
		}
		if got, timed := (bounds{}).deadEnds(g), (bounds{timeout: time.Hour}).deadEnds(g); got != want || timed != 0 {
			t.Errorf("%s has the bounds %d and %d, want %d and 0", line, got, timed, want)
		}
	}
}

func TestRepairsOutlastATimeout(t *testing.T) {
	typo, err := solver.ParseLine("..6" + puzzle[3:])
	if err != nil {
		t.Fatal(err)
	}
	solve := func(ctx context.Context) *sudokuSolved {
		r, err := sudokuGame{}.solve(ctx, &options{}, format.Entry{Givens: typo, Position: typo})
		if err != nil {
			t.Fatal(err)
		}
		return r.(*sudokuSolved)
	}
	const plenty = 1 << 20
	clock := &countdown.Context{Context: t.Context(), Left: plenty, Cause: context.DeadlineExceeded}
	whole := solve(clock)
	clock.Left = plenty - clock.Left - 1 // one look too few
	cut := solve(clock)
	if !*whole.Complete || cut.Stopped != byTimeout || len(cut.Repairs) == 0 || *cut.Complete || cut.Core != whole.Core {
		t.Errorf("with time: %+v\nwithout: %+v", whole, cut)
	}
}
