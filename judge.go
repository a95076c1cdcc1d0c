package main

import (
	"bufio"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A contract says how a judge writes its input and how it wants the answers.
type contract struct {
	names string // These are the judges that share the contract.

	goal         board
	pairs        bool // Each start is followed by its own goal.
	counted      bool // The judge writes the number of cases first.
	countForced  bool // A number on the first line is never read as cells.
	blank        rune
	layout       layout
	maxCases     int // This is 0 if no judge was named.
	onlySolvable bool

	order     order
	onlyFirst bool   // No other shortest path is accepted.
	numbered  bool   // An answer opens with "Case i: ".
	length    bool   // The number of moves is printed.
	moves     bool   // The moves are printed, on a line of their own.
	spaced    bool   // An empty line stands between two answers.
	noLength  string // This replaces the length of an unsolvable board.
	noMoves   string // This replaces the moves of an unsolvable board.
}

const noLimit = math.MaxInt32

var (
	standardGoal = boardOf("12345678x")
	spiralGoal   = boardOf("1238x4765")
)

// judges has a row for each contract. withDefaults fills in what a row leaves out.
var judges = []contract{
	{names: "roj3072 poj1077 acwing179", maxCases: 1},
	{names: "hdu1043 zoj1217", maxCases: noLimit},
	{names: "uva652", counted: true, layout: "\n" + oneLine, maxCases: noLimit, spaced: true},
	{names: "hdu3567", pairs: true, counted: true, blank: 'X', layout: compact, maxCases: 200, onlySolvable: true,
		order: order{down, left, right, up}, onlyFirst: true, numbered: true, length: true, moves: true},
	{names: "acwing845", maxCases: 1, length: true},
	{names: "aizu-alds1-13-b", blank: '0', layout: threeRows, maxCases: 1, onlySolvable: true, length: true},
	{names: "boj1525", blank: '0', layout: threeRows, maxCases: 1, length: true},
	{names: "luogu-p1379", goal: spiralGoal, blank: '0', layout: compact, maxCases: 1, onlySolvable: true, length: true},
	{names: "lanqiao1426", pairs: true, blank: '.', layout: compact, maxCases: 1, length: true},
	{names: "hihocoder1312", counted: true, blank: '0', layout: threeRows, maxCases: 8,
		length: true, noLength: "No Solution!"},
	{names: "boj11112", counted: true, blank: '#', layout: "\n???\n???\n???\n", maxCases: 100,
		length: true, noLength: "impossible"},
	{names: "lightoj1139", counted: true, blank: '0', layout: "\n" + threeRows, maxCases: 1000,
		numbered: true, length: true, noLength: "impossible"},
}

func (c contract) withDefaults() *contract {
	setDefault(&c.goal, standardGoal)
	setDefault(&c.blank, 'x')
	setDefault(&c.layout, oneLine)
	setDefault(&c.order, order{up, down, left, right})
	setDefault(&c.moves, !c.length)
	setDefault(&c.noLength, "-1")
	setDefault(&c.noMoves, "unsolvable")
	return &c
}

func setDefault[T comparable](field *T, value T) {
	if *field == *new(T) {
		*field = value
	}
}

// judgeNamed ignores letter case and hyphens. It returns nil for an unknown name.
func judgeNamed(want string) *contract {
	for _, j := range judges {
		for _, name := range strings.Fields(j.names) {
			if strings.EqualFold(strings.ReplaceAll(name, "-", ""), strings.ReplaceAll(want, "-", "")) {
				return j.withDefaults()
			}
		}
	}
	return nil
}

func judgeNames() (rows []string) {
	for _, j := range judges {
		rows = append(rows, j.names)
	}
	return rows
}

// A layout is the text of one board, with a ? for each cell.
type layout string

const (
	oneLine   layout = "? ? ? ? ? ? ? ? ?\n"
	compact   layout = "?????????\n"
	threeRows layout = "? ? ?\n? ? ?\n? ? ?\n"
)

func (l layout) appendBoard(text []byte, b board, blankName rune) []byte {
	c := cell(0)
	for _, char := range l {
		if char == '?' {
			if char = rune(tileNames[b.at(c)]); b.at(c) == blank {
				char = blankName
			}
			c++
		}
		text = utf8.AppendRune(text, char)
	}
	return text
}

// compactForm gives a board as messages show it, such as 12345678x.
func compactForm(b board) string { return string(compact.appendBoard(nil, b, 'x')[:cellCount]) }

// label opens the answer to a case, counted from 1.
func (c *contract) label(number int) string {
	if !c.numbered {
		return ""
	}
	return "Case " + strconv.Itoa(number) + ": "
}

// writeAnswer leaves errors to the next Flush, which reports them.
func (c *contract) writeAnswer(out *bufio.Writer, number int, a answer) {
	if c.spaced && number > 1 {
		out.WriteByte('\n')
	}
	out.WriteString(c.label(number))
	if c.length {
		length := c.noLength
		if a.solved {
			length = strconv.Itoa(len(a.moves))
		}
		out.WriteString(length)
		out.WriteByte('\n')
	}
	if c.moves {
		if !a.solved {
			out.WriteString(c.noMoves)
		}
		out.Write(a.moves)
		out.WriteByte('\n')
	}
}
