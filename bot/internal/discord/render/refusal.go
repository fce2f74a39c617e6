package render

import (
	"arbalest/bot/internal/discord/rest"
	"arbalest/bot/internal/host"
	"arbalest/bot/internal/text"
	"arbalest/games/battle/duel"
)

const longestEcho = 40

// Refusal names the cause and what to do next. A stale control also gets the current ones.
func (r Renderer) Refusal(refusal *host.Refusal) rest.Message {
	var tunnels string
	if refusal.Room.Valid() {
		tunnels = r.Tunnels(refusal.Room)
	}
	sentence := r.Say("refusal."+string(refusal.Code),
		"Amount", r.Credits(refusal.Amount), "Limit", r.Credits(refusal.Limit),
		"Name", escape(refusal.Member.Name), "Text", escape(clip(refusal.Text, longestEcho)),
		"Room", text.Room(refusal.Room), "Tunnels", tunnels, "Until", relative(refusal.Until),
		"Got", r.Number(int64(refusal.Got)), "Want", r.Number(int64(refusal.Want)), "Fleet", duel.ExampleFleet)
	if refusal.Current == nil {
		return rest.Message{Content: sentence}
	}
	return prefaced(sentence, r.Match(refusal.Current))
}
