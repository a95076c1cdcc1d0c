// Package bundle prints a solver as one Go file, to submit to a judge.
package bundle

import (
	"io/fs"
	"strconv"
	"strings"
	"unicode"

	"eight/internal/cli"
)

const help = `Usage: eight bundle [FLAGS]

Prints the solver as one Go file for an online judge, with the goal and format
built in. It needs Go 1.12 or later. With -short the file is easy to read and
edit, but it trusts its input. Without -short it reads input just as eight does.

Example, with a new folder because a folder can hold only one Go program:
  mkdir -p submit && eight bundle -short -judge luogu-p1379 > submit/main.go
`

// Run is the command eight bundle. The sources are the files of the plain bundle.
func Run(args []string, std cli.Streams, sources fs.FS) error {
	flags := cli.NewFlags(help)
	short := flags.Bool("short", false, "print a small program to read and edit")
	c, operands, err := flags.Parse(args, std)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return cli.Usagef("bundle takes only flags, not %q", operands[0])
	}
	source := "// An 8-puzzle solver: inversion parity, then A* with Manhattan distance.\n" +
		"// Made by: " + commandLine(args) + "\n"
	if *short {
		source += "\n" + shortBundle(c)
	} else {
		source += "// This file is made for speed. To read or edit the solver, add -short.\n"
		source += "\n" + plainBundle(c, sources)
	}
	std.Out.WriteString(toASCII(source))
	return nil // A failed write shows when the output is flushed.
}

// toASCII lets the source survive any editor, shell and judge. Other characters
// stand only between quotes, where an escape means the same.
func toASCII(source string) string {
	var text strings.Builder
	for _, char := range source {
		if char <= unicode.MaxASCII {
			text.WriteRune(char)
		} else {
			text.WriteString(strings.Trim(strconv.QuoteRuneToASCII(char), "'"))
		}
	}
	return text.String()
}

// commandLine quotes any argument that could end a comment or mislead a reader.
func commandLine(args []string) string {
	command := "eight bundle"
	for _, arg := range args {
		if strings.Trim(strings.ToLower(arg), "abcdefghijklmnopqrstuvwxyz0123456789-=") != "" {
			arg = strconv.Quote(arg)
		}
		command += " " + arg
	}
	return command
}
