package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/hint"
)

func TestSolveIsOneMove(t *testing.T) {
	r := newRig(t, classic)
	r.put(0, 4)
	r.do(Check{})
	r.says("Correct so far", "can still be solved")
	r.do(Solve{})
	r.shows(solution)
	r.do(Check{})
	r.says("Solved")
	r.do(Undo{})
	r.shows("4" + classic[1:])
}

func TestSolveOnOddGrids(t *testing.T) {
	for line, want := range map[string]string{
		strings.Repeat(".", 81):        "multiple solutions",
		"12" + strings.Repeat(".", 79): "multiple solutions",
		solution:                       "already solved",
		"1" + solution[1:]:             "No solution",
		"1" + classic[1:]:              "No solution",
		"2x2:1111":                     "No solution",
		hitori8:                        "trials in",
	} {
		r := newRig(t, line)
		r.do(Solve{})
		r.says(want)
	}
}

func TestDuplicateGivensShowTheirClash(t *testing.T) {
	r := newRig(t, "8"+classic[1:])
	r.says("no solution", "Row 1 has more than one 8.")
	r.do(Solve{})
	r.says("No solution", "The fault is in the puzzle")
	if got := r.cells(func(c CellView) bool { return c.Conflict }); len(got) != 2 || r.Game.Played() != 0 {
		t.Errorf("conflicts at %v, after %d moves", got, r.Game.Played())
	}
}

func TestAWrongMoveIsNamed(t *testing.T) {
	r := newRig(t, classic)
	r.put(8, 3)
	r.put(0, 5)
	r.put(5, 7)
	r.do(Check{})
	r.says("breaks no rule, but can no longer be solved", "5 in r1c1")
	r.do(Hint{})
	r.says("Your first wrong move is 5 in r1c1.")
	r.do(Solve{})
	r.says("No solution", "The puzzle is sound", "5 in r1c1", "No place is left for 4 in row 1.")
	r.lights(0)
	r.press("Go back")
	r.shows(classic[:8] + "3" + classic[9:])
}

func TestAWrongMoveAmongSeveralSolutions(t *testing.T) {
	r := newRig(t, "................")
	for c, v := range []hint.Value{4, 3, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0} {
		if v != 0 {
			r.put(r.View().Cells[c].Cell, v)
		}
	}
	// Row 1 needs its 1 and 2 in box 2, so the first of those in row 2 is the mistake.
	r.do(Check{})
	r.says("2 in r2c3")
}

func TestRewindPassesAMistakeThatWasMendedLater(t *testing.T) {
	r := newRig(t, classic)
	r.put(1, 5)
	r.put(0, 6)
	r.put(1, 2)
	r.do(Rewind{})
	r.shows(classic)
}

func TestAMistypedClueIsRepaired(t *testing.T) {
	r := newRig(t, classic[:6]+"2"+classic[7:])
	r.put(0, 4)
	r.do(Solve{})
	r.says("No solution", "cannot hold together", "how far logic gets")
	if core := r.cells(func(c CellView) bool { return c.Lit }); !slices.Contains(core, 6) {
		t.Errorf("the core %v lacks the mistyped clue", core)
	}
	r.press("Change r1c7 from 2 to 8")
	r.shows("4" + classic[1:])
}

func TestSeveralSolutionsAreCompared(t *testing.T) {
	r := newRig(t, "12..34..........")
	r.do(CountSolutions{})
	r.says("12 solutions", "12 cells with a tint are open")
	r.press("Solution 2")
	r.says("two solutions differ")
	r.press("Add ")
	r.do(CountSolutions{})
	r.says("exactly one solution")

	r = newRig(t, strings.Repeat(".", 81))
	r.do(CountSolutions{})
	r.says("At least 10,000 solutions")
}

func TestCancellingLeavesTheGame(t *testing.T) {
	for _, interrupt := range []Action{Cancel{}, Key{Value: 4}, visit(MenuPage)} {
		r := newRig(t, classic)
		r.click(0)
		r.Do(Solve{})
		r.Do(interrupt)
		if r.drain(); r.Task != nil || r.Game.Board().Known() > 32 {
			t.Errorf("after %#v the board is %s", interrupt, r.line())
		}
	}
}

