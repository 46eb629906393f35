// Package level names how hard a puzzle is. It stands apart from the rating
// and the generators so that a program can offer levels without linking them.
package level

// Level is a plain word for a range of difficulty.
type Level string

// The levels, easiest first.
const (
	Easy    Level = "easy"
	Medium  Level = "medium"
	Hard    Level = "hard"
	Expert  Level = "expert"
	Extreme Level = "extreme"
)

// All returns the levels, easiest first.
func All() []Level { return []Level{Easy, Medium, Hard, Expert, Extreme} }

// Of returns the level of a rating on the Sudoku Explainer scale.
func Of(rating float64) Level {
	switch {
	case rating <= 1.5:
		return Easy
	case rating <= 2.8:
		return Medium
	case rating <= 4.4:
		return Hard
	case rating <= 7.0:
		return Expert
	}
	return Extreme
}
