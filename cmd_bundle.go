package main

import (
	"embed"
	"flag"
	"fmt"
	"io"
	"sort"
	"strings"
)

const bundleHelp = `Usage: eight bundle [FLAGS]

Prints the solver as one Go file for an online judge, with the contract built
in. It needs Go 1.12 or later and nothing but the standard library.

Example:
  eight bundle -judge luogu-p1379 > submission.go
`

// The solver's files are embedded as they were compiled, so a bundle cannot
// go stale. They must keep to Go 1.12.
//
//go:embed astar.go board.go cantor.go contract.go input.go lines.go row.go solvable.go solver.go table.go
var solverFiles embed.FS

const bundleTop = `// An 8-puzzle solver: inversion parity, then A* with Manhattan distance over
// a flat array keyed by Cantor rank. It builds with Go 1.12 or later.
//
// This file is the solver's own source files, joined by the command:
//
//	eight bundle%s
package main

import (
	%s
)

func main() {
	c := contract{
		goal:     boardOf(%q),
		pairs:    %t,
		ties:     order{%v, %v, %v, %v},
		numbered: %t,
		length:   %t,
		moves:    %t,
		noLength: %q,
		spaced:   %t,
	}
	out := bufio.NewWriterSize(os.Stdout, bufferSize)
	note := func(text string) { fmt.Fprintln(os.Stderr, "eight:", text) }
	err := c.readCases(flushFirst{os.Stdin, out}, note, c.answerer(out))
	if failed := out.Flush(); failed != nil {
		err = failed
	}
	if err != nil {
		note(err.Error())
		os.Exit(1)
	}
}
`

func bundleSetup(*flag.FlagSet) action {
	return func(j judge, files []string, con console) error {
		if len(files) > 0 {
			return usagef("bundle takes only flags, not %q", files[0])
		}
		return bundle(j, con.out)
	}
}

func bundle(j judge, out io.Writer) error {
	files, err := solverFiles.ReadDir(".")
	if err != nil {
		return err
	}
	imports := []string{`"bufio"`, `"fmt"`, `"os"`} // those of main
	var bodies string
	for _, file := range files {
		source, err := solverFiles.ReadFile(file.Name())
		if err != nil {
			return err
		}
		paths, body := splitSource(string(source))
		imports = append(imports, paths...)
		bodies += "\n// ---- " + file.Name() + " ----\n\n" + body
	}
	name := [...]string{up: "up", down: "down", left: "left", right: "right"}
	_, err = fmt.Fprintf(out, bundleTop+"%s", j.chosenBy, strings.Join(sortedSet(imports), "\n\t"),
		j.goal, j.pairs, name[j.ties[0]], name[j.ties[1]], name[j.ties[2]], name[j.ties[3]],
		j.numbered, j.length, j.moves, j.noLength, j.spaced, bodies)
	return err
}

// splitSource relies on gofmt's layout: the package clause, any imports and
// the rest are parted by blank lines. Linking go/parser would slow every start.
func splitSource(source string) (imports []string, body string) {
	_, body, _ = strings.Cut(source, "\n\n")
	if !strings.HasPrefix(body, "import") {
		return nil, body
	}
	list, body, _ := strings.Cut(strings.TrimPrefix(body, "import"), "\n\n")
	return strings.Fields(strings.Trim(list, " ()")), body
}

func sortedSet(list []string) (set []string) {
	sort.Strings(list)
	for i, item := range list {
		if i == 0 || item != list[i-1] {
			set = append(set, item)
		}
	}
	return set
}
