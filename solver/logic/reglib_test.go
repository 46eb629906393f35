package logic

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/corpus"
	"github.com/pencilmark/pencilmark/solver/logic/internal/exercise"
)

// reglibCodes says which of our techniques answer to each code of HoDoKu's
// regression library. Where there are several, the two programs name the same
// reasoning differently. A code with a variant takes precedence over the bare code.
var reglibCodes = map[string][]*Technique{
	"0000": {fullHouse}, "0002": {hiddenSingle}, "0003": {nakedSingle},
	"0100": {pointing}, "0101": {claiming}, "0110": {nakedPair}, "0111": {nakedTriple},
	"0200": {nakedPair}, "0201": {nakedTriple}, "0202": {nakedQuad},
	"0210": {hiddenPair}, "0211": {hiddenTriple}, "0212": {hiddenQuad},
	"0300": {xWing}, "0301": {swordfish}, "0302": {jellyfish},
	"0310": {finnedXWing}, "0311": {finnedSwordfish}, "0312": {finnedJellyfish},
	"0320": {sashimiXWing}, "0321": {sashimiSwordfish}, "0322": {sashimiJellyfish},
	"0400": {skyscraper}, "0401": {kite}, "0402": {emptyRectangle},
	"0402-1": {emptyRectangle, turbotFish}, "0403": {turbotFish, skyscraper, kite},
	"0500": {simpleColouring}, "0501": {simpleColouring}, "0502": {multiColouring}, "0503": {multiColouring},
	"0600": {rectangle1}, "0601": {rectangle2}, "0602": {rectangle3}, "0603": {rectangle4}, "0604": {rectangle5}, "0605": {rectangle6},
	"0606": {hiddenRectangle}, "0607": {avoidableRectangle}, "0608": {avoidableRectangle}, "0610": {bug},
	"0701": {xChain}, "0702": {xyChain}, "0703": {remotePairs},
	"0706": {niceLoop}, "0707": {niceLoop, aic}, "0708": {aic, niceLoop},
	"0709": groupedOrLess, "0710": groupedOrLess, "0711": groupedOrLess,
	"0709-2": withSetsOrLess, "0710-3": withSetsOrLess, "0710-4": withSetsOrLess, "0711-3": withSetsOrLess, "0711-4": withSetsOrLess,
	"0800": {xyWing}, "0801": {xyzWing}, "0803": {wWing},
	"0901": {alsXZ}, "0902": {alsXYWing, alsXZ}, "0903": {alsChain, alsXYWing, alsXZ}, "0904": {deathBlossom},
	"1101": {sueDeCoq},
}

// The finders keep the shortest chain between two ends, which may need less than the listed one.
var (
	groupedOrLess  = []*Technique{groupedChain, aic, niceLoop}
	withSetsOrLess = []*Technique{alsAIC, groupedChain, aic, niceLoop}
)

// reglibMisses counts the cases that no single step is known to reach. This one
// is a loop through almost locked sets: our chains remove two of its three candidates.
var reglibMisses = map[string]int{"0709-2": 1}

// TestReglib requires that one step of the technique reaches the whole listed
// result, and that a fail case has no step at all. With -v it prints the
// figures behind the table in the README.
func TestReglib(t *testing.T) {
	t.Parallel()
	type tally struct{ cases, found, exact int }
	tallies, uncovered, failCases := map[string]tally{}, map[string]int{}, 0
	for _, line := range corpus.Lines(t, "sudoku/reglib-1.3.txt") {
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		if reglibCodes[fields[1]] != nil {
			code = fields[1]
		}
		if reglibCodes[code] == nil {
			uncovered[code]++
			continue
		}
		p, want := reglibCase(t, fields)
		steps := stepsOf(t, p, 5000, reglibCodes[code]...)
		if variant == "x" {
			solutionOf(t, p.givens) // with several solutions, the uniqueness finders would not even look
			if failCases++; len(steps) > 0 {
				t.Errorf("found %s %s in the fail case %s", steps[0].Technique, steps[0], line)
			}
			continue
		}
		result, err := solver.Solve(t.Context(), p.Grid())
		if err != nil {
			t.Fatal(err)
		}
		found, exact := 0, 0
		for _, step := range steps {
			if result.Status == solver.Unique {
				verify(t, step, result.Solution)
			}
			verifyHint(t, step)
			if after := p.Apply(step); !slices.ContainsFunc(want.Eliminate, after.has) &&
				!slices.ContainsFunc(want.Place, func(c candidate) bool { return after.placed[c.Cell] != c.Digit }) {
				if found = 1; len(step.Eliminate) <= len(want.Eliminate) {
					exact = 1
				}
			}
		}
		if found == 0 {
			t.Logf("missed %s", line)
		}
		tallies[code] = tally{tallies[code].cases + 1, tallies[code].found + found, tallies[code].exact + exact}
	}
	var table strings.Builder
	for _, code := range slices.Sorted(maps.Keys(tallies)) {
		n := tallies[code]
		fmt.Fprintf(&table, "| %s | %s | %d | %d | %d |\n", code, strings.Join(idsOf(reglibCodes[code]), ", "), n.cases, n.found, n.exact)
		if n.found < n.cases-reglibMisses[code] {
			t.Errorf("code %s: found %d of %d", code, n.found, n.cases)
		}
	}
	t.Logf("code, techniques, cases, found, found with nothing more\n%sfail cases: %d; not covered: %v", &table, failCases, uncovered)
}

func idsOf(techniques []*Technique) (ids []string) {
	for _, t := range techniques {
		ids = append(ids, t.id)
	}
	return ids
}

// reglibCase reads the position and the listed result. A plus sign marks a digit that is not a given.
func reglibCase(t *testing.T, fields []string) (*Position, Step) {
	t.Helper()
	now := grid(t, strings.ReplaceAll(fields[3], "+", ""))
	givens := fields[3]
	for d := range now.Geometry().Digits().All() {
		givens = strings.ReplaceAll(givens, "+"+d.String(), ".")
	}
	var lists [3][]candidate
	for i := range lists {
		var err error
		if lists[i], err = exercise.ParseCandidates(now.Geometry(), strings.Fields(fields[4+i])); err != nil {
			t.Fatal(err)
		}
	}
	p, err := NewPosition(grid(t, givens), now, lists[0])
	if err != nil {
		t.Fatal(err)
	}
	return p, Step{Eliminate: lists[1], Place: lists[2]}
}
