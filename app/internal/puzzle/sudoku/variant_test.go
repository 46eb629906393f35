package sudoku_test

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/app/internal/puzzle/sudoku"
)

func TestAVariantGoesByItsOneKindOfRule(t *testing.T) {
	for rules, want := range map[string]string{
		"killercage_3.1112~": "Killer", "antiking~": "Anti-king", "rising~falling~": "Diagonal", "antiking~killercage_3.1112~": "Variant",
	} {
		p, err := sudoku.Type{}.Parse("boxes_2x2~" + rules + strings.Repeat(".", 16))
		if err != nil {
			t.Fatal(err)
		}
		if got := p.(puzzle.Variant).Family().String(); got != want {
			t.Errorf("%s is called %q, want %q", rules, got, want)
		}
	}
}

func TestTheBaseRulesNameTheBoardsOwnHouses(t *testing.T) {
	for rules, want := range map[string]string{
		"boxes_2x2~antiking~": "column and box", "latin~": "row and column with", "houses_region_1_11121321_14222324_31324142_33344344~": "row and column with",
	} {
		p, err := sudoku.Type{}.Parse(rules + strings.Repeat(".", 16))
		if err != nil {
			t.Fatal(err)
		}
		if got := p.(puzzle.Variant).BaseRules().String(); !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q", rules, got, want)
		}
	}
}
