# Plain sentences about duels, shared by chat and pages. No markup until the next comment.

duel.computer.easy: Computer (easy)
duel.computer.normal: Computer (normal)
duel.computer.hard: Computer (hard)
duel.title: "{{.First}} against {{.Second}}"
duel.rules.salvo: "Salvo rules: ten shots each, landing together."
duel.rules.classic: "Classic rules: one shot at a time, and a hit shoots again."
duel.stake: "Stake: {{.Stake}} each."
duel.rated: "Rated."
duel.unrated: "Not rated: these two have had today's rated duels."
duel.challenge: "{{.Second}} challenges {{.First}} to a duel."
duel.awaits.placement: "Waiting for {{.Name}} to place a fleet."
duel.awaits.firing: "Waiting for {{.Name}} to fire."
duel.awaits_both.placement: "Waiting for {{.First}} and {{.Second}} to place their fleets."
duel.awaits_both.firing: "Waiting for {{.First}} and {{.Second}} to fire."
duel.won.finished: "{{.Winner}} sinks the last ship and wins."
duel.won.quit: "{{.Loser}} surrenders, and {{.Winner}} wins."
duel.won.idle: "{{.Loser}} ran out of time, and {{.Winner}} wins."
duel.drawn.finished: "Both fleets sink together: a draw."
duel.drawn.idle: "Both sides ran out of time: a draw."
duel.called_off.declined: "{{.First}} declined the challenge."
duel.called_off.withdrawn: "{{.Second}} withdrew the challenge."
duel.called_off.idle: "{{.First}} did not answer the challenge in time."
duel.called_off.stopped: "An admin called the duel off."
duel.called_off.orphaned: "The duel was called off because its channel was deleted."
duel.shots: "{{.Name}} fired. {{.Outcome}}"
duel.hits:
  one: "Hit: {{.Cells}}."
  other: "Hits: {{.Cells}}."
duel.misses:
  one: "Miss: {{.Cells}}."
  other: "Misses: {{.Cells}}."
duel.sunk: "Sunk: {{.Ships}}."
duel.afloat:
  one: "{{.Count}} ship afloat, of length {{.Lengths}}."
  other: "{{.Count}} ships afloat, of lengths {{.Lengths}}."
duel.none_afloat: "No ship afloat."
duel.paid: "{{.Name}} takes the stakes: {{.Paid}} {{.Currency}}."
duel.returned: "Both stakes are returned."
duel.rating: "{{.Name}}'s rating: {{.Before}} → {{.After}}."
duel.sea: "{{.Name}}: {{.Afloat}}"
duel.alt: "Two seas, with columns A to J and rows 1 to 10. On the left, {{.Left}} On the right, {{.Right}}"

# Messages in Discord's markup.

duel.heading.challenge: "⚔️ A challenge"
duel.heading.placement: "⚓ Place your fleets"
duel.heading.salvo: "Salvo {{.Turn}}"
duel.heading.classic: "Shot {{.Turn}}"
duel.heading.over: The duel is over
duel.heading.called_off: No duel
duel.deadline: "⏳ Time runs out {{.Until}}."
duel.opens: "{{.Name}} will fire first."
duel.legend: "-# `.` unknown, `o` miss, `x` hit, `#` sunk, `~` water by a wreck"
duel.offer_surrender: "Surrender this duel? It counts as a loss, and any stake goes to the winner."

helm.heading.placing: Your fleet
helm.heading.aiming: Take aim
helm.heading.waiting: Your side of the duel
helm.proposal: "Sail with this fleet, or shuffle. To place ships by hand, change this line and send it:"
helm.command: "`/battle place ships:{{.Fleet}}`"
helm.fleet: "-# Your ships: `{{.Fleet}}`"
helm.choose:
  one: "Choose {{.Count}} cell, or let Fill choose it."
  other: "Choose {{.Count}} cells, or let Fill choose the rest."
helm.chosen: "🎯 Chosen, {{.Chosen}} of {{.Shots}}: **{{.Cells}}**"
helm.pick: "Your shot. Pick a cell, and it is fired at once."
helm.salvo: "🎯 Your salvo is ready, and secret until it lands: **{{.Cells}}**"
helm.quarter: "{{.Corner}} {{.From}} to {{.To}}"
helm.legend: "-# `S` your ship, `+` your aim"
helm.alt: "{{.Seas}} Your ships: {{.Fleet}}."

button.duel: Duel the computer
button.accept: Accept
button.accept_stake: "Accept and stake {{.Stake}}"
button.decline: Decline
button.withdraw: Withdraw
button.random_fleet: Random fleet
button.choose_fleet: Choose my fleet
button.shuffle: Shuffle
button.sail: Sail
button.take_aim: Take aim
button.fire: Fire
button.fill: Fill
button.clear: Clear
button.refresh: Refresh
button.surrender: Surrender
button.rematch: Rematch
button.rematch_stake: "Rematch for {{.Stake}}"
