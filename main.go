// Eight solves the 8-puzzle: it reads boards from standard input and prints a
// shortest string of the blank's moves for each, or "unsolvable".
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) > 0 {
		fmt.Fprintln(stderr, "usage: eight < FILE")
		return 2
	}
	c := contract{goal: boardOf("12345678x"), ties: order{up, down, left, right}, moves: true}
	out := bufio.NewWriterSize(stdout, 64<<10)
	note := func(text string) { fmt.Fprintln(stderr, "eight:", text) }
	err := c.readCases(flushFirst{stdin, out}, note, c.answerer(out))
	if failed := out.Flush(); failed != nil {
		err = failed
	}
	if err != nil {
		note(err.Error())
		return 1
	}
	return 0
}