func TestAHintUnfolds(t *testing.T) {
	r := newRig(t, classic)
	r.do(Hint{})
	r.says("Look at")
	if strings.Contains(r.Status().Text, "single") || r.cells(func(c CellView) bool { return c.Shaded }) == nil {
		t.Errorf("the first stage should only shade a region; it says %q", r.Status().Text)
	}
	r.do(Hint{})
	r.says("Hidden single")
	r.do(Hint{})
	placed := r.cells(func(c CellView) bool { return c.Marks.Roles[slices.Index(Roles[:], hint.Placed)] != 0 })
	r.shows(classic)
	r.press("Apply")
	if len(placed) != 1 || r.line()[placed[0]] != solution[placed[0]] {
		t.Errorf("the picture placed %v, and the board is %s", placed, r.line())
	}
}

func TestHintsAloneFinishAGame(t *testing.T) {
	for _, line := range []string{classic, hitori8} {
		r := newRig(t, line)
		for i := 0; i < 2000 && !r.Game.Outcome().Finished(); i++ {
			r.do(Hint{})
		}
		r.says("Solved in 0:00 with")
	}
}

func TestAHintStartsFromTheNotes(t *testing.T) {
	for _, mode := range []Mode{Striking, Centring} {
		r := newRig(t, classic)
		r.do(SetMode{mode})
		r.put(0, map[Mode]hint.Value{Striking: 4, Centring: 5}[mode])
		r.do(Hint{})
		r.says("Your notes rule out 4 in r1c1")
		r.press("Restore")
		r.do(Hint{})
		r.says("Look at")
	}
}

func TestWhyNot(t *testing.T) {
	r := newRig(t, classic)
	for question, want := range map[string]string{"8?": "Row 1 already has an 8.", "4?": "Nothing rules it out", "5?": "r1c1", "What goes": "r1c1"} {
		r.click(0)
		r.do(AskWhy{})
		r.press(question)
		r.says(want)
	}
}

func TestThePathCanBePlayedToAnyStep(t *testing.T) {
	r := newRig(t, classic)
	r.do(ListSteps{WholePath: true})
	r.says("Solution path (50 steps)")
	r.do(ShowStep{Index: 9})
	if filled := r.cells(func(c CellView) bool { return c.Value != 0 }); len(filled) != 40 {
		t.Errorf("the tenth step is drawn on %d digits, want 40", len(filled))
	}
	r.press("Apply")
	if r.Game.Board().Known() != 41 || r.Game.Played() != 1 {
		t.Errorf("%d known after %d moves", r.Game.Board().Known(), r.Game.Played())
	}
}

func TestEveryLessonHasAnExampleAndPractice(t *testing.T) {
	for _, kind := range game.Kinds() {
		r := newRig(t, classic)
		r.do(Visit{LessonRoute(kind, "")})
		if len(r.Learn.Lessons) < 8 {
			t.Fatalf("%s has %d lessons", kind, len(r.Learn.Lessons))
		}
		for _, lesson := range r.Learn.Lessons {
			r.do(Visit{LessonRoute(kind, lesson.ID)})
			if !r.HasExample() || r.tour.step().Technique != lesson.ID {
				t.Fatalf("%s: no example of it: %q", lesson.ID, r.Notice.Text)
			}
			r.do(Practise{}, Hint{})
			if r.tour == nil || r.tour.step().Technique != lesson.ID {
				t.Errorf("%s: practice leads to %q", lesson.ID, r.Notice.Text)
			}
		}
	}
}

func TestWatchingEndsAtTheSolutionAndLeavesTheGame(t *testing.T) {
	r := newRig(t, hitori8)
	r.do(Watch{})
	for range 2000 {
		r.tick()
	}
	r.says("A solution, after")
	shading := ""
	for _, c := range r.View().Cells {
		shading += string("?#."[c.Value])
	}
	if shading != "#.#...#......#..#..#......#..#.#.#.#....#...#..#.#..........#.#." || r.Game.Played() != 0 {
		t.Errorf("ended at %s, with %d moves made", shading, r.Game.Played())
	}
}
