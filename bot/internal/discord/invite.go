package discord

import "fmt"

// Permissions is what the invite link asks for. The README explains each.
const Permissions = 279180332032

// InviteLink adds the bot to a server, or gives it its Permissions there again.
func InviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, int64(Permissions))
}
