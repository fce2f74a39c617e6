// Arbalest is a self-hosted Discord game host. Run it with --help for its commands.
package main

import (
	"os"

	"arbalest/bot"
)

func main() { os.Exit(bot.Main()) }
