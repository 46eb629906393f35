package session

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

func anyOf[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// randomAction returns something that a player could do on the present page.
func randomAction(rng *rand.Rand, r *rig) Action {
	cell, coin := solver.Cell(rng.IntN(len(r.Game.Board()))), rng.IntN(2) == 0
	offers := r.offers()
	switch roll := rng.IntN(40); {
	case roll == 0:
		lines := []string{classic, hitori8, "1" + classic[1:], "12..34..........", "3x2:112231", "draft:hitori:2:2:9", "draft:sudoku:4:4:4"}
		return Arrive{"p=" + anyOf(rng, lines...)}
	case roll == 1:
		return Arrive{anyOf(rng, "/library", "/share", "/print", "/learn/hitori/sandwich", "/learn/sudoku/x-wing", "/daily", "/new", "/open")}
	case roll == 2:
		return Configure{store.Settings{AnyDigit: coin, OwnMarks: rng.IntN(2) == 0, Predictions: rng.IntN(3) == 0, DigitFirst: rng.IntN(3) == 0}}
	case roll < 14 && len(offers) > 0:
		return anyOf(rng, offers...).Action
	case r.Route.Page != BoardPage:
		return anyOf[Action](rng, visit(BoardPage), visit(BoardPage), Cancel{}, Practise{}, NextExample{}, Delete{r.Game.ID}, Undelete{},
			Generate{}, PlayDaily{r.Today()}, Paste{classic}, Pick{}, Sync{})
	}
	key := Key{Value: hint.Value(1 + rng.IntN(9)), Mark: rng.IntN(4) == 0, Typed: coin}
	return anyOf[Action](rng, key, key, key, key, Press{cell, coin}, Press{Cell: cell}, Drag{cell}, Release{Backwards: coin}, Move{1, -1, coin},
		Erase{coin}, Backspace{}, Skip{}, Undo{}, Redo{}, ToggleNotes{}, NextMode{}, Touch{}, Deselect{}, Zoom{}, Dismiss{},
		Hint{}, Hint{}, Check{}, Solve{}, AskWhy{}, ToggleTools{}, Cancel{}, SetHidden{coin})
}

func TestRandomPlay(t *testing.T) {
	for seed := range uint64(12) {
		rng, storage := rand.New(rand.NewPCG(seed, 1)), store.Memory{}
		r := newTab(t, storage, "p="+classic)
		for step := range 1500 {
			a := randomAction(rng, r)
			// The worker and the timers often lag behind the player.
			if r.Do(a); rng.IntN(3) > 0 {
				r.tick()
			}
			r.View()
			r.Pad()
			if text := r.Status().Text; strings.HasPrefix(text, "That did not work") && !strings.Contains(text, "your notes") {
				t.Fatalf("seed %d, step %d, %#v: %s", seed, step, a, text)
			}
			if step%50 != 0 || r.Game.ID == "" {
				continue
			}
			reloaded := newTab(t, storage, "")
			if !slices.Equal(reloaded.Game.Board(), r.Game.Board()) {
				t.Fatalf("seed %d, step %d: a reload changes the board", seed, step)
			}
			if reloaded.Game.Seek(0); !slices.Equal(reloaded.Game.Board(), game.Start(r.Game.Puzzle())) {
				t.Fatalf("seed %d, step %d: undoing everything does not give the start", seed, step)
			}
		}
	}
}
