package puzzle_test

import (
	"strings"
	"testing"

	"eight/internal/naive"
	"eight/internal/puzzle"
)

func TestEveryMoveOnEveryBoard(t *testing.T) {
	for _, text := range naive.AllBoards() {
		b := puzzle.BoardOf(text)
		if b.String() != text || text[b.BlankCell()] != 'x' {
			t.Fatalf("%s came back as %v, with the blank in cell %d", text, b, b.BlankCell())
		}
		if want := "x" + strings.ReplaceAll(text, "x", ""); b.BlankFirst() != puzzle.BoardOf(want) {
			t.Fatalf("%s with the blank first is %v, want %s", text, b.BlankFirst(), want)
		}
		for _, letter := range []byte(puzzle.Letters) {
			m := puzzle.MoveOf(letter)
			want := naive.Slide(text, letter)
			if m.Letter() != letter || b.Allows(m) != (want != "") {
				t.Fatalf("%s, move %c: allowed is %v", text, letter, b.Allows(m))
			}
			if want != "" && (b.Slide(m) != puzzle.BoardOf(want) || b.Slide(m).Slide(m.Opposite()) != b) {
				t.Fatalf("%s, move %c: got %v, want %s and a way back", text, letter, b.Slide(m), want)
			}
		}
	}
}
