package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver/level"
)

func TestTheStarterIsWhatItsHeaderSays(t *testing.T) {
	r := newRig(t, starter)
	if r.tick(); r.Game.Info != Starter().Game.Info {
		t.Errorf("it rates as %+v", r.Game.Info)
	}
}

func TestAGameSurvivesAReloadWithItsHistory(t *testing.T) {
	storage := store.Memory{}
	r := newTab(t, storage, "p="+classic)
	r.put(0, 4)
	r.put(1, 2)
	r.do(Undo{})
	r = newTab(t, storage, r.fragment)
	r.shows("4" + classic[1:])
	r.do(Redo{})
	r.shows("42" + classic[2:])
}

func TestALinkNeverReplacesAGame(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 4)
	position := r.Game.Link(true)
	r.put(1, 2)

	r.do(Arrive{"p=" + classic[1:]})
	r.says("80 cells")
	r.shows("42" + classic[2:])
	r.do(Arrive{position})
	r.shows("4" + classic[1:])
	r.do(Arrive{"p=" + hitori8}, Arrive{"p=" + classic})
	r.shows("42" + classic[2:])
	if got := len(r.store.Library().Games); got != 3 {
		t.Errorf("the library has %d games, want 3", got)
	}
}

func TestTabsFollowEachOtherAndLoseNothing(t *testing.T) {
	storage := store.Memory{}
	left, right := newTab(t, storage, "p="+classic), newTab(t, storage, "")
	left.put(0, 4)
	right.do(SetHidden{true}, Sync{})
	right.shows("4" + classic[1:])

	left.put(1, 2)
	right.put(1, 5) // before it has heard of the other's move
	right.says("Another tab")
	var lines []string
	for _, g := range left.store.Library().Games {
		left.do(Resume{g.ID})
		lines = append(lines, left.line()[:2])
	}
	if slices.Sort(lines); !slices.Equal(lines, []string{"42", "45"}) {
		t.Errorf("the library holds games that begin %v", lines)
	}
}

func TestADeletionCanBeUndone(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 4)
	r.do(visit(LibraryPage), Delete{r.Game.ID}, SetHidden{true})
	if got := len(r.store.Library().Games); got != 0 {
		t.Errorf("%d games are left", got)
	}
	r.press("Undo")
	r.shows("4" + classic[1:])
}

func TestExportThenImport(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 4)
	r.do(Export{})
	other := newRig(t, hitori8)
	other.do(OpenFile{Name: "any.txt", Data: []byte(r.download)})
	other.says("1 game added")
	if got := len(other.Library.Games); got != 2 {
		t.Errorf("the library has %d games", got)
	}
}

func TestPasteShowsBeforeItOpens(t *testing.T) {
	r := newRig(t, hitori8)
	r.do(Paste{classic + "\n" + classic[1:] + "\n" + starter + "\n"})
	in := r.Inbox
	if len(in.Puzzles) != 2 || len(in.Problems) != 1 || !strings.Contains(in.Problems[0].Problem, "line 2") {
		t.Fatalf("got %+v and %+v", in.Puzzles, in.Problems)
	}
	if r.Route.Page != OpenPage || r.Game.Puzzle().Kind() != game.Hitori || in.Puzzles[1].Grade.Level != level.Easy {
		t.Errorf("on page %q, playing %s, rated %+v", r.Route.Page, r.Game.Puzzle(), in.Puzzles[1].Grade)
	}
	r.do(Pick{1})
	r.shows(starter)
	r.do(Paste{strings.Repeat("1", MaxFile+1)})
	r.says("the limit is 16 MB")
}

func TestWhatIsSharedOpensAgain(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 4)
	r.click(1)
	r.do(Key{Value: 5, Mark: true}, visit(SharePage))
	for _, form := range []string{"", "sdx"} {
		r.do(ShareAs{WithPosition: true, Form: form})
		other := newRig(t, hitori8)
		other.do(OpenFile{Name: "shared", Data: []byte(map[string]string{"": r.Share.Link, "sdx": r.Share.Text}[form])})
		other.shows("4" + classic[1:])
		if other.Game.Puzzle() != r.Game.Puzzle() || other.View().Cells[1].Marks.Candidates.String() != "26" {
			t.Errorf("%q: opened %s with r1c2 %+v", form, other.Game.Puzzle(), other.View().Cells[1].Marks)
		}
	}
	if r.do(ShareAs{}); !strings.HasSuffix(r.Share.Link, "#p="+strings.ReplaceAll(classic, ".", "0")) {
		t.Errorf("the puzzle's link is %s", r.Share.Link)
	}
	if len(r.Share.Code) < 21 || !strings.HasPrefix(r.Share.Code[0], "#######.") {
		t.Errorf("the QR code is %v", r.Share.Code)
	}
}

func TestTheNextPuzzleIsMadeAhead(t *testing.T) {
	r := newRig(t, classic)
	r.do(visit(NewPage), Choose{engine.Recipe{Kind: game.Sudoku, Size: 9, Level: level.Hard}})
	r.Do(Generate{}) // the worker gets no turn
	if r.Game.Level != level.Hard || r.Route.Page != BoardPage {
		t.Errorf("got %+v on page %q", r.Game.Info, r.Route.Page)
	}
	r.do(Choose{engine.Recipe{Kind: game.Sudoku, Size: 4, Level: level.Extreme}})
	if !slices.Contains(level.Offered(4), r.Recipe.Level) {
		t.Errorf("a 4x4 is offered at %s", r.Recipe.Level)
	}
}

func TestADailyPuzzleIsMarkedOnItsDay(t *testing.T) {
	r, day := newRig(t, classic), game.Date{Year: 1945, Month: time.May, Day: 8}
	r.do(Arrive{"/daily/1945"}, PlayDaily{day}, ListSteps{WholePath: true})
	r.do(ShowStep{Index: len(r.tour.steps) - 1}, ApplyStep{}, Arrive{"/daily/1945"})
	if got := r.Library.Days(game.Sudoku)[day]; got != game.Solved || r.Calendar.Year != 1945 {
		t.Errorf("the day's outcome is %d in the calendar of %d", got, r.Calendar.Year)
	}
	r.do(Arrive{"/daily/10000"})
	r.says("1 to 9999")
}

func TestSheetsAreFilledWithSolutions(t *testing.T) {
	for _, line := range []string{classic, hitori8} {
		r := newRig(t, line)
		r.do(visit(PrintPage), Arrange{Layout{PerPage: 4, Pages: 1, Solutions: true}})
		puzzles := r.Sheets.Puzzles
		if len(puzzles) != 4 || puzzles[0].Puzzle != r.Game.Puzzle() {
			t.Fatalf("got %+v", puzzles)
		}
		for _, p := range puzzles {
			if !p.Puzzle.Solved(game.BoardOf(p.Solution)) {
				t.Errorf("%s is printed with a wrong solution", p.Puzzle)
			}
		}
	}
}
