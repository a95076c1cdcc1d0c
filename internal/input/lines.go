package input

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

const (
	BufferSize = 64 << 10
	maxLine    = 16 << 20
	ctrlZ      = 0x1a

	ByteOrderMark = "\ufeff"
)

// Lines turns a file of boards or answers into numbered lines, which may end in
// LF, CRLF or CR. It drops NUL, Ctrl-Z and byte-order marks, so ASCII that was
// saved as UTF-16 reads as ASCII.
type Lines struct {
	Number int

	scanner    *bufio.Scanner
	seen, kept int // Of the coming line, split has seen and kept this many bytes.
	afterCR    bool
}

func NewLines(in io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(in)}
	l.scanner.Buffer(make([]byte, BufferSize), maxLine+len("\r\n"))
	l.scanner.Split(l.split)
	return l
}

// Next returns a line that is good until the next call, or io.EOF.
func (l *Lines) Next() ([]byte, error) {
	if l.scanner.Scan() {
		l.Number++
		return bytes.TrimPrefix(l.scanner.Bytes(), []byte(ByteOrderMark)), nil
	}
	switch err := l.scanner.Err(); err {
	case nil:
		return nil, io.EOF
	case bufio.ErrTooLong:
		return nil, fmt.Errorf("line %d: longer than the limit of %d MiB", l.Number+1, maxLine>>20)
	default:
		return nil, err
	}
}

var isSpecial = [256]bool{'\n': true, '\r': true, 0: true, ctrlZ: true, 0xfe: true, 0xff: true}

// split moves the bytes that it keeps to the front. It goes on where it left off,
// so a long line that arrives in small pieces is still looked at only once.
func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	kept := l.kept
	for i := l.seen; i < len(data); i++ {
		switch char := data[i]; {
		case !isSpecial[char]:
			data[kept] = char
			kept++
		case char == '\n' && l.afterCR && kept == 0:
			l.afterCR = false
		case char == '\n' || char == '\r':
			l.seen, l.kept, l.afterCR = 0, 0, char == '\r'
			return i + 1, data[:kept], nil
		}
	}
	if atEOF && kept > 0 && l.scanner.Err() == nil { // The last line may lack its line end.
		l.seen, l.kept = 0, 0
		return len(data), data[:kept], nil
	}
	l.seen, l.kept = len(data), kept
	return 0, nil, nil
}
