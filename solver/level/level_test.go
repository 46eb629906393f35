package level

import "testing"

func TestOf(t *testing.T) {
	for rating, want := range map[float64]Level{
		1.0: Easy, 1.5: Easy, 1.7: Medium, 2.8: Medium, 3.0: Hard, 4.4: Hard, 4.5: Expert, 7.0: Expert, 7.1: Extreme, 25: Extreme,
	} {
		if got := Of(rating); got != want {
			t.Errorf("%v: got %s, want %s", rating, got, want)
		}
	}
}

func TestOffered(t *testing.T) {
	for size, want := range map[int]int{0: 0, 4: 1, 7: 0, 9: 5} {
		if got := Offered(size); len(got) != want {
			t.Errorf("size %d: got %v", size, got)
		}
	}
}
