package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

const (
	bufferSize = 64 << 10
	maxLine    = 16 << 20
	ctrlZ      = 0x1a
)

// A lineReader turns a file of boards or answers into numbered lines, which may
// end in LF, CRLF or CR.
type lineReader struct {
	in                   io.Reader
	err                  error // This ended the input.
	buffer, unread, line []byte
	afterCR              bool
	number               int
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: in, buffer: make([]byte, bufferSize)}
}

// next returns a line that is good until the next call, or io.EOF. It drops NUL,
// Ctrl-Z and byte-order marks, so ASCII that was saved as UTF-16 reads as ASCII.
func (l *lineReader) next() ([]byte, error) {
	line, unread, size := l.line[:0], l.unread, 0
	for {
		n := 0
		for n < len(unread) && !isSpecial[unread[n]] {
			n++
		}
		line, unread, size = append(line, unread[:n]...), unread[n:], size+n
		switch {
		case size > maxLine:
			return nil, fmt.Errorf("line %d: longer than the limit of %d MiB", l.number+1, maxLine>>20)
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
			l.number++
			return bytes.TrimPrefix(line, []byte("\ufeff")), nil
		default:
			unread, size = unread[1:], size+1
		}
	}
}

var isSpecial = [256]bool{'\n': true, '\r': true, 0: true, ctrlZ: true, 0xfe: true, 0xff: true}

// flushFirst empties the output buffer before each read. So someone who is
// typing sees every answer at once, while a file is still written in bulk.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
