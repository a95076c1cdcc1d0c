package short

import (
	"bufio"
	"log"
	"strings"
)

func goalOf(text string) board {
	goal, ok := readBoard(bufio.NewReader(strings.NewReader(text)), "0xX")
	if !ok || len(strings.ReplaceAll(text, " ", "")) != 9 {
		log.Fatalf("the goal %q must be the tiles 1 to 8 and one 0, x or X", text)
	}
	return goal
}
