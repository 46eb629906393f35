package hitori

import "testing"

func TestVerifyRefusesWhatThePatternDoesNotProve(t *testing.T) {
	p, _ := Parse("3x3:121345678")
	position := make(Shading, p.Cells())
	for _, tc := range []struct {
		name string
		step step
		want bool
	}{
		{"a sandwich", step{conclusions: []mark{{1, White}}, pattern: []cell{0, 2}}, true},
		{"half its pattern", step{conclusions: []mark{{1, White}}, pattern: []cell{0}}, false},
		{"the wrong shade", step{conclusions: []mark{{1, Black}}, pattern: []cell{0, 2}}, false},
		{"one conclusion too many", step{conclusions: []mark{{1, White}, {4, White}}, pattern: []cell{0, 2}}, false},
		{"no conclusion", step{pattern: []cell{0, 2}}, false},
	} {
		if got := verify(p, position, tc.step); got != tc.want {
			t.Errorf("%s: got %t", tc.name, got)
		}
	}
}
