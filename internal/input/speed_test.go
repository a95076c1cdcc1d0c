package input

import (
	"bytes"
	"fmt"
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
		b.Run(layout.name, func(b *testing.B) { benchmarkReading(b, c.Input, text) })
	}
}

func BenchmarkLog(b *testing.B) {
	var text []byte
	for i, board := range naive.SomeBoards(1, 100_000) {
		text = append(text, fmt.Sprintf("Case %d: %s Took: 0.0%05d\n", i+1, board, i)...)
	}
	benchmarkReading(b, judge.Default().Input, text)
}

func BenchmarkComments(b *testing.B) {
	var text []byte
	for i, board := range naive.SomeBoards(1, 100_000) {
		text = append(text, fmt.Sprintf("# Test case %d\n%s # drawn at random\n", i+1, board)...)
	}
	benchmarkReading(b, judge.Default().Input, text)
}

func benchmarkReading(b *testing.B, format judge.Input, text []byte) {
	b.SetBytes(int64(len(text)))
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		var err error
		for r := NewReader(format, bytes.NewReader(text), func(string) {}); err == nil; {
			_, err = r.Next()
		}
		if err != io.EOF {
			b.Fatal(err)
		}
	}
}
