package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

const (
	classic  = "001000800070310090300045007090700500042050130003009040200570004030091060004000300"
	solution = "421967853675318492389245617198734526742856139563129748216573984837491265954682371"
	hitori8  = "8x8:4816325736721654234828614165773572318512356731846423547887142356"
)

func start(tb testing.TB, line string) *Game {
	tb.Helper()
	p, err := Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return New(p, Info{})
}

// at returns cells of a 9x9 by row and column: at(12) is r1c2.
func at(places ...int) []solver.Cell {
	var cells []solver.Cell
	for _, p := range places {
		cells = append(cells, solver.Cell((p/10-1)*9+p%10-1))
	}
	return cells
}

func line(b Board) string {
	var text strings.Builder
	for _, v := range b.Values() {
		text.WriteString(solver.Digit(v).String())
	}
	return text.String()
}

func randomEdit(rng *rand.Rand, p Puzzle) Edit {
	shape := p.Shape()
	cells := []solver.Cell{solver.Cell(rng.IntN(shape.Cells()))}
	if other := solver.Cell(rng.IntN(shape.Cells())); rng.IntN(3) == 0 && other != cells[0] {
		cells = append(cells, other)
	}
	v, colour := hint.Value(1+rng.IntN(shape.Values)), Colour(1+rng.IntN(Colours))
	edits := []Edit{Enter(cells, v, true), Enter(cells, v, false), Enter(cells, v, true), Erase(cells), Paint(cells, colour)}
	if d := solver.Digit(v); p.Candidates(Start(p)) != nil {
		edits = append(edits, Strike(cells, d), Mark(cells, Corner, d), Mark(cells, Centre, d), Tint(cells, d, colour))
	}
	if rng.IntN(20) == 0 {
		edits = []Edit{FillMarks, Restart, Predict(false), Predict(true)}
	}
	return edits[rng.IntN(len(edits))]
}

func TestAnyPlayUndoesToTheStartAndSurvivesSaving(t *testing.T) {
	lines := []string{classic, hitori8, "1...............", strings.Repeat(".", 625), "draft:hitori:3:4:9"}
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g := start(t, lines[seed%uint64(len(lines))])
		boards := []Board{g.Board()} // boards[n] is the board after n moves
		for range 80 {
			if rng.IntN(5) == 0 {
				g.Seek(g.Played() + rng.IntN(7) - 4)
			} else if before := g.Played(); g.Play(randomEdit(rng, g.Puzzle())) == nil && g.Played() > before {
				boards = append(boards[:g.Played()], g.Board())
			}
			if !slices.Equal(g.Board(), boards[g.Played()]) {
				t.Fatalf("seed %d: the board after %d moves has changed", seed, g.Played())
			}
		}
		loaded, err := Replay(g.Puzzle(), Info{}, g.History())
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for n, want := range slices.Backward(boards) {
			if loaded.Seek(n); !slices.Equal(loaded.Board(), want) {
				t.Fatalf("seed %d: loaded and undone to %d moves, the board differs", seed, n)
			}
		}
		if linked, err := ParseLink(g.Link(true)); err != nil || !slices.Equal(linked.Board(), g.Board()) {
			t.Fatalf("seed %d: the link loses the position (%v)", seed, err)
		}
	}
}

func TestStrictPlayNamesTheClash(t *testing.T) {
	for _, tc := range []struct {
		cell  int
		digit hint.Value
		want  string
		cells []solver.Cell
	}{
		{11, 8, "Row 1 already has an 8.", at(17)},
		{11, 2, "Column 1 already has a 2.", at(71)},
		{11, 7, "Box 1 already has a 7.", at(22)},
		{13, 4, "r1c3 is a given, so it cannot be changed.", nil},
	} {
		g := start(t, classic)
		fault, _ := errors.AsType[*Fault](g.Play(Enter(at(tc.cell), tc.digit, true)))
		if fault == nil || fault.Text != tc.want || !slices.Equal(fault.Cells, tc.cells) || g.Played() != 0 {
			t.Errorf("%d in %d: got %+v after %d moves, want %q at %v", tc.digit, tc.cell, fault, g.Played(), tc.want, tc.cells)
		}
	}
}

func TestNoEditChangesAGiven(t *testing.T) {
	given := at(13)
	for name, edit := range map[string]Edit{
		"enter":  Enter(given, 4, false),
		"erase":  Erase(given),
		"become": Become(make(Board, 81)),
		"hint":   Apply([]hint.Hint{{Place: []hint.Fact{{Cell: given[0], Value: 4}}}}, false),
	} {
		if g := start(t, classic); g.Play(edit) == nil || g.Board()[given[0]].Value != 1 {
			t.Errorf("%s changed a given", name)
		}
	}
	forged := start(t, strings.Repeat(".", 81))
	forged.mustPlay(Enter(given, 4, false))
	if _, err := ParseLink("p=" + classic + "&s=" + forged.Position()); !errors.Is(err, errGiven) {
		t.Errorf("a link that changes a given: got %v", err)
	}
}

