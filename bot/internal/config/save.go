package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arbalest/bot/internal/task/atomicfile"
)

const newFileText = "# Arbalest's settings. config.example.yaml lists the others. The token is the bot's password: show it to nobody.\n"

// SaveToken sets discord.token in a file, or in a new one, and makes the file private to its owner.
// Every other line stays as it is. The file is replaced whole or not at all.
func SaveToken(path string, token Token) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	raw, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		raw = []byte(newFileText)
	} else if err != nil {
		return err
	}
	// Only UTF-16 is decoded, so that a comment in an old encoding keeps its bytes.
	before, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return err
	}
	entries, err := parseText(path, before, new(Config).keys())
	if err != nil {
		return err
	}
	want := textsByKey(entries)
	want[tokenKey] = token.Reveal()
	// YAML has many layouts, so an edit counts only if reading it back shows that nothing else has changed.
	for _, after := range tokenEdits(before, strconv.Quote(token.Reveal())) {
		if got, err := parseText(path, after, new(Config).keys()); err == nil && maps.Equal(textsByKey(got), want) {
			return atomicfile.Write(path, []byte(after))
		}
	}
	return fmt.Errorf("%s is laid out in a way that only you can change safely; put the token in it as %s, or delete that key and try again", path, tokenKey)
}

func textsByKey(entries []entry) map[string]string {
	texts := map[string]string{}
	for _, e := range entries {
		texts[e.key.name] = e.text
	}
	return texts
}

var (
	// tokenValue ends at a comment, or where a value ends between braces.
	tokenValue = regexp.MustCompile(`\btoken["']?[ \t]*:((?:[ \t]*[^\s#,}])*)`)
	// discordHeading's group is the indentation of the section's first key, if it has one.
	discordHeading = regexp.MustCompile(`(?m)^["']?discord["']?[ \t]*:.*\n(?:[ \t]*(?:#.*)?\r?\n)*([ \t\x{a0}]*)`)
)

// tokenEdits lists the ways to give the token a value: in place of another, in its section, or in a new section.
func tokenEdits(text, value string) (edits []string) {
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	for _, at := range tokenValue.FindAllStringSubmatchIndex(text, -1) {
		if line := text[strings.LastIndex(text[:at[0]], "\n")+1 : at[0]]; !strings.Contains(line, "#") {
			edits = append(edits, text[:at[2]]+" "+value+text[at[3]:])
		}
	}
	if at := discordHeading.FindStringSubmatchIndex(text); at != nil {
		below := at[0] + strings.Index(text[at[0]:], "\n") + 1
		edits = append(edits, text[:below]+cmp.Or(text[at[2]:at[3]], "  ")+"token: "+value+newline+text[below:])
	}
	return append(edits, text+"discord:"+newline+"  token: "+value+newline)
}
