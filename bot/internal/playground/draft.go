package playground

import (
	"encoding/json"
	"strings"
)

const commandMessageType = 20

// draft is the body of any request that makes or edits a message.
type draft struct {
	Content         optional[string]  `json:"content"`
	Embeds          optional[[]Embed] `json:"embeds"`
	Rows            optional[[]Row]   `json:"components"`
	Attachments     []attachmentEntry `json:"attachments"`
	AllowedMentions *allowedMentions  `json:"allowed_mentions"`
	Flags           int               `json:"flags"`

	uploads []upload
}

// readDraft decodes and checks a draft. Without allowed_mentions it pings the given kinds.
func readDraft(body json.RawMessage, uploads []upload, pinged ...mentionKind) (draft, *Refusal) {
	d, refusal := decodeBody[draft](body)
	if refusal != nil {
		return d, refusal
	}
	d.uploads = uploads
	if d.AllowedMentions == nil {
		d.AllowedMentions = &allowedMentions{Parse: pinged}
	}
	f := newForm()
	d.check(f)
	return d, f.refusal()
}

func (s *Server) newMessage(c *channel, author *account) Message {
	return Message{
		ID: s.newID(), ChannelID: c.id, Author: author.User, Timestamp: s.options.Now().UTC(),
		Embeds: []Embed{}, Rows: []Row{}, Attachments: []Attachment{}, Mentions: noMentions(),
	}
}

// newAnswer starts a message under an interaction's token. Its flags are fixed here for good.
func (s *Server) newAnswer(in *interaction, flags int) Message {
	m := s.newMessage(in.channel, s.world.bot)
	m.Flags, m.token = flags, in.token
	m.Origin = &Origin{ID: in.id, Type: in.kind, User: in.user.User, Command: in.command, Owners: installationOwners(in.channel)}
	if in.kind == commandInteraction {
		m.Type = commandMessageType
	}
	return m
}

func (s *Server) edit(c *channel, m Message, d draft) (*Message, *Refusal) {
	if m.Loading() {
		m.Flags &^= flagLoading
	} else {
		m.Edits++
		m.EditedAt = new(s.options.Now().UTC())
	}
	return s.post(c, m, d)
}

// post lays d over m and stores the result, unless it is refused.
func (s *Server) post(c *channel, m Message, d draft) (*Message, *Refusal) {
	var refusal *Refusal
	if m.Attachments, refusal = s.attach(m, d); refusal != nil {
		return nil, refusal
	}
	if d.Embeds.sent {
		if m.Embeds, refusal = linkAttachments(d.Embeds.value, m.Attachments); refusal != nil {
			return nil, refusal
		}
	}
	if d.Rows.sent {
		m.Rows = list(d.Rows.value)
	}
	if d.Content.sent {
		m.Content = strings.TrimSpace(d.Content.value)
		m.Mentions = s.world.mentions(c, m.Content, *d.AllowedMentions)
	}
	if len(m.Content)+len(m.Embeds)+len(m.Rows)+len(m.Attachments) == 0 {
		return nil, emptyMessage
	}
	s.store(c, &m)
	return &m, nil
}

func (s *Server) store(c *channel, m *Message) {
	if c.archived && m.Edits == 0 && !m.Ephemeral() {
		c.archived = false
		s.announce(c, "UPDATE")
	}
	c.history.put(m)
}
