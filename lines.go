package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// Bytes to numbered lines.

const (
	bufferSize = 64 << 10
	maxLineMiB = 16
)

// A lineScanner reads lines that end in LF, CRLF or CR.
type lineScanner struct {
	scanner *bufio.Scanner
	number  int
	ahead   []byte // what has already arrived after this line
}

func newLineScanner(in io.Reader) *lineScanner {
	l := &lineScanner{scanner: bufio.NewScanner(&plainText{in: in})}
	l.scanner.Buffer(make([]byte, bufferSize), maxLineMiB<<20+len("\n"))
	l.scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		size, line, err := bufio.ScanLines(data, atEOF)
		l.ahead = data[size:]
		return size, line, err
	})
	return l
}

// next returns a line that is good until the next call, or io.EOF.
func (l *lineScanner) next() ([]byte, error) {
	more := l.scanner.Scan()
	switch err := l.scanner.Err(); {
	case err == bufio.ErrTooLong:
		return nil, faultAt(l.number+1, "longer than the limit of %d MiB", maxLineMiB)
	case err != nil:
		return nil, err
	case !more:
		return nil, io.EOF
	}
	l.number++
	return bytes.TrimPrefix(l.scanner.Bytes(), []byte("\ufeff")), nil
}

func faultAt(line int, format string, args ...interface{}) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

// plainText turns every line end into LF, and drops NUL, Ctrl-Z and the two
// bytes of a UTF-16 byte-order mark. That leaves ASCII saved as UTF-16 plain.
type plainText struct {
	in   io.Reader
	last byte
}

func (t *plainText) Read(p []byte) (int, error) {
	for total := 0; total <= maxLineMiB<<20; {
		n, err := t.in.Read(p)
		if kept := t.clean(p[:n]); kept > 0 || err != nil {
			return kept, err
		}
		total += n
	}
	return 0, bufio.ErrTooLong
}

// clean works in place, and returns the number of bytes kept.
func (t *plainText) clean(p []byte) int {
	if t.last != '\r' && !holdsAny(p, noise+"\r") {
		return len(p)
	}
	kept, last := 0, t.last
	for _, c := range p {
		if isNoise[c] {
			continue
		}
		p[kept] = c
		if c == '\r' {
			p[kept] = '\n'
		}
		if last != '\r' || c != '\n' {
			kept++
		}
		last = c
	}
	t.last = last
	return kept
}

const noise = "\x00\x1a\xfe\xff"

var isNoise = byteSet(noise)

// holdsAny is many times faster on a long text than bytes.ContainsAny.
func holdsAny(text []byte, set string) bool {
	for _, c := range []byte(set) {
		if bytes.IndexByte(text, c) >= 0 {
			return true
		}
	}
	return false
}
