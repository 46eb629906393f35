package solver

// Status says how many solutions a puzzle has.
type Status string

// The verdicts of a search.
const (
	None     Status = "none"
	Unique   Status = "unique"
	Multiple Status = "multiple"
)
