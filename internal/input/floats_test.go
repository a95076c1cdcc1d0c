package input

import (
	"fmt"
	"strings"
	"testing"

	"eight/internal/naive"
)

func TestNumPyFloatsAreRead(t *testing.T) {
	shapes := []string{
		"[[@. @. @.]\n [@. @. @.]\n [@. @. @.]]", "[@. @. @. @. @. @. @. @. @.]", "[@.\t@.\t@.\n[@. @. @. @. @. @.]",
		"array([[@., @., @.],\n       [@., @., @.],\n       [@., @., @.]])", "[INFO] start: [@.,@.,@.,@.,@.,@.,@.,@.,@.]",
		"2026-08-17 board: [@. @. @. @. @. @. @. @. @.]",
	}
	for i, b := range naive.SomeBoards(1, 1000) {
		f := typedFile{shape: shapes[i%len(shapes)], boards: []string{b}, blank: "0"}
		text := f.with(f.cells())
		if got, fault := read(strings.NewReader(text)); fmt.Sprint(got) != "["+b+"]" || fault != "" {
			t.Fatalf("%q gave %q, %q", text, got, fault)
		}
	}
}

func TestOtherDotsKeepTheirMeaning(t *testing.T) {
	for _, text := range []string{
		"[[1 . 3]\n [4 2 6]\n [7 5 8]]", "[1.3426758]", "[1.3 426 758]", "[. ] is the blank\n103426758", "1. 3 4 2 6 7 5 8",
		"Groups: 1, 2, 3.\n103426758", "[INFO] Groups: 1, 2, 3.\n103426758", "It is [1, 0, 3, 4, 2, 6, 7, 5, 8].",
	} {
		if got, fault := read(strings.NewReader(text)); fmt.Sprint(got) != "[1x3426758]" || fault != "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
	if got, fault := read(strings.NewReader("[123 456 78.]")); fmt.Sprint(got) != "[12345678x]" {
		t.Errorf("a dot after two digits: got %q, %q", got, fault)
	}
}

func TestDamagedFloatsAreRefused(t *testing.T) {
	for _, text := range []string{
		"1. 03426758", "[easy] 1. 03426758", "[[1. 0. 3.]\n [4. 2.]\n [7. 5. 8.]]", "[1. # 3. 4. 2. 6. 7. 5. 8.]",
		"load [1. 0. 3. # 2. 6. 7. 5. 8.]", "load [1. 0. 3. 4. 2. 6.]", "array([1., nan, 3., 4., 2., 6., 7., 5., 8.])",
		"[10. 3. 4. 2. 6. 7. 5. 8.]", "[1., #, 0., 4., 2., 6., 7., 5., 8.]",
	} {
		if got, fault := read(strings.NewReader(text + "\n" + written)); len(got) > 0 || fault == "" {
			t.Errorf("%q: got %q, %q", text, got, fault)
		}
	}
}
