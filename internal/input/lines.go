package input

import (
	"bytes"
	"fmt"
	"io"
)

const (
	BufferSize = 64 << 10
	maxLine    = 16 << 20
	ctrlZ      = 0x1a
)

// Lines turns a file of boards or answers into numbered lines, which may
// end in LF, CRLF or CR.
type Lines struct {
	in                   io.Reader
	err                  error // This ended the input.
	buffer, unread, line []byte
	afterCR              bool
	Number               int
}

func NewLines(in io.Reader) *Lines {
	return &Lines{in: in, buffer: make([]byte, BufferSize)}
}

// Next returns a line that is good until the next call, or io.EOF. It drops NUL,
// Ctrl-Z and byte-order marks, so ASCII that was saved as UTF-16 reads as ASCII.
func (l *Lines) Next() ([]byte, error) {
	line, unread, size := l.line[:0], l.unread, 0
	for {
		n := 0
		for n < len(unread) && !isSpecial[unread[n]] {
			n++
		}
		line, unread, size = append(line, unread[:n]...), unread[n:], size+n
		switch {
		case size > maxLine:
			return nil, fmt.Errorf("line %d: longer than the limit of %d MiB", l.Number+1, maxLine>>20)
		case len(unread) == 0 && l.err == nil:
			n, l.err = l.in.Read(l.buffer)
			unread = l.buffer[:n]
		case len(unread) == 0 && l.err == io.EOF && len(line) > 0:
			unread = []byte("\n") // The last line may lack its line end.
		case len(unread) == 0:
			l.unread = nil
			return nil, l.err
		case unread[0] == '\n' && l.afterCR && len(line) == 0:
			unread, l.afterCR = unread[1:], false
		case unread[0] == '\n' || unread[0] == '\r':
			l.line, l.unread, l.afterCR = line, unread[1:], unread[0] == '\r'
			l.Number++
			return bytes.TrimPrefix(line, []byte("\ufeff")), nil
		default:
			unread, size = unread[1:], size+1
		}
	}
}

var isSpecial = [256]bool{'\n': true, '\r': true, 0: true, ctrlZ: true, 0xfe: true, 0xff: true}
