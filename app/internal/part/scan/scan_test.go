package scan_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/app/internal/apptest"
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/part/scan"
	"github.com/pencilmark/pencilmark/app/internal/shell"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

func TestAPictureIsFramedCheckedAndPlayed(t *testing.T) {
	r := apptest.New(t, store.Memory{})
	p := shell.Add(r.Shell, scan.New(r.Shell, r.Current))
	// This reader finds a grid only within the player's corners, and doubts one wrong digit.
	r.Photos = func(request engine.Request, reply func(engine.Reply)) {
		var photo engine.Photo
		seen := engine.Sighting{Picture: "data:,"}
		if json.Unmarshal([]byte(request.Body), &photo) == nil && photo.Corners != nil {
			g := engine.SeenGrid{Type: "sudoku", Size: 4, Corners: *photo.Corners, Values: make([]hint.Value, 16), Written: make([]bool, 16), Doubtful: []solver.Cell{2}}
			copy(g.Values, []hint.Value{1, 2, 1, 4})
			g.Written[1], seen.Grids = true, []engine.SeenGrid{g}
		}
		body, _ := json.Marshal(seen)
		reply(engine.Reply{Kind: engine.Last, Body: string(body)})
	}
	r.Do(scan.Open{Width: 1, Height: 1, Pixels: make([]byte, 4)})
	apptest.Equal(r, "the stage", p.Stage, scan.Framing)
	r.Do(scan.MoveCorner{To: engine.Point{X: -1, Y: 0.1}}, scan.Reread{})
	apptest.Equal(r, "a corner", p.Grid.Corners[0], engine.Point{Y: 0.1})
	r.Do(scan.Set{Value: 3}, scan.Pick{Cell: 3}, scan.Switch{}, scan.Play{})
	apptest.Equal(r, "the givens", r.Current.Game.Puzzle.String(), "1.3.............")
	r.Shows("1234............")
}

// checking returns the part with one grid to be checked.
func checking(t *testing.T, g engine.SeenGrid) (*apptest.Tab, *scan.Part) {
	t.Helper()
	r := apptest.New(t, store.Memory{})
	p := shell.Add(r.Shell, scan.New(r.Shell, r.Current))
	g.Type, g.Size, g.Values, g.Written = "sudoku", 4, append(g.Values, make([]hint.Value, 16)...)[:16], make([]bool, 16)
	r.Photos = func(_ engine.Request, reply func(engine.Reply)) {
		body, _ := json.Marshal(engine.Sighting{Picture: "data:,", Grids: []engine.SeenGrid{g}})
		reply(engine.Reply{Kind: engine.Last, Body: string(body)})
	}
	r.Do(scan.Open{Width: 1, Height: 1, Pixels: make([]byte, 4)})
	return r, p
}

func TestCagesAreCorrected(t *testing.T) {
	r, p := checking(t, engine.SeenGrid{Rules: "latin~sumcage_7.1112_5.1314~", Doubtful: []solver.Cell{0}})
	r.Do(scan.Use{Tool: scan.Clues}, scan.Set{Value: 2}, scan.Set{Value: 0}, scan.Erase{}, scan.Set{Value: 4}, scan.Sign{Key: "productcage"})
	apptest.Equal(r, "the doubts", len(p.Grid.Doubtful), 0)
	r.Do(scan.Use{Tool: scan.Walls}, scan.Pick{Cell: 2}, scan.Move{Rows: 1}, scan.Pick{Cell: 4})
	apptest.Equal(r, "the doubts of a cell that was taken out", len(p.Grid.Doubtful), 1)
	r.Do(scan.Play{})
	apptest.Equal(r, "the puzzle", r.Current.Game.Puzzle.String(), "latin~sumcage_5.14_1.21~productcage_24.111213~................")
}

func TestPencilMarksReachTheGame(t *testing.T) {
	notes := make([]solver.Digits, 16)
	notes[5] = solver.DigitsOf(2, 3)
	for areCandidates, want := range map[bool]game.Cell{true: {Centre: notes[5], Struck: solver.DigitsOf(1, 4)}, false: {Corner: notes[5]}} {
		r, _ := checking(t, engine.SeenGrid{Notes: notes, NotesAreCandidates: areCandidates})
		r.Do(scan.Play{})
		apptest.Equal(r, "the cell", r.Current.Game.Board()[5], want)
	}
}

