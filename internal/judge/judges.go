package judge

import (
	"strings"

	"eight/internal/puzzle"
)

// A Contract is all that we know about one judge.
type Contract struct {
	Input
	Output
	Tests
	Grading
}

// Tests describes how the judge tests a solver, so that we can do the same.
type Tests struct {
	Layout           Layout
	NeedsMany        bool // A solver must answer several cases in one run.
	Limit            int  // A file has at most this many cases; 0 means that no limit is stated.
	OnlySolvable     bool
	NeedsLastLineEnd bool // The judge rejects an output that does not end its last line.
	IsNamed          bool // The user named the judge, so its rules are known, and no advice may loosen them.
}

// AllowsMany differs from NeedsMany only where no judge is named. Then a file may
// have several cases, but a solver that reads just one is right too.
func (t Tests) AllowsMany() bool { return t.Limit != 1 }

// Grading says which paths the judge accepts.
type Grading int

const (
	AnyShortest Grading = iota
	FirstShortest
	AnyPath // A path may be longer than the shortest, but a length alone may not.
)

// These are the two well-known goals. They differ in parity.
const (
	StandardGoal = "12345678x"
	SpiralGoal   = "1238x4765"
)

// A row holds the judges that share a contract.
type row struct {
	names string
	Contract
}

// rows leaves out the values that withDefaults fills in. A new row also needs a line in
// judge_test.go and in docs/judges.md, and a case in testdata/judges.
func rows() []row {
	length := Output{Length: true}
	return []row{
		{"roj3072 acwing179", Contract{Input{}, Output{}, Tests{Limit: 1}, AnyShortest}},
		{"poj1077", Contract{Input{}, Output{}, Tests{Limit: 1}, AnyPath}},
		{"hdu1043 zoj1217", Contract{Input{}, Output{}, Tests{NeedsMany: true}, AnyPath}},
		{"uva652", Contract{Input{Counted: true}, Output{Spaced: true}, Tests{Layout: "\n" + oneLine, NeedsMany: true, NeedsLastLineEnd: true}, AnyPath}},
		{"hdu3567", Contract{Input{Pairs: true, Counted: true, Blank: 'X'},
			Output{Order: puzzle.Order{puzzle.Down, puzzle.Left, puzzle.Right, puzzle.Up}, Numbered: true, Length: true, Moves: true},
			Tests{Layout: compact, NeedsMany: true, Limit: 200, OnlySolvable: true}, FirstShortest}},
		{"acwing845", Contract{Input{}, length, Tests{Limit: 1}, AnyShortest}},
		{"aizu-alds1-13-b", Contract{Input{Blank: '0'}, length, Tests{Layout: ThreeRows, Limit: 1, OnlySolvable: true}, AnyShortest}},
		{"boj1525", Contract{Input{Blank: '0'}, length, Tests{Layout: ThreeRows, Limit: 1}, AnyShortest}},
		{"luogu-p1379", Contract{Input{Goal: puzzle.BoardOf(SpiralGoal), Blank: '0'}, length,
			Tests{Layout: compact, Limit: 1, OnlySolvable: true}, AnyShortest}},
		{"lanqiao1426", Contract{Input{Pairs: true, Blank: '.'}, length, Tests{Layout: compact, Limit: 1}, AnyShortest}},
		{"hihocoder1312", Contract{Input{Counted: true, Blank: '0'}, Output{Length: true, NoLength: "No Solution!"},
			Tests{Layout: ThreeRows, NeedsMany: true, Limit: 8}, AnyShortest}},
		{"boj11112", Contract{Input{Counted: true, Blank: '#'}, Output{Length: true, NoLength: "impossible"},
			Tests{Layout: compactRows + "\n", NeedsMany: true, Limit: 100}, AnyShortest}},
		{"lightoj1139", Contract{Input{Counted: true, Blank: '0'}, Output{Numbered: true, Length: true, NoLength: "impossible"},
			Tests{Layout: "\n" + ThreeRows, NeedsMany: true, Limit: 1000}, AnyShortest}},
	}
}

func (c Contract) withDefaults() *Contract {
	setDefault(&c.Goal, puzzle.BoardOf(StandardGoal))
	setDefault(&c.Blank, 'x')
	setDefault(&c.Order, puzzle.Order{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right})
	setDefault(&c.Moves, !c.Length)
	setDefault(&c.NoLength, "-1")
	setDefault(&c.NoMoves, "unsolvable")
	setDefault(&c.Layout, oneLine)
	return &c
}

func setDefault[T comparable](field *T, value T) {
	if *field == *new(T) {
		*field = value
	}
}

// Default is the contract where no judge is named.
func Default() *Contract { return Contract{}.withDefaults() }

// Named ignores letter case and hyphens. It returns nil for an unknown name.
func Named(want string) *Contract {
	for _, r := range rows() {
		for _, name := range strings.Fields(r.names) {
			if strings.EqualFold(strings.ReplaceAll(name, "-", ""), strings.ReplaceAll(want, "-", "")) {
				r.IsNamed = true
				return r.withDefaults()
			}
		}
	}
	return nil
}

// Names gives a line for each contract, with the judges that share it.
func Names() (lines []string) {
	for _, r := range rows() {
		lines = append(lines, r.names)
	}
	return lines
}
