package view

// Closings that come from the command line, while the bot is stopped.
const (
	Imported Closing = "imported" // it held a stake when balances were imported
	Restored Closing = "restored" // it was open in a restored backup; every stake is returned, however far it had gone
)
