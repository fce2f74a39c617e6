package playground

import (
	"slices"
	"strings"
)

// Text renders the message for a test to match, with markdown and mentions as
// the bot wrote them. Parts that the message lacks take no line.
//
//	content
//	embed author
//	# embed title
//	embed description
//	field name: field value
//	-# embed footer
//	file: reels.png (alt text)
//	[🎰 Spin] [Double (disabled)] [Watch -> https://example.com]
//	<placeholder: first option | second option (selected)>
func (m Message) Text() string {
	if m.Loading() {
		return "(thinking)"
	}
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		lines = append(lines, e.Author.Name, wrap("# ", e.Title, ""), e.Description)
		for _, field := range e.Fields {
			lines = append(lines, field.Name+": "+field.Value)
		}
		lines = append(lines, wrap("-# ", e.Footer.Text, ""))
	}
	for _, a := range m.Attachments {
		lines = append(lines, "file: "+a.Filename+wrap(" (", a.Description, ")"))
	}
	for _, row := range m.Rows {
		lines = append(lines, joinEach(row.Components, Component.text, " "))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func (c Component) text() string {
	var state string
	if c.Disabled {
		state = " (disabled)"
	}
	if c.Type == selectComponent {
		return "<" + wrap("", c.Placeholder, ": ") + joinEach(c.Options, SelectOption.text, " | ") + state + ">"
	}
	return "[" + caption(c.Emoji, c.Label) + wrap(" -> ", c.URL, "") + state + "]"
}

func (o SelectOption) text() string {
	if o.Default {
		return caption(o.Emoji, o.Label) + " (selected)"
	}
	return caption(o.Emoji, o.Label)
}

func caption(emoji *Emoji, label string) string {
	if emoji == nil {
		return label
	}
	return emoji.Name + wrap(" ", label, "")
}

// wrap surrounds text, unless there is none.
func wrap(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

func joinEach[T any](items []T, text func(T) string, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}
