package bank

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func sample(tb testing.TB) (entries []Entry, bank []byte) {
	tb.Helper()
	gap := strings.Repeat(".", 37)
	for i, line := range []string{"1.2" + gap + "9" + gap + "3.4", ".5." + gap + "." + gap + ".6."} {
		givens, err := solver.ParseLine(line)
		if err != nil {
			tb.Fatal(err)
		}
		entries = append(entries, Entry{givens, uint8(12 + i)})
		bank = Append(bank, entries[i])
	}
	return entries, bank
}

func TestRead(t *testing.T) {
	entries, bank := sample(t)
	for i, want := range entries {
		if got, err := Read(string(bank), i); got != want {
			t.Errorf("entry %d: got %v, %v", i, got, err)
		}
	}
	if _, err := Read(string(bank), 2); err == nil {
		t.Error("past the end: no error")
	}
	if _, err := Read(string(bank[:len(bank)-1]), 1); err == nil {
		t.Error("cut short: no error")
	}
}

func FuzzRead(f *testing.F) {
	_, bank := sample(f)
	f.Add(bank, 1)
	f.Fuzz(func(t *testing.T, bank []byte, index int) {
		if e, err := Read(string(bank), index); err == nil {
			if again, err := Read(string(Append(nil, e)), 0); again != e {
				t.Errorf("%v reads back as %v, %v", e, again, err)
			}
		}
	})
}
