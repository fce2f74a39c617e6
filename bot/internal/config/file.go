package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	defaultPath  = "config.yaml"
	maxFileBytes = 64 << 10
)

func readFile(path string, known keys) ([]entry, error) {
	name := cmp.Or(path, defaultPath)
	raw, err := readStart(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path == "":
		return nil, nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file; check the path, or copy config.example.yaml there", name)
	case err != nil:
		return nil, fmt.Errorf("%s: it cannot be read (%w); name a file that this user may read", name, err)
	}
	text, _, err := transform.Bytes(decoderFor(raw), raw)
	if err != nil || len(raw) > maxFileBytes || bytes.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("%s: this is not a short text file; start from config.example.yaml and save it as UTF-8", name)
	}
	return readYAML(name, tidy(string(text)), known)
}

// readStart reads just enough to tell that a file is too long.
func readStart(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileBytes+1))
}

// decoderFor knows UTF-16 by its byte-order mark, or else by the zero half of its first letter.
func decoderFor(raw []byte) transform.Transformer {
	encoding := unicode.UTF8
	switch bytes.IndexByte(raw, 0) {
	case 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return unicode.BOMOverride(encoding.NewDecoder())
}

var (
	// Web pages indent with no-break spaces, and pasted text brings invisible marks.
	plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")
	spaceIndent  = regexp.MustCompile(`(?m)^( +)\w`)
	anyIndent    = regexp.MustCompile(`(?m)^[ \t]+`)
	lineEnd      = regexp.MustCompile(`(?m)[ \t]+$`)
)

// tidy mends spacing that YAML forbids and people cannot see. Line numbers stay as they were.
func tidy(text string) string {
	text = lineEnd.ReplaceAllString(plainSpacing.Replace(text), "")
	tab := "  "
	if match := spaceIndent.FindStringSubmatch(text); match != nil {
		tab = match[1] // so a line with a tab lines up with its neighbours
	}
	return anyIndent.ReplaceAllStringFunc(text, func(indent string) string { return strings.ReplaceAll(indent, "\t", tab) })
}
