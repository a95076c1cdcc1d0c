package bundle

import (
	"fmt"
	"io/fs"
	"strings"
	"text/scanner"

	"eight/internal/judge"
)

// plainRun stands in for commands.go. The two values are the contract.
const plainRun = `package main

import (
	"bufio"
	"fmt"
	"io"
)

func run(_ []string, stdin io.Reader, stdout, stderr io.Writer) int {
	inFormat := %#v
	outFormat := %#v
	out := bufio.NewWriterSize(stdout, input.BufferSize)
	note := func(text string) { fmt.Fprintln(stderr, "eight:", text) }
	reader := input.NewReader(inFormat, input.FlushFirst{In: stdin, Out: out}, note)
	err := answerAll(input.NewCases(reader.Next), &outFormat, out)
	if failed := out.Flush(); failed != nil {
		err = failed
	}
	if err != nil {
		note(err.Error())
		return 1
	}
	return 0
}
`

func plainBundle(c *judge.Contract, sources fs.FS) string {
	files := readFiles(sources, "*.go", "internal/*/*.go")
	return strip(join(fmt.Sprintf(plainRun, c.Input, c.Output), files))
}

// strip drops the comments, to stay under the 50,000 bytes that SPOJ allows, and
// the names of our own packages, so that puzzle.Board becomes Board.
func strip(source string) string {
	tokens := new(scanner.Scanner).Init(strings.NewReader(source))
	tokens.Mode &^= scanner.SkipComments
	tokens.Whitespace = 0
	var text strings.Builder
	gap := "" // White space waits here, because a comment takes its own with it.
	for token := tokens.Scan(); token != scanner.EOF; token = tokens.Scan() {
		switch name := tokens.TokenText(); {
		case token == ' ' || token == '\t' || token == '\n':
			gap += name
		case token == scanner.Comment:
			gap = strings.TrimSuffix(strings.TrimRight(gap, " \t"), "\n")
		case (name == "puzzle" || name == "judge" || name == "input") && tokens.Peek() == '.':
			tokens.Next()
		default:
			text.WriteString(gap + name)
			gap = ""
		}
	}
	return text.String() + gap
}
