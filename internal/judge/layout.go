package judge

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"eight/internal/puzzle"
)

// A Layout is the text of one board, with a ? for each cell.
type Layout string

const (
	oneLine     Layout = "? ? ? ? ? ? ? ? ?\n"
	compact     Layout = "?????????\n"
	ThreeRows   Layout = "? ? ?\n? ? ?\n? ? ?\n"
	compactRows Layout = "???\n???\n???\n"
)

// LayoutNames lists, for a message, the names that LayoutNamed knows.
const LayoutNames = "line, compact, rows or compact-rows"

// LayoutNamed returns an empty layout for an unknown name.
func LayoutNamed(name string) Layout {
	return map[string]Layout{"line": oneLine, "compact": compact, "rows": ThreeRows, "compact-rows": compactRows}[name]
}

func (l Layout) AppendBoard(text []byte, b puzzle.Board, blank rune) []byte {
	var c puzzle.Cell
	for _, char := range l {
		if char == '?' {
			char = '0' + rune(b.At(c))
			if b.At(c) == puzzle.Blank {
				char = blank
			}
			c++
		}
		text = utf8.AppendRune(text, char)
	}
	return text
}

// Head gives what the judge writes above its n cases. If an empty line follows each board,
// one follows the count too.
func (c *Contract) Head(n int) []byte {
	if !c.Counted {
		return nil
	}
	head := fmt.Sprintln(n)
	if strings.HasSuffix(string(c.Layout), "\n\n") {
		head += "\n"
	}
	return []byte(head)
}

// AppendCase writes a case as the judge does.
func (c *Contract) AppendCase(text []byte, next puzzle.Case) []byte {
	text = c.Layout.AppendBoard(text, next.Start, c.Blank)
	if c.Pairs {
		text = c.Layout.AppendBoard(text, next.Goal, c.Blank)
	}
	return text
}
