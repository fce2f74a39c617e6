package discord

import "fmt"

// InviteLink adds the bot to a server, or gives it its Permissions there again.
func InviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, int64(Permissions))
}
