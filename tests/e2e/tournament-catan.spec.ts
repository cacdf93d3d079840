import { audit } from './audit'
import { test } from './scenes/stage'
import { group, heat, openTournamentPage, podium, press, seatedAt } from './tournament-panel'
import { namesFor } from './tournament-screen'
import { expect } from './venue'

const NAMES = namesFor(14)

/** Amara wins twice and then comes last. The other tables go to whoever has won least. */
async function playRound(venue, wins) {
  const { id: tournamentId, heats, entrants, round } = await venue.view('tournament')
  for (const { id, seats } of heats.filter(({ status }) => status === 'ready')) {
    const names = seats.map(({ entrant }) => entrants[entrant].name)
    const others = names.filter((name) => name !== 'Amara')
    const isHers = names.includes('Amara') && round < 3
    const winner = isHers ? 'Amara' : others.toSorted((a, b) => wins[a] - wins[b])[0]
    wins[winner] += 1
    const scoreOf = (name) =>
      name === winner ? 10 : name === 'Amara' ? 2 : 9 - others.indexOf(name)
    const lines = names.map((name) => ({ players: [name], score: scoreOf(name) }))
    const sheet = { game: 'Catan', decidedBy: 'highest', lines }
    await venue.send('result.enter', { sheet, heat: { tournamentId, heat: id } })
  }
}

test('Catan for 14 needs only its title and Start, and the most wins make the final', async ({
  venue,
}) => {
  const panel = await openTournamentPage(venue)
  await panel.keyboard.press('n')
  await press(panel, 'Paste a list')
  await panel.keyboard.insertText(NAMES.join('\n'))
  await panel.keyboard.press('Control+Enter')
  await panel.getByLabel('Game', { exact: true }).selectOption('Another game')
  await panel.getByLabel('The game’s title').fill('settlers of catan')
  await panel.keyboard.press('Enter')
  await expect(group(panel, 'How it is won')).toContainText('The best 4 after 3 rounds, by wins')
  await panel.getByRole('button', { name: /^Start/ }).click()

  const wins = Object.fromEntries(NAMES.map((name) => [name, 0]))
  for (const round of [1, 2, 3]) {
    await expect(group(panel, 'At the tables').getByRole('article')).toHaveCount(4)
    await playRound(venue, wins)
    if (round < 3) await panel.getByRole('button', { name: `Draw round ${round + 1}` }).click()
  }
  await panel.keyboard.press('s')
  const standings = group(panel, 'Standings')
  await standings.getByRole('button', { name: /^Why\? Amara/ }).click()
  await expect(standings).toContainText(/Amara is ahead of .+ on wins: 2 to 1\./)
  await audit(panel, 'catan-standings')

  const { cut, id: tournamentId } = await venue.view('tournament')
  const sentOn = cut.ties.flatMap(({ among, places }) => among.slice(0, places))
  await venue.send('round.cut', { tournamentId, sentOn })
  await panel.keyboard.press('h')
  await expect(heat(panel, 'Final').locator('li bdi')).toHaveCount(4)
  const finalists = await seatedAt(heat(panel, 'Final'))
  expect(Math.max(...Object.values(wins))).toBe(wins.Amara)
  expect(finalists).toEqual(expect.arrayContaining(NAMES.filter((name) => wins[name] === 2)))
  await heat(panel, 'Final').getByRole('button', { name: 'Enter result' }).click()
  for (const [seat, name] of finalists.entries()) {
    await panel.getByLabel(`Score for ${name}`).fill(String(name === 'Amara' ? 10 : 4 + seat))
  }
  await panel.keyboard.press('Control+Enter')
  await expect(podium(panel).first()).toContainText('Amara')
})
