package gateway

import (
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// After so many resumes in a row that Discord heard and did not grant, the session is given up.
const mostFailedResumes = 3

// bookmark is how far the bot has read in its session with Discord. The zero bookmark has no session.
type bookmark struct {
	Session   string `json:"session_id"`
	ResumeURL string `json:"resume_gateway_url"`
	sequence  int64
	detour    bool // ResumeURL could not be reached last time
	failures  int
}

func (b *bookmark) resumable() bool { return b.Session != "" }

func (b *bookmark) note(event *discordgo.Event) {
	if event.Type == "READY" {
		*b = bookmark{}
		_ = json.Unmarshal(event.RawData, b) // with no id, the next connection identifies
	}
	b.sequence = event.Sequence
}

func (b *bookmark) address(usual string) string {
	if b.ResumeURL == "" || b.detour {
		return usual
	}
	return b.ResumeURL
}

// resumeFrame is nil if there is nothing to resume.
func (b *bookmark) resumeFrame(token string) []byte {
	if !b.resumable() {
		return nil
	}
	type resume struct {
		Token    string `json:"token"`
		Session  string `json:"session_id"`
		Sequence int64  `json:"seq"`
	}
	data, _ := json.Marshal(resume{token, b.Session, b.sequence}) // neither can fail
	data, _ = json.Marshal(frame{Op: new(opResume), Data: data})
	return data
}

// after keeps the session if the way in which a connection ended allows a resume.
func (b *bookmark) after(reached bool, cause error) {
	switch {
	case errors.Is(cause, errNoSocket):
		b.detour = !b.detour
	case reached:
		b.detour, b.failures = false, 0
	default:
		b.failures++
	}
	if b.failures == mostFailedResumes || errors.Is(cause, errInvalidated) || websocket.IsCloseError(cause, closeBadSequence, closeTimedOut) {
		*b = bookmark{}
	}
}
