package main

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"text/scanner"
	"unicode"
)

const bundleHelp = `Usage: eight bundle [FLAGS]

Prints the solver as one Go file for an online judge, with the contract built
in. It needs Go 1.12 or later. With -short the file is easy to read and edit,
but it trusts its input. Without -short it reads and refuses what eight does.

Example, with a new folder because a folder can hold only one Go program:
  mkdir -p submit && eight bundle -short -judge luogu-p1379 > submit/main.go
`

// A bundle is cut from the files that this program was built from, so it cannot
// go stale. Every declaration that it reaches must keep to Go 1.12.
//
//go:embed main.go solvable.go cantor.go astar.go table.go board.go judge.go input.go linereader.go
var sources embed.FS

func runBundle(args []string, std streams) error {
	flags := newFlags(bundleHelp)
	short := flags.Bool("short", false, "print a small program to read and edit")
	c, operands, err := flags.parse(args, std)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return usagef("bundle takes only flags, not %q", operands[0])
	}
	header, main, files := bundleHeader, plainMain, "main solvable cantor astar table board judge input linereader"
	fits := func(text string) bool { return len(text) < 32<<10 }
	if *short {
		text, err := shortBundle(c, fillIn(header, c, args))
		std.out.WriteString(text)
		return err
	}
	source := ""
	for _, name := range strings.Fields(files) {
		text, err := sources.ReadFile(name + ".go")
		if err != nil {
			return err
		}
		source += string(text) + "\n"
	}
	_, err = std.out.WriteString(cut(fillIn(header, c, args), fillIn(main, c, args), source, fits))
	return err
}

// fillIn gives each $name in a template its value. A line that opens with a
// [condition] is kept only where that holds.
func fillIn(template string, c *contract, args []string) (text string) {
	holds := map[string]bool{
		"counted": c.counted, "countForced": c.countForced, "pairs": c.pairs,
		"numbered": c.numbered, "length": c.length, "moves": c.moves, "spaced": c.spaced,
	}
	for _, line := range strings.SplitAfter(template, "\n") {
		if condition, rest, _ := strings.Cut(line, "]"); !strings.HasPrefix(line, "[") {
			text += line
		} else if holds[condition[1:]] {
			text += rest
		}
	}
	command := "eight bundle"
	for _, arg := range args {
		if strings.Trim(strings.ToLower(arg), "abcdefghijklmnopqrstuvwxyz0123456789-=") != "" {
			arg = strconv.Quote(arg)
		}
		command += " " + arg
	}
	name := [...]string{up: "up", down: "down", left: "left", right: "right"}
	return strings.NewReplacer(
		"$command", command, "$goal", strconv.Quote(compactForm(c.goal)),
		"$order", fmt.Sprintf("order{%s, %s, %s, %s}", name[c.order[0]], name[c.order[1]], name[c.order[2]], name[c.order[3]]),
		"$blank", strconv.QuoteRune(c.blank),
		"$noLength", strconv.Quote(c.noLength), "$noMoves", strconv.Quote(c.noMoves),
	).Replace(text)
}

const bundleHeader = `// An 8-puzzle solver: inversion parity, then A* with Manhattan distance.
// Made by: $command
`

const plainMain = `func main() {
	c := &contract{goal: boardOf($goal), blank: $blank, noLength: $noLength, noMoves: $noMoves}
	c.order = $order
[pairs]	c.pairs = true
[counted]	c.counted = true
[countForced]	c.countForced = true
[numbered]	c.numbered = true
[length]	c.length = true
[moves]	c.moves = true
[spaced]	c.spaced = true
	out := bufio.NewWriterSize(os.Stdout, bufferSize)
	note := func(text string) { fmt.Fprintln(os.Stderr, "eight:", text) }
	err := answerAll(c, newReader(c, flushFirst{os.Stdin, out}, note), out)
	if failed := out.Flush(); failed != nil {
		err = failed
	}
	if err != nil {
		note(err.Error())
		os.Exit(1)
	}
}
`

// cut makes a program of a main function and the parts of the source that it
// reaches. The files that teach come first, so if the program does not fit, its
// comments are dropped from the end.
func cut(header, main, source string, fits func(string) bool) string {
	parts := splitSource(source)
	mentioned := map[string]bool{"main": true}
	markUsed(main, parts, mentioned)
	header += "\npackage main\n\nimport (\n"
	for _, pkg := range strings.Fields("bufio bytes fmt io math/bits os strconv strings unicode unicode/utf8") {
		if mentioned[pkg[strings.Index(pkg, "/")+1:]] {
			header += fmt.Sprintf("\t%q\n", pkg)
		}
	}
	for commented := len(parts); ; commented-- {
		text := header + ")\n\n" + main
		for i, p := range parts {
			if p.used && i < commented {
				text += "\n" + p.comment + p.code
			} else if p.used {
				text += "\n" + p.code
			}
		}
		if fits(text) || commented == 0 {
			return text
		}
	}
}

// A part is a declaration, or several with no empty line between them.
type part struct {
	comment, code string
	declares      map[string]bool // A method's name starts with a dot.
	used          bool
}

// splitSource starts a new part at each empty line that is followed by a line with
// no indent. That works because gofmt indents everything inside a declaration.
// Package go/parser would not need that, but linking it slows every start.
func splitSource(source string) (parts []*part) {
	var p *part
	afterGap := true
	for _, line := range strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n") {
		switch {
		case line == "":
			afterGap = true
			continue
		case afterGap && line[0] == '\t':
			p.code += "\n"
		case afterGap:
			p = &part{declares: map[string]bool{}}
			parts = append(parts, p)
		}
		if afterGap = false; p.code == "" && strings.HasPrefix(line, "//") {
			p.comment += line + "\n"
		} else {
			p.declares[p.nameDeclaredOn(line)] = true
			p.code += line + "\n"
		}
	}
	return parts
}

// nameDeclaredOn returns the name that a line of this part declares, or "".
func (p *part) nameDeclaredOn(line string) string {
	words := strings.FieldsFunc(line, func(char rune) bool { return !unicode.IsLetter(char) })
	switch {
	case len(words) > 0 && (strings.HasPrefix(p.code, "const (") || strings.HasPrefix(p.code, "var (")):
		return words[0]
	case strings.HasPrefix(line, "func ("):
		return "." + words[3]
	case len(words) > 1 && strings.Contains(" func type const var ", " "+words[0]+" ") && line[0] != '\t':
		return words[1]
	}
	return ""
}

// markUsed marks the parts that some code mentions, and those that they mention.
func markUsed(code string, parts []*part, mentioned map[string]bool) {
	tokens, before := new(scanner.Scanner).Init(strings.NewReader(code)), rune(0)
	for token := tokens.Scan(); token != scanner.EOF; before, token = token, tokens.Scan() {
		name := tokens.TokenText()
		if before == '.' {
			name = "." + name
		}
		if token != scanner.Ident || mentioned[name] {
			continue
		}
		mentioned[name] = true
		for _, p := range parts {
			if p.declares[name] {
				p.used = true
				markUsed(p.code, parts, mentioned)
			}
		}
	}
}
