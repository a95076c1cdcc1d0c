package input

import (
	"bytes"
	"io"
	"testing"

	"eight/internal/judge"
	"eight/internal/naive"
	"eight/internal/puzzle"
)

// Each layout should cost about the same for each byte.
func BenchmarkLayouts(b *testing.B) {
	boards := naive.SomeBoards(1, 100_000)
	for _, layout := range []struct{ name, judge string }{
		{"one line", "hdu1043"}, {"three rows", "lightoj1139"}, {"compact rows", "boj11112"}, {"pairs", "hdu3567"},
	} {
		c := judge.Named(layout.judge)
		text := c.Head(len(boards))
		for i, start := range boards {
			goal := boards[len(boards)-1-i]
			text = c.AppendCase(text, puzzle.Case{Start: puzzle.BoardOf(start), Goal: puzzle.BoardOf(goal)})
		}
		b.Run(layout.name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for i := 0; i < b.N; i++ {
				var err error
				for r := NewReader(c.Input, bytes.NewReader(text), nil); err == nil; {
					_, err = r.Next()
				}
				if err != io.EOF {
					b.Fatal(err)
				}
			}
		})
	}
}
