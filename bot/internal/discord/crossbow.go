package discord

func (b *Bot) crossbowFeature() feature { return feature{} }
