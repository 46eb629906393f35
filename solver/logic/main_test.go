package logic

import (
	"flag"
	"testing"
)

func TestMain(m *testing.M) {
	// Property tests draw the same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
