package puzzle

// A Move is the direction in which the blank goes.
type Move uint8

const (
	Up Move = iota
	Down
	Left
	Right
	NoMove // The start of a path is reached by no move.
)

const Letters = "udlr"

var opposites = [...]Move{Up: Down, Down: Up, Left: Right, Right: Left, NoMove: NoMove}

func (m Move) Letter() byte   { return Letters[m] }
func (m Move) Opposite() Move { return opposites[m] }

// allowed[m] has a 1 for each cell from which move m stays on the board.
var allowed = [...][CellCount]uint8{
	Up:    {0, 0, 0, 1, 1, 1, 1, 1, 1},
	Down:  {1, 1, 1, 1, 1, 1, 0, 0, 0},
	Left:  {0, 1, 1, 0, 1, 1, 0, 1, 1},
	Right: {1, 1, 0, 1, 1, 0, 1, 1, 0},
}

func (b Board) Allows(m Move) bool { return allowed[m][b.BlankCell()] == 1 }

var step = [...]Cell{Up: -Side, Down: +Side, Left: -1, Right: +1}

// Slide makes a move that the board allows. The tile leaves its digit for the
// blank's digit, and the digit that says where the blank is changes by a step.
func (b Board) Slide(m Move) Board {
	from, to := b.BlankCell(), b.BlankCell()+step[m]
	t := Board(b.At(to))
	return b + Board(step[m])<<blankShift - t<<to.shift() + t<<from.shift()
}

// A Path is a string of move letters.
type Path []byte

// An Order lists the moves as an alphabet, to say which of two paths is first.
type Order [4]Move

// An Answer is a shortest path, or the fact that there is none.
type Answer struct {
	Solved bool
	Moves  Path
}

// A Solver answers a case. The moves are good until its next call.
type Solver func(Case) Answer
