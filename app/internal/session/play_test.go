package session

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

func TestCandidatesFollowTheMoves(t *testing.T) {
	r, total := newRig(t, classic), 0
	for _, c := range r.View().Cells {
		total += c.Marks.Candidates.Len()
	}
	if total != 157 {
		t.Errorf("%d candidates, want 157", total)
	}
	r.put(0, 4)
	if got := r.View().Cells[9].Marks.Candidates.String(); got != "568" {
		t.Errorf("r2c1 has %s, want 568", got)
	}
	peers, equal := r.cells(func(c CellView) bool { return c.Peer }), r.cells(func(c CellView) bool { return c.Equal })
	if len(peers) != 20 || len(equal) != 6 {
		t.Errorf("%d peers and %d fours are highlighted, want 20 and 6", len(peers), len(equal))
	}
}

func TestRefusalAndAnyDigit(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 8)
	r.says("Row 1 already has an 8.")
	r.lights(6)
	r.shows(classic)

	r.do(Configure{store.Settings{AnyDigit: true}})
	r.put(0, 8)
	r.put(10+9*3, 8) // r5c2 is a given
	r.put(27, 3)
	r.do(Check{})
	r.says("Row 1 has more than one 8.", "Column 1 has more than one 3.", "Box 4 has more than one 3.")
	r.lights(0, 6, 18, 27, 47)
	r.press("Back to before my first mistake")
	r.shows(classic)
}

func TestPredictions(t *testing.T) {
	r := newRig(t, classic)
	r.do(r.Flip(Predictions))
	r.says("31 squares known. 18 predictions.")
	if got := r.cells(func(c CellView) bool { return c.Source == Prediction }); len(got) != 18 {
		t.Errorf("%d predictions are shown", len(got))
	}
	r.press("Apply round")
	r.says("49 squares known. 11 predictions.")
	r.press("Apply all")
	r.says("81 squares known. 0 predictions.", "No more moves follow from singles.")
	r.shows(solution)
}

func TestNotesOnSeveralCells(t *testing.T) {
	r := newRig(t, classic)
	r.do(Press{Cell: 0}, Drag{1}, Release{}, Press{Cell: 9, Extend: true}, Release{}, Key{Value: 5})
	if got := r.cells(func(c CellView) bool { return c.Marks.Struck.Has(5) }); len(got) != 3 {
		t.Errorf("5 is struck in %v, want three cells", got)
	}
	r.do(SetMode{Centring}, Key{Value: 6}, SetMode{Painting}, Key{Value: 2})
	if got := r.View().Cells[9]; got.Marks.Centre.String() != "6" || got.Marks.Candidates != 0 || got.Colour != 2 {
		t.Errorf("r2c1 shows %+v", got)
	}
	r.do(FillMarks{})
	if got := r.View().Cells[9].Marks.Centre.String(); got != "468" {
		t.Errorf("filled marks: got %s, want 468", got)
	}
}

func TestDigitFirst(t *testing.T) {
	r := newRig(t, classic)
	r.do(Configure{store.Settings{DigitFirst: true}}, Key{Value: 4})
	r.click(0)
	r.click(15)
	r.do(Erase{})
	r.click(0)
	r.shows(classic[:15] + "4" + classic[16:])
	if left := r.Pad()[3].Left; left != 3 {
		t.Errorf("%d fours are left, want 3", left)
	}
}

func TestSolvingByHandStopsTheClock(t *testing.T) {
	r := newRig(t, classic)
	r.now = r.now.Add(time.Minute)
	r.do(SetHidden{true})
	r.now = r.now.Add(time.Hour)
	r.do(SetHidden{false})
	r.now = r.now.Add(5 * time.Second)
	for c, d := range solution {
		r.put(solver.Cell(c), hint.Value(d-'0'))
	}
	r.now = r.now.Add(time.Hour)
	r.says("Solved in 1:05.")
	if Clock(r.Elapsed()) != "1:05" || !r.View().Solved {
		t.Errorf("the clock shows %s", Clock(r.Elapsed()))
	}
}

