package solver

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/internal/rule"
	"github.com/pencilmark/pencilmark/solver/say"
)

// RuleKind is one kind of rule: its words, its lesson and the tool that draws it.
type RuleKind struct {
	Key     string
	Title   say.Text // "Killer cage"
	Family  say.Text // what a puzzle of this rule alone is called: "Killer"
	Meaning say.Text // a sentence or two
	Lesson  Lesson
	Tool    Tool
}

// Aliases for the types in which a kind of rule declares its lesson, its editor tool and its drawing.
type (
	// Lesson is an example of a rule on a classic 9x9, and how to start on it.
	Lesson = rule.Lesson
	// Tool says how a setter draws one kind of rule.
	Tool = rule.Tool
	// KindMotifs is how one kind of rule is drawn.
	KindMotifs = rule.KindMotifs
)

// The values of Tool.Typing: what typed digits do to a rule in the editor.
const (
	NoTyping   = rule.NoTyping
	TypeNumber = rule.TypeNumber
	TypeDigits = rule.TypeDigits
	TypeLength = rule.TypeLength
	TypeGroups = rule.TypeGroups
)

// JigsawKey is the key of the jigsaw RuleKind. Unlike the others it has no
// Rule: a jigsaw is houses of the kind Region.
const JigsawKey = "region"

var jigsaw = RuleKind{
	Key: JigsawKey, Title: say.T("Jigsaw"), Family: say.T("Jigsaw"), Meaning: say.T("Each region with a heavy border holds every digit once."),
	Lesson: Lesson{
		Rules: "houses_region_1_111213142122233132_151624252633343536_171819272829373839_414243515253616263_444546545556646566_" +
			"474849575859676869_717273818283919293_747576848586949596_777879878889979899",
		Givens: "145", Tip: "Use each region as you would a box. Where it reaches into other rows and columns, it often points.",
	},
	Tool: Tool{Gesture: rule.DragArea, How: "Paint each region in turn, all its cells in one drag."},
}

// RuleMotifs returns how each kind of rule is drawn, as data for a painter that is not written in Go.
func RuleMotifs() []KindMotifs { return rule.Motifs() }

// RuleKinds returns every kind of rule, worded for a 9x9 grid.
func RuleKinds() []RuleKind {
	return append([]RuleKind{jigsaw}, kindsWhere(&rule.Board{Board: board.Square(9)}, func(*rule.Kind) bool { return true })...)
}

// RuleKinds returns the kinds of rule that the geometry has beyond rows, columns and boxes.
func (g *Geometry) RuleKinds() []RuleKind { return Puzzle{Givens: Grid{geo: g}}.RuleKinds() }

// RuleKinds returns the kinds of rule that the puzzle has, applied or not, beyond rows, columns and boxes.
func (p Puzzle) RuleKinds() (kinds []RuleKind) {
	b := p.drawn()
	if slices.ContainsFunc(p.Givens.geo.Houses(), func(h House) bool { return h.Kind == Region }) {
		kinds = append(kinds, jigsaw)
	}
	own := kindsWhere(b, func(k *rule.Kind) bool {
		return slices.ContainsFunc(b.Rules, func(r Rule) bool { return r.Key == k.Key })
	})
	// Many puzzles show every dot, so a player may take the lack of one for a clue.
	showsAll := slices.ContainsFunc(own, func(k RuleKind) bool { return rule.KindOf(k.Key).IsNegative() })
	for i, k := range own {
		if rule.KindOf(k.Key).Reading.Negative != "" && !showsAll && !p.MayHaveMoreRules() {
			own[i].Meaning = say.Paragraph(k.Meaning, say.T("Not every such pair need be marked."))
		}
	}
	return append(kinds, own...)
}

// OwnKinds returns the kinds that are applied in full and drawn in our own way, so that their Meaning is true of the board.
func (p Puzzle) OwnKinds() []RuleKind {
	return slices.DeleteFunc(p.RuleKinds(), func(k RuleKind) bool {
		return slices.Contains(p.Shown, k.Key) || slices.ContainsFunc(p.Off, func(r Rule) bool { return r.Key == k.Key })
	})
}

func kindsWhere(b *rule.Board, test func(*rule.Kind) bool) (kinds []RuleKind) {
	for _, k := range rule.Kinds() {
		if k.IsRule() && test(k) {
			kinds = append(kinds, RuleKind{k.Key, say.T(k.Title), say.T(cmp.Or(k.Family, k.Title)), b.Word(k, k.Meaning), k.Lesson, k.Tool()})
		}
	}
	return kinds
}
