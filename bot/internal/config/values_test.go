package config

import (
	"testing"

	"arbalest/games/slots"
)

func TestEveryAllowedRateIsReadExactly(t *testing.T) {
	spellings := map[string]slots.Rate{".2": 20, "0,2": 20, "0.2300": 23}
	for rate := slots.MinRate; rate <= slots.MaxRate; rate++ {
		spellings[rate.String()] = rate
	}
	for text, want := range spellings {
		if got, err := ParseRate(text); got != want || err != nil {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestABadValueGetsItsCauseAndCure(t *testing.T) {
	for line, want := range map[string]string{
		"slots.rate: 0.24":                      "is 0.24, but it would mint credits: at 0.24 the machine already pays back 102.4%",
		"slots.rate: 22":                        "would mint credits",
		"slots.rate: 0.225":                     "only two decimals",
		"slots.rate: 0.230000000000000001":      "only two decimals",
		"slots.rate: 0":                         "would never pay; choose from 0.01 to 0.23",
		"slots.rate: -0.1":                      "must be a decimal number",
		"slots.rate: .nan":                      "must be a decimal number",
		"slots.max_bet: 0":                      "a whole number from 1 to 1000000000000",
		"slots.max_bet: 1.000":                  "digits alone",
		"slots.max_bet: 1,000":                  "digits alone",
		"slots.max_bet: 1000000000001":          "a whole number from 1",
		"slots.max_bet: 99999999999999999999":   "a whole number from 1",
		"slots.picture: false":                  "animated, still or none",
		"economy.daily_credits: -1":             "a whole number from 0",
		"economy.starting_credits: 2.5":         "a whole number from 0",
		"wumpus.wake_percent: 0.75":             "from 0 to 100",
		"wumpus.wake_percent: 101":              "from 0 to 100",
		"web.max_viewers: 0":                    "a whole number from 1",
		"web.listen: 8080":                      "write 127.0.0.1:8080",
		"web.listen: localhost:65536":           "a port up to 65535",
		"web.listen: http://localhost:80":       "a host and a port",
		"web.public_url: games.test":            "start it with https://",
		"web.public_url: https://games.test/?a": "remove the ?",
		"discord.api_url: ftp://proxy.test":     "start it with https://",
		"discord.api_url: http://a:b@c.test":    "remove the part before the @",
		"discord.token: Bot":                    "copy it again",
		"discord.token: your token here":        "copy it again",
		"database.url: mysql://db.test/bot":     "must be a file's path",
		"database.url: host=db.test dbname=bot": "or a URL such as postgres://",
		"database.url: file:bot.db":             "or a URL such as postgres://",
		"database.url: ':memory:'":              "would lose every balance",
		"database.url: ~/bot.db":                "write the path in full",
	} {
		t.Run(line, func(t *testing.T) {
			_, err := load(t, "\n"+line)
			wantError(t, err, "bot.yaml:2: ", want)
		})
	}
}