func TestHitoriCellsStepThroughTheirStates(t *testing.T) {
	r := newRig(t, hitori8)
	for _, want := range []hint.Value{1, 2, 0, 1} {
		if r.click(0); r.Game.Board()[0].Value != want {
			t.Fatalf("got %d, want %d", r.Game.Board()[0].Value, want)
		}
	}
	r.click(1)
	r.says("r1c1", "r1c2")
	if got := r.cells(func(c CellView) bool { return c.Conflict }); len(got) != 2 {
		t.Errorf("conflicts at %v, want the two that touch", got)
	}
}

func TestTypingAPuzzleIn(t *testing.T) {
	r := newRig(t, hitori8)
	r.do(StartDraft{game.Sudoku, 9, 9})
	for _, c := range strings.ReplaceAll(classic, ".", "0") {
		r.do(r.Interpret(Keystroke{Key: string(c)}))
	}
	r.press("Play")
	if got := r.Game.Puzzle().String(); got != classic || len(r.store.Library().Games) != 2 {
		t.Errorf("typed %s; the library has %d games", got, len(r.store.Library().Games))
	}
}

func TestKeyboardLayouts(t *testing.T) {
	digit, mark := Key{Value: 4, Typed: true}, Key{Value: 4, Typed: true, Mark: true}
	for name, tc := range map[string]struct {
		line string
		key  Keystroke
		want Action
	}{
		"QWERTY":               {classic, Keystroke{Key: "4", Code: "Digit4"}, digit},
		"QWERTY, Shift":        {classic, Keystroke{Key: "$", Code: "Digit4", Shift: true}, mark},
		"AZERTY":               {classic, Keystroke{Key: "'", Code: "Digit4"}, digit},
		"AZERTY, Shift":        {classic, Keystroke{Key: "4", Code: "Digit4", Shift: true}, digit},
		"Cyrillic, Shift":      {classic, Keystroke{Key: ";", Code: "Digit4", Shift: true}, mark},
		"number pad":           {classic, Keystroke{Key: "4", Code: "Numpad4"}, digit},
		"Windows, Shift+pad":   {classic, Keystroke{Key: "ArrowLeft", Code: "Numpad4"}, mark},
		"arrow":                {classic, Keystroke{Key: "ArrowLeft", Code: "ArrowLeft"}, Move{Columns: -1}},
		"Cyrillic undo":        {classic, Keystroke{Key: "я", Code: "KeyZ", Control: true}, Undo{}},
		"AZERTY undo":          {classic, Keystroke{Key: "z", Code: "KeyW", Control: true}, Undo{}},
		"switching tabs":       {classic, Keystroke{Key: "4", Code: "Digit4", Control: true}, nil},
		"going back":           {classic, Keystroke{Key: "ArrowLeft", Code: "ArrowLeft", Alt: true}, nil},
		"reloading":            {classic, Keystroke{Key: "F5", Code: "F5"}, nil},
		"Space on a button":    {classic, Keystroke{Key: " ", Code: "Space", OnControl: true}, nil},
		"H on 9x9":             {classic, Keystroke{Key: "h", Code: "KeyH"}, Hint{}},
		"H on 25x25":           {strings.Repeat(".", 625), Keystroke{Key: "h", Code: "KeyH"}, Key{Value: 17, Typed: true}},
		"Cyrillic A on 16x16":  {strings.Repeat(".", 256), Keystroke{Key: "ф", Code: "KeyA"}, Key{Value: 10, Typed: true}},
		"the list of the keys": {classic, Keystroke{Key: "?", Code: "Digit7", Shift: true}, visit(KeysPage)},
	} {
		if got := newRig(t, tc.line).Interpret(tc.key); !reflect.DeepEqual(got, tc.want) {
			t.Errorf("%s: got %#v, want %#v", name, got, tc.want)
		}
	}
}
