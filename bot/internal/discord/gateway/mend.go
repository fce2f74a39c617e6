package gateway

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// mend decodes again an interaction that discordgo left empty, as it does when the
// pressed message has a component that it does not know. The bot needs none of them.
func mend(event *discordgo.Event) {
	created, ok := event.Struct.(*discordgo.InteractionCreate)
	if !ok || created.Interaction != nil && created.ID != "" {
		return
	}
	var (
		fields  map[string]json.RawMessage
		message struct {
			ID    string `json:"id"`
			Flags int    `json:"flags"`
		}
	)
	if json.Unmarshal(event.RawData, &fields) != nil || json.Unmarshal(fields["message"], &message) != nil {
		return
	}
	fields["message"], _ = json.Marshal(message) // both were JSON a moment ago
	plain, _ := json.Marshal(fields)
	_ = json.Unmarshal(plain, created) // if it is still empty, the bot drops it
}
