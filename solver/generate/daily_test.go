package generate

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/level"
)

func daily(t *testing.T, date time.Time, l level.Level) Puzzle {
	t.Helper()
	p, err := Daily(date.Year(), int(date.Month()), date.Day(), l)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newYear(year int) time.Time { return time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC) }

// TestDailyIsPinned pins recipe 1. If it fails, mend the code: people's
// calendars and saved games depend on these puzzles.
func TestDailyIsPinned(t *testing.T) {
	t.Parallel()
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(dailyBank))); got != "0e13849374dbdfed02ea1176e1c1015368b1996caa9111ffbaed1f5d9a8e983d" {
		t.Errorf("the bank has changed: %s", got)
	}
	sum := sha256.New()
	for i, date := 0, newYear(1); date.Year() <= 9999; i, date = i+1, date.AddDate(0, 0, 997) {
		p := daily(t, date, level.All()[i%5])
		fmt.Fprintln(sum, p.Givens, p.Solution, p.Rating)
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != "850f53f9fa1a7e61523ceca8449fdcd5b83e50279bebba00c0e55a6e605e0ffa" {
		t.Errorf("the puzzles have changed: %s", got)
	}
}

// A leap year uses the whole bank.
func TestDailyYear(t *testing.T) {
	t.Parallel()
	seen, same := map[solver.Grid]bool{}, 0
	for _, l := range level.All() {
		for date := newYear(2000); date.Year() == 2000; date = date.AddDate(0, 0, 1) {
			p := daily(t, date, l)
			if verify(t, p, l, Rotational) == p.Rating {
				same++
			}
			seen[p.Givens] = true
		}
	}
	if t.Logf("%d puzzles, %d with exactly the rating in the bank", len(seen), same); len(seen) != 5*366 {
		t.Error("some puzzle came twice")
	}
}

func TestDailyDates(t *testing.T) {
	t.Parallel()
	for date, valid := range map[[3]int]bool{
		{1, 1, 1}: true, {9999, 12, 31}: true, {2000, 2, 29}: true, {1945, 5, 8}: true,
		{0, 12, 31}: false, {10000, 1, 1}: false, {1900, 2, 29}: false, {2024, 13, 1}: false, {2024, 4, 31}: false, {2024, 1, 0}: false,
	} {
		if _, err := Daily(date[0], date[1], date[2], level.Hard); (err == nil) != valid {
			t.Errorf("%v: %v", date, err)
		}
	}
	if _, err := Daily(2024, 1, 1, "fiendish"); err == nil {
		t.Error("an unknown level: no error")
	}
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		if _, err := Daily(2027, 3, 14, level.Extreme); err != nil {
			b.Fatal(err)
		}
	}
}