func TestUndoBringsBackErasedMarks(t *testing.T) {
	g := start(t, classic)
	g.mustPlay(Mark(at(11, 21), Corner, 4))
	g.mustPlay(Mark(at(15), Centre, 4))
	marked := g.Board()
	g.mustPlay(Enter(at(11), 4, true))
	g.mustPlay(Enter(at(11), 4, true))
	if b := g.Board(); b[at(21)[0]].Corner != 0 || b[at(15)[0]].Centre != 0 {
		t.Error("the 4 is still marked in its peers")
	}
	if g.Seek(g.Played() - 1); !slices.Equal(g.Board(), marked) {
		t.Error("one undo after entering a digit twice did not restore the marks")
	}
	if g.mustPlay(Restart); !slices.Equal(g.Board(), Start(g.Puzzle())) {
		t.Error("Restart left something behind")
	}
}

func TestEraseTakesOneLayerAtATime(t *testing.T) {
	g, cell := start(t, classic), at(11)
	g.mustPlay(Paint(cell, 2))
	g.mustPlay(Mark(cell, Centre, 5))
	for _, want := range []Cell{{Colour: 2}, {}} {
		if g.mustPlay(Erase(cell)); g.Board()[0] != want {
			t.Errorf("got %+v, want %+v", g.Board()[0], want)
		}
	}
}

func TestPredictionsByRound(t *testing.T) {
	g := start(t, classic)
	for _, want := range [][2]int{{31, 18}, {49, 11}, {60, 10}, {70, 8}, {78, 3}, {81, 0}} {
		if got := [2]int{g.Board().Known(), len(g.Puzzle().Predictions(g.Board()))}; got != want {
			t.Fatalf("known and predicted: got %v, want %v", got, want)
		}
		g.mustPlay(Predict(false))
	}
	if line(g.Board()) != solution || g.Outcome() != Revealed {
		t.Errorf("ended at %s, outcome %d", line(g.Board()), g.Outcome())
	}
}

func TestEntriesKeepTheirOrder(t *testing.T) {
	g := start(t, classic)
	g.mustPlay(Enter(at(12), 2, true))
	g.mustPlay(Enter(at(11), 5, true))
	g.mustPlay(Enter(at(12), 6, true))
	g.mustPlay(Paint(at(11), 1))
	want := []hint.Fact{{Cell: 0, Value: 5}, {Cell: 1, Value: 6}}
	if got := g.Entries(); !slices.Equal(got, want) || g.BeforeEntry(want[0]) != 1 || g.BeforeEntry(want[1]) != 2 {
		t.Errorf("got %v, entered after %d and %d moves", got, g.BeforeEntry(want[0]), g.BeforeEntry(want[1]))
	}
}

func TestADraftOfAPuzzleFinishesAsThatPuzzle(t *testing.T) {
	for _, line := range []string{classic, hitori8, "2x3:1z3456"} {
		p := start(t, line).Puzzle()
		reloaded, err := ParseLink(DraftOf(p).Link(true))
		if err != nil {
			t.Fatal(err)
		}
		if got, fault := FinishDraft(reloaded); fault != nil || got != p {
			t.Errorf("%s: got %v, %v", line, got, fault)
		}
	}
	if _, fault := FinishDraft(start(t, "draft:hitori:2:2:9")); fault == nil || !strings.Contains(fault.Text, "r1c1") {
		t.Errorf("an empty Hitori: got %v", fault)
	}
}

func TestWeeks(t *testing.T) {
	for _, tc := range []struct {
		year         int
		month        time.Month
		start        time.Weekday
		column, days int
	}{
		{1945, time.May, time.Sunday, 2, 31},
		{1945, time.May, time.Monday, 1, 31},
		{1900, time.February, time.Sunday, 4, 28},
		{2000, time.February, time.Sunday, 2, 29},
		{1, time.January, time.Sunday, 1, 31},
		{9999, time.December, time.Monday, 2, 31},
	} {
		weeks := Weeks(tc.year, tc.month, tc.start)
		lastWeek := weeks[len(weeks)-1]
		last := slices.MaxFunc(lastWeek[:], func(a, b Date) int { return a.Day - b.Day })
		if weeks[0][tc.column] != (Date{tc.year, tc.month, 1}) || last.Day != tc.days {
			t.Errorf("%s %d: first week %v, last day %d", tc.month, tc.year, weeks[0], last.Day)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	g := start(f, classic)
	g.mustPlay(FillMarks)
	for _, seed := range []string{g.Link(true), "p=" + hitori8 + "&s=AQABAQ", "p=draft:sudoku:4:4:4", "p=%zz", "p=&s=="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, link string) {
		g, err := ParseLink(link)
		if err != nil {
			return
		}
		g.Puzzle().Faults(g.Board())
		if again, err := ParseLink(g.Link(true)); err != nil || !slices.Equal(again.Board(), g.Board()) {
			t.Errorf("%q does not read back: %v", g.Link(true), err)
		}
	})
}
