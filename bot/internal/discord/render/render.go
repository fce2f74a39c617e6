// Package render turns views into Discord messages. The text of each is enough
// to play by; embeds and pictures are added where the bot may use them.
package render

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"arbalest/bot/internal/art"
	"arbalest/bot/internal/config"
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
)

// Renderer makes messages for one channel.
type Renderer struct {
	*text.Printer
	Settings    host.Settings
	SpinPicture config.Picture
	Site        Site
	Embeds      bool // the bot may embed links there
	Files       bool // and attach files
	Blind       bool // it cannot view the channel, so it can only answer interactions
}

const (
	neutral = 0x5865f2
	won     = 0x2ea043
	lost    = 0x8b949e
	gold    = 0xf0b429
	danger  = 0xda3633
	sea     = 0x1f8fd6
)

// card is a message before it is fitted to what the bot may send.
type card struct {
	author  string // plain text, as are title and footer
	title   string
	lines   []string
	fields  []field
	footer  string
	colour  int
	picture func() art.Picture // not drawn unless it can be sent
	alt     string
	file    *rest.File
	rows    []row
}

type field struct {
	name  string
	lines []string
	wide  bool // never beside another
}

func (c *card) add(lines ...string) { c.lines = append(c.lines, lines...) }

func (r Renderer) message(c card) rest.Message {
	m := rest.Message{Rows: actionRows(c.rows)}
	var image *discordgo.MessageEmbedImage
	if r.Files && c.picture != nil {
		picture := c.picture()
		m.Files = append(m.Files, rest.File{Name: picture.Name, ContentType: picture.ContentType, Alt: c.alt, Parts: picture.Parts})
		image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
	}
	if r.Files && c.file != nil {
		m.Files = append(m.Files, *c.file)
	}
	if r.Embeds {
		m.Embeds = []*discordgo.MessageEmbed{c.embed(image)}
	} else {
		m.Content = c.plain()
	}
	return m
}

func (c card) embed(image *discordgo.MessageEmbedImage) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{Title: c.title, Description: strings.Join(c.lines, "\n"), Color: c.colour, Image: image}
	if c.author != "" {
		embed.Author = &discordgo.MessageEmbedAuthor{Name: oneLine(c.author)}
	}
	if c.footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: c.footer}
	}
	for _, f := range c.fields {
		embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: f.name, Value: strings.Join(f.lines, "\n"), Inline: !f.wide})
	}
	return embed
}

func (c card) plain() string {
	lines := slices.Concat(unlessEmpty("", escape(c.author), ""), unlessEmpty("**", c.title, "**"), c.lines)
	for _, f := range c.fields {
		lines = append(append(lines, bold(f.name)), f.lines...)
	}
	return clip(strings.Join(append(lines, unlessEmpty("-# ", c.footer, "")...), "\n"), maxContent)
}

func unlessEmpty(before, text, after string) []string {
	if text == "" {
		return nil
	}
	return []string{before + text + after}
}

const maxContent = 2000

// Note is a message of one sentence from the catalogue.
func (r Renderer) Note(id string, fields ...string) rest.Message {
	return rest.Message{Content: r.Say(id, fields...)}
}

// prefaced puts a sentence above a message.
func prefaced(sentence string, m rest.Message) rest.Message {
	m.Content = clip(strings.TrimSpace(sentence+"\n"+m.Content), maxContent)
	return m
}
