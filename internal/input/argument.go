package input

import (
	"errors"
	"io"
	"strings"

	"eight/internal/judge"
	"eight/internal/puzzle"
)

// ParseBoard reads an argument that holds one board, in any form that a file may.
func ParseBoard(text string, blank rune) (puzzle.Board, error) {
	oneLine := strings.Join(strings.Fields(text), " ")
	r := NewReader(judge.Input{Blank: blank}, strings.NewReader(oneLine), func(string) {})
	r.inOpening = false // Only a file can open with a count or a title.
	var d draft
	switch err := r.fill(&d); {
	case err == io.EOF || err == nil && r.used < len(r.line.cells):
		return 0, errors.New("a board is 9 cells, such as 1238x4765")
	case err != nil:
		return 0, errors.New(strings.TrimPrefix(err.Error(), "line 1: "))
	}
	return d.board, nil
}
