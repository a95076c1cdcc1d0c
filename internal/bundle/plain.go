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

// strip drops comments and spare white space, to stay under the 50,000 bytes that SPOJ
// allows. It also drops the names of our own packages, so that puzzle.Board becomes Board.
func strip(source string) string {
	tokens := new(scanner.Scanner).Init(strings.NewReader(source))
	tokens.Mode &^= scanner.SkipComments
	tokens.Whitespace = 0
	var text strings.Builder
	gap := "" // A gap between two tokens becomes one line end, if it has any, or else one space.
	for token := tokens.Scan(); token != scanner.EOF; token = tokens.Scan() {
		switch name := tokens.TokenText(); {
		case token == '\n':
			gap = "\n"
		case token == ' ' || token == '\t' || token == scanner.Comment:
			if gap == "" {
				gap = " "
			}
		case (name == "puzzle" || name == "judge" || name == "input") && tokens.Peek() == '.':
			tokens.Next()
		default:
			text.WriteString(gap + name)
			gap = ""
		}
	}
	return text.String() + gap
}