func TestRegionsAreSwappedByTapsAndByKeys(t *testing.T) {
	rules := func(regions ...[]solver.Cell) string {
		var houses []solver.House
		for i, cells := range regions {
			houses = append(houses, solver.House{Kind: solver.Region, Number: i + 1, Cells: cells})
		}
		geo, err := solver.NewGeometry(4, houses)
		if err != nil {
			t.Fatal(err)
		}
		caged, err := geo.WithRules(solver.Rule{Key: "killercage", Cells: []solver.Cell{0, 1}, Values: []int{3}})
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimRight(solver.EmptyGrid(caged).String(), ".")
	}
	type cells = []solver.Cell
	r, p := checking(t, engine.SeenGrid{
		Rules:    rules(cells{0, 1, 2, 3}, cells{4, 5, 6, 7}, cells{8, 9, 10, 11}, cells{12, 13, 14, 15}),
		Doubtful: cells{3, 4}, UnclearBorders: cells{3, 4},
	})
	r.Do(scan.Pick{Cell: 4}, scan.Use{Tool: scan.Regions})
	apptest.Equal(r, "the status", p.Status().String(), "Now tap the cell that it changes places with.")
	r.Do(scan.Use{Tool: scan.Regions}, scan.Pick{Cell: 0}, scan.Use{Tool: scan.Regions}, scan.Pick{Cell: 2}, scan.Pick{Cell: 3}, scan.Pick{Cell: 4})
	apptest.Equal(r, "the doubts", len(p.Grid.Doubtful), 0)
	apptest.Equal(r, "the status", p.Status().String(), "Tap a cell that is in the wrong region.")
	r.Do(scan.Pick{Cell: 0}, scan.Pick{Cell: 15})
	apptest.Equal(r, "a warning", strings.HasPrefix(p.Status().String(), "A region is in pieces."), true)
	r.Do(scan.Pick{Cell: 15}, scan.Pick{Cell: 0}, scan.Move{Rows: 1})
	r.Do(scan.Move{Rows: 1}, scan.Press{}, scan.Move{Rows: 1}, scan.Move{Columns: -1}, scan.Press{}, scan.Play{})
	want := rules(cells{0, 1, 2, 4}, cells{3, 5, 6, 7}, cells{8, 12, 13, 14}, cells{9, 10, 11, 15})
	apptest.Equal(r, "the puzzle", r.Current.Game.Puzzle.String(), want+strings.Repeat(".", 16))
}

func TestDigitsThatLookAlikeAreSortedByTaps(t *testing.T) {
	r, p := checking(t, engine.SeenGrid{Values: []hint.Value{1, 2, 3}, Unsorted: true})
	apptest.Equal(r, "the tool", p.Tool, scan.Owners)
	r.Do(scan.Pick{Cell: 0}, scan.Pick{Cell: 1}, scan.Pick{Cell: 0}, scan.Pick{Cell: 3}, scan.Set{Value: 4}, scan.Play{})
	apptest.Equal(r, "the givens", r.Current.Game.Puzzle.String(), "1.34............")
	r.Shows("1234............")
}

func TestPencilMarksAreCorrected(t *testing.T) {
	notes := make([]solver.Digits, 16)
	notes[5], notes[6] = solver.DigitsOf(2, 3), solver.DigitsOf(1)
	r, p := checking(t, engine.SeenGrid{Notes: notes, Doubtful: []solver.Cell{5}, UnclearNotes: []solver.Cell{5}})
	r.Do(scan.Use{Tool: scan.Notes}, scan.Set{Value: 3}, scan.Set{Value: 4}, scan.Pick{Cell: 6}, scan.Erase{}, scan.Play{})
	apptest.Equal(r, "the doubts", len(p.Grid.Doubtful), 0)
	apptest.Equal(r, "the marks", r.Current.Game.Board()[5].Corner, solver.DigitsOf(2, 4))
	apptest.Equal(r, "the erased cell", r.Current.Game.Board()[6], game.Cell{})
}
