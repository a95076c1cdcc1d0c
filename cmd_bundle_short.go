package main

import (
	"embed"
	"fmt"
	"sort"
	"strings"
)

//go:embed internal/bundle/short/board.go internal/bundle/short/astar.go internal/bundle/short/table.go
//go:embed internal/bundle/short/read.go internal/bundle/short/count.go
var shortSources embed.FS

// shortBundle is a main function for the contract, and then the files of package
// short that it needs.
func shortBundle(c *contract, header string) (string, error) {
	names := []string{"board", "astar"}
	if c.maxCases != 1 && !c.pairs {
		names = append(names, "table")
	}
	if names = append(names, "read"); c.counted {
		names = append(names, "count")
	}
	files := []string{shortMain(c)}
	for _, name := range names {
		text, err := shortSources.ReadFile("internal/bundle/short/" + name + ".go")
		if err != nil {
			return "", err
		}
		files = append(files, string(text))
	}
	return header + "\n" + join(files), nil
}

// shortMain writes the only part of a short bundle that depends on the contract.
func shortMain(c *contract) string {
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
	many, blanks, order := c.maxCases != 1, "0xX", ""
	if !strings.ContainsRune(blanks, c.blank) {
		blanks += string(c.blank)
	}
	for _, m := range c.order {
		order += string(moveLetters[m])
	}

	line("package main\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"os\"\n)\n")
	line("func main() {")
	line("in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)")
	line("defer out.Flush()")
	if c.pairs {
		line("order := []move(%q)", order)
	} else {
		line("goal, order := goalOf(%q), []move(%q)", compactForm(c.goal), order)
	}
	search := "aStar(start, goal, order)"
	if many && !c.pairs {
		search = "shortestPath(start, goal, order, first)"
		line("var first []move // This stays empty while A* does the work.")
	}
	if c.counted {
		line("for number, count := 1, readCount(in); number <= count; number++ {")
	} else if many {
		line("for number := 1; ; number++ {")
	}
	line("start, ok := readBoard(in, %q) // Any of these is the blank.", blanks)
	if c.pairs {
		line("goal, goalOK := readBoard(in, %q)", blanks)
		line("if !ok || !goalOK {")
	} else {
		line("if !ok {")
	}
	line("return")
	line("}")
	if many && !c.pairs {
		line("if number == 20 {")
		line("first = searchBack(goal, order) // With so many boards, this pays.")
		line("}")
	}
	if c.spaced {
		line("if number > 1 {")
		line("fmt.Fprintln(out)")
		line("}")
	}
	if c.numbered {
		line(`fmt.Fprintf(out, "Case %%d: ", number)`)
	}
	line("if start.parity() == goal.parity() {")
	line("path := %s", search)
	if c.length {
		line("fmt.Fprintln(out, len(path))")
	}
	if c.moves {
		line("fmt.Fprintln(out, path)")
	}
	line("} else {")
	if c.length {
		line("out.WriteString(%q)", c.noLength+"\n")
	}
	if c.moves {
		line("out.WriteString(%q)", c.noMoves+"\n")
	}
	for depth > 0 {
		line("}")
	}
	return text.String()
}

// join puts whole files into one package main, under one list of imports.
func join(files []string) string {
	var imports []string
	bodies := ""
	for _, file := range files {
		paths, body := splitImports(file)
		imports, bodies = append(imports, paths...), bodies+"\n"+body
	}
	sort.Strings(imports)
	head := "package main\n\nimport (\n"
	for i, path := range imports {
		if i == 0 || path != imports[i-1] {
			head += fmt.Sprintf("\t%q\n", path)
		}
	}
	return head + ")\n" + bodies
}

// splitImports returns the paths that a file imports, and all that follows them.
// It relies on gofmt, which gives the package clause and the imports lines of their own.
func splitImports(file string) (paths []string, body string) {
	_, body, _ = strings.Cut("\n"+strings.ReplaceAll(file, "\r\n", "\n"), "\npackage ")
	_, body, _ = strings.Cut(body, "\n\n")
	list := ""
	if strings.HasPrefix(body, "import (") {
		list, body, _ = strings.Cut(body, ")\n\n")
	} else if strings.HasPrefix(body, "import ") {
		list, body, _ = strings.Cut(body, "\n\n")
	}
	for pieces := strings.Split(list, `"`); len(pieces) > 1; pieces = pieces[2:] {
		paths = append(paths, pieces[1])
	}
	return paths, body
}
