package main

import "strings"

// The judges as rows of data.

// A judge is a contract, with what only gen and check need to know besides.
type judge struct {
	names string
	contract
	shape
	firstOnly bool   // no other shortest path is accepted
	chosenBy  string // the flags that led to this value, in their plain form
}

// A shape is the way a judge writes its input.
type shape struct {
	layout   string // of one board, with a ? for each cell
	blank    byte
	counted  bool // the number of cases comes first
	maxCases int  // zero if there is no limit
}

const (
	oneLine   = "? ? ? ? ? ? ? ? ?\n"
	compact   = "?????????\n"
	threeRows = "? ? ?\n? ? ?\n? ? ?\n"
)

func (s shape) appendBoard(text []byte, b board) []byte {
	c := cell(0)
	for _, char := range []byte(s.layout) {
		if char == '?' {
			if char = tileNames[b.at(c)]; b.at(c) == blank {
				char = s.blank
			}
			c++
		}
		text = append(text, char)
	}
	return text
}

var (
	standardGoal = boardOf("12345678x")
	spiralGoal   = boardOf("1238x4765")

	udlr = order{up, down, left, right}
	dlru = order{down, left, right, up}
)

const defaultJudge = "hdu1043"

var judges = []judge{{
	names:    "roj3072 poj1077 acwing179",
	contract: contract{goal: standardGoal, ties: udlr, moves: true},
	shape:    shape{layout: oneLine, blank: 'x', maxCases: 1},
}, {
	names:    "hdu1043 zoj1217",
	contract: contract{goal: standardGoal, ties: udlr, moves: true},
	shape:    shape{layout: oneLine, blank: 'x'},
}, {
	names:    "uva652",
	contract: contract{goal: standardGoal, ties: udlr, moves: true, spaced: true},
	shape:    shape{layout: "\n" + oneLine, blank: 'x', counted: true},
}, {
	names:     "hdu3567",
	contract:  contract{goal: standardGoal, pairs: true, ties: dlru, numbered: true, length: true, moves: true},
	shape:     shape{layout: compact, blank: 'X', counted: true, maxCases: 200},
	firstOnly: true,
}, {
	names:    "acwing845",
	contract: contract{goal: standardGoal, ties: udlr, length: true},
	shape:    shape{layout: oneLine, blank: 'x', maxCases: 1},
}, {
	names:    "aizu-alds1-13-b boj1525",
	contract: contract{goal: standardGoal, ties: udlr, length: true},
	shape:    shape{layout: threeRows, blank: '0', maxCases: 1},
}, {
	names:    "luogu-p1379",
	contract: contract{goal: spiralGoal, ties: udlr, length: true},
	shape:    shape{layout: compact, blank: '0', maxCases: 1},
}, {
	names:    "lanqiao1426",
	contract: contract{goal: standardGoal, pairs: true, ties: udlr, length: true},
	shape:    shape{layout: compact, blank: '.', maxCases: 1},
}, {
	names:    "hihocoder1312",
	contract: contract{goal: standardGoal, ties: udlr, length: true, noLength: "No Solution!"},
	shape:    shape{layout: threeRows, blank: '0', counted: true, maxCases: 8},
}, {
	names:    "lightoj1139",
	contract: contract{goal: standardGoal, ties: udlr, numbered: true, length: true, noLength: "impossible"},
	shape:    shape{layout: "\n" + threeRows, blank: '0', counted: true, maxCases: 1000},
}}

// judgeNames has an entry for each row.
func judgeNames() (names []string) {
	for _, j := range judges {
		names = append(names, j.names)
	}
	return names
}

func judgeNamed(want string) (judge, error) {
	for _, j := range judges {
		for _, name := range strings.Fields(j.names) {
			if name != want {
				continue
			}
			if j.noLength == "" {
				j.noLength = "-1"
			}
			return j, nil
		}
	}
	return judge{}, usagef("unknown judge %q; choose from %s", want, strings.Join(judgeNames(), " "))
}

// String gives the compact form, such as 12345678x.
func (b board) String() string {
	return string(shape{layout: compact, blank: 'x'}.appendBoard(nil, b)[:cellCount])
}

func moveOf(letter byte) move { return move(strings.IndexByte(moveLetters, letter)) }
