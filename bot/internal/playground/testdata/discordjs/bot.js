// A small bot on discord.js, which discordjs_test.go runs against the playground.

import { ActionRowBuilder, AttachmentBuilder, ButtonBuilder, ButtonStyle, Client, Events, GatewayIntentBits, SlashCommandBuilder } from "discord.js";

const [origin, token] = process.argv.slice(2);

// Each of these addresses would otherwise be one of Discord's.
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: `${origin}/api`, cdn: origin, mediaProxy: origin },
});

const command = new SlashCommandBuilder()
  .setName("greet")
  .setDescription("Greet a member")
  .addUserOption((option) => option.setName("member").setDescription("Whom").setRequired(true))
  .addStringOption((option) => option.setName("word").setDescription("With what").setAutocomplete(true));

function suggest(interaction) {
  const word = `${interaction.options.getFocused()}llo`;
  return interaction.respond([{ name: word, value: word }]);
}

function greet(interaction) {
  const { member, options, channel } = interaction;
  const word = options.getString("word");
  const button = new ButtonBuilder().setCustomId("who").setLabel("Who is here?").setStyle(ButtonStyle.Primary);
  return interaction.reply({
    content: `${member.displayName} says ${word} to ${options.getMember("member").displayName} in ${channel.name}`,
    files: [new AttachmentBuilder(Buffer.from(word), { name: "card.txt", description: "A card" })],
    components: [new ActionRowBuilder().addComponents(button)],
    withResponse: true,
  });
}

async function report(interaction) {
  await interaction.deferUpdate();
  const { guild, user } = interaction;
  const found = await guild.members.fetch({ user: [user.id] });
  const staff = guild.channels.cache.find(({ name }) => name === "staff");
  await interaction.editReply({
    content: `${found.first().user.username} is here; the bot can see staff: ${staff.viewable}`,
    components: [],
    attachments: [],
  });
}

client.once(Events.ClientReady, () => client.application.commands.set([command]));

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isAutocomplete()) return suggest(interaction);
  return interaction.isButton() ? report(interaction) : greet(interaction);
});

await client.login(token);
