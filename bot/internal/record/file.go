package record

import (
	"encoding/json"
	"regexp"

	"arbalest/persistence/id"
)

// fileFormat changes only when an older release could no longer read a file.
const fileFormat = 1

const (
	gameHunt   = "wumpus"
	gameBattle = "battle"
	gameDuel   = "duel"
)

// Match is a *Hunt, a *Battle or a *Duel.
type Match interface {
	// File is the readable record that Verify replays. It reveals the seed,
	// so it is only for a match that is closed.
	File() []byte
}

// header opens every file.
type header struct {
	Format   int      `json:"format"`
	Game     string   `json:"game"`
	Rules    int      `json:"rules"`
	ID       id.Match `json:"id"`
	Seed     string   `json:"seed"`
	SeedHash string   `json:"seed_hash"`
}

func (o Origin) header(game string, rules int) header {
	return header{Format: fileFormat, Game: game, Rules: rules, ID: o.ID, Seed: o.Seed.Reveal(), SeedHash: o.Seed.Hash()}
}

// The line breaks inside anything that is nested two deep.
var (
	deepComma = regexp.MustCompile(`,\n {6,}`)
	deepBreak = regexp.MustCompile(`\n {6,}|\n {4}([\]}])`)
)

// encode gives each move one line, so that a file reads as a log.
func encode[File huntFile | battleFile | duelFile](file File) []byte {
	text, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		panic(err) // a file holds only numbers and strings
	}
	text = deepComma.ReplaceAll(text, []byte(", "))
	text = deepBreak.ReplaceAll(text, []byte("$1"))
	return append(text, '\n')
}
