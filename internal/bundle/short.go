package bundle

import (
	"embed"
	"fmt"
	"strings"

	"eight/internal/judge"
)

//go:embed short/board.go short/astar.go short/table.go short/read.go short/goal.go short/count.go
var shortSources embed.FS

// shortBundle is a main function for the contract, and then the files of package
// short that it needs.
func shortBundle(c *judge.Contract) string {
	names := []string{"short/board.go", "short/astar.go"}
	if searchesBack(c) {
		names = append(names, "short/table.go")
	}
	names = append(names, "short/read.go")
	if !c.Pairs {
		names = append(names, "short/goal.go")
	}
	if c.Counted {
		names = append(names, "short/count.go")
	}
	return join(shortMain(c), readFiles(shortSources, names...))
}

// searchesBack reports whether many boards may share one goal.
func searchesBack(c *judge.Contract) bool { return c.AllowsMany() && !c.Pairs }

// shortMain writes the only part of a short bundle that depends on the contract.
func shortMain(c *judge.Contract) string {
	var text strings.Builder
	depth := 0
	line := func(format string, args ...any) { // This indents as gofmt does.
		if strings.HasPrefix(format, "}") {
			depth--
		}
		fmt.Fprintf(&text, strings.Repeat("\t", depth)+format+"\n", args...)
		if strings.HasSuffix(format, "{") {
			depth++
		}
	}
	blanks := "0xX"
	if !strings.ContainsRune(blanks, c.Blank) {
		blanks += string(c.Blank)
	}

	line("package main\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"os\"\n)\n")
	line("func main() {")
	line("order := []move(%q) // Keep these four letters. Their order breaks ties.", c.Order.Letters())
	if !c.Pairs {
		line("goal := goalOf(%q)", c.Goal)
	}
	line("in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)")
	line("defer out.Flush()")
	search := "aStar(start, goal, order)"
	if searchesBack(c) {
		search = "shortestPath(start, goal, order, first)"
		line("var first []move // This stays empty while A* does the work.")
	}
	if c.Counted {
		line("for number, count := 1, readCount(in); number <= count; number++ {")
	} else if c.AllowsMany() {
		line("for number := 1; ; number++ {")
	}
	boards := []string{"start"}
	if c.Pairs {
		boards = append(boards, "goal")
	}
	for _, name := range boards {
		line("%s, ok := readBoard(in, %q) // Any of these is the blank.", name, blanks)
		line("if !ok {")
		line("return")
		line("}")
	}
	if searchesBack(c) {
		line("if number == 20 {")
		line("first = searchBack(goal, order) // With so many boards, this pays.")
		line("}")
	}
	if c.Spaced {
		line("if number > 1 {")
		line("fmt.Fprintln(out)")
		line("}")
	}
	if c.Numbered {
		line(`fmt.Fprintf(out, "Case %%d: ", number)`)
	}
	line("if start.parity() == goal.parity() {")
	line("path := %s", search)
	if c.Length {
		line("fmt.Fprintln(out, len(path))")
	}
	if c.Moves {
		line("fmt.Fprintln(out, path)")
	}
	line("} else {")
	if c.Length {
		line("out.WriteString(%q)", c.NoLength+"\n")
	}
	if c.Moves {
		line("out.WriteString(%q)", c.NoMoves+"\n")
	}
	for depth > 0 {
		line("}")
	}
	return text.String()
}
