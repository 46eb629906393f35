package hitori

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/hint"
)

// Lessons returns a lesson for each technique, easiest first.
func Lessons() []hint.Lesson {
	var lessons []hint.Lesson
	for _, t := range slices.Concat(ladder, []*technique{trial}) {
		family, text := lessonOf(t.id)
		lessons = append(lessons, hint.Lesson{ID: t.id, Name: t.name, Family: family, Text: text})
	}
	return lessons
}

func lessonOf(id string) (family string, text []string) {
	switch id {
	case "shaded-neighbours":
		return "The rules", []string{
			"Shaded cells never share an edge, so the cells above, below, left and right of a shaded cell are white.",
			"Circle them as soon as you shade a cell. Cells that meet it only at a corner may still be shaded.",
		}
	case "white-repeats":
		return "The rules", []string{
			"A number is white at most once in a row or column. Once a cell is white, every equal number in its row and column is shaded.",
			"Each time you circle a cell, look along both its lines. This and the neighbours of a shaded cell feed each other, and do most of the work.",
		}
	case "triple":
		return "Openings", []string{
			"Of three equal numbers side by side, at most one is white, so at least two are shaded.",
			"Those two cannot touch, so they are the ends, and the middle is white. Look for triples first: they need no other cell.",
		}
	case "sandwich":
		return "Openings", []string{
			"A cell between two equal numbers, as the 2 is in 5 2 5, is white.",
			"At least one of the two is shaded. You do not yet know which, but the cell between them touches both.",
		}
	case "pair-induction":
		return "Openings", []string{
			"Two equal numbers side by side cannot both be shaded, so one of them is white.",
			"Whichever it is, it uses up that number for the line. Every other such number in that row or column is shaded.",
		}
	case "last-exit":
		return "Connection", []string{
			"Every white cell needs a white neighbour. When all but one of a cell's neighbours are shaded, the last is white.",
			"Watch the rim and the corners, where a cell has only three neighbours, or two.",
		}
	case "corner":
		return "Connection", []string{
			"A corner has only two neighbours, and they cannot both be shaded.",
			"Look at the block of four cells in a corner. If one neighbour equals the corner, or the cell diagonal to the corner, then shading the other neighbour would shade both. So the other neighbour is white.",
			"When three or four cells of the block are equal, use this twice, and the corner ends up shaded.",
		}
	case "split":
		return "Connection", []string{
			"The white cells must stay in one piece, so a cell is white if shading it would cut some of them off.",
			"Think of shaded cells that meet at corners as a fence. It must never close into a loop, nor reach the rim twice. Follow each long fence to its ends, and circle the cells that would close it.",
		}
	case "offset-pair":
		return "Two steps ahead", []string{
			"Of two cells side by side, at least one is white. If each has a repeat, at least one of those repeats is shaded.",
			"So a cell that touches both repeats is white. Look along two neighbouring lines for two numbers that stand level in one place, and one step apart in another.",
		}
	case "what-if":
		return "Two steps ahead", []string{
			"Suppose that a cell is shaded, or white, and follow the rules from there. If some cell would then need both shades, the supposition was wrong, and the cell has the other shade.",
			"Start where a supposition does most: beside cells with repeats, or near a fence that is almost closed. A hint shows only the links that the contradiction needs.",
		}
	}
	return "Last resort", []string{
		"In a few puzzles no single chain settles any cell. Then suppose a shade, and when the rules run out, suppose again within that.",
		"If every case ends in a contradiction, the first supposition was wrong. The puzzles made here never need this.",
	}
}

// Exercise is a position in which a technique is the easiest way on.
type Exercise struct {
	Puzzle   Puzzle
	Position Shading
}

// exercises has a line for each: the lesson's ID, a generated puzzle, and the position.
//
//go:embed data/practice.txt
var exercises string

// Practice returns the exercises of the lesson with that ID.
func Practice(id string) []Exercise {
	var found []Exercise
	for fields := range slices.Chunk(strings.Fields(exercises), 3) {
		var e Exercise
		if fields[0] == id && e.Puzzle.UnmarshalText([]byte(fields[1])) == nil && e.Position.UnmarshalText([]byte(fields[2])) == nil {
			found = append(found, e)
		}
	}
	return found
}
