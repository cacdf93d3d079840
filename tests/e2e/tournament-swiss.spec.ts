import { PRESETS } from '@shared/ranking/presets'
import { seriesForm } from '@shared/score-sheets/form'
import { audit } from './audit'
import { test } from './scenes/stage'
import { group, heat, openTournamentPage, press, started } from './tournament-panel'
import { expect } from './venue'

const NINE = 'Amara Ben Chen Dita Eli Femi Gus Hana Ivo'.split(' ')
const SETUP = {
  game: 'Netrunner',
  range: { min: 2, max: 2 },
  format: { kind: 'swiss', tableSize: 2, rounds: 3, cut: null },
  rules: PRESETS['card-game'],
}

/*
 * Ivo, Hana and Chen have the byes. Like Dita's walkover, each is won 2–0 against nobody.
 * Match rates: Amara 1; Ben, Dita, Gus and Ivo 2/3; Hana 4/9; the others the least, 1/3.
 * Game rates: Amara 6/8, Ben 5/8, Chen 3/7, Dita 5/7, Eli the least, Femi 11/27, Gus 4/7,
 * Hana 10/15, Ivo 4/6. So Dita's opponents, Amara and Ivo, have (1 + 2/3) / 2 and (6/8 + 4/6) / 2.
 * The columns are played, points, opponents' match rate, game rate and opponents' game rate.
 */
const BY_HAND = [
  '1 Amara 3 9 55.6% 75.0% 55.8%',
  '2 Dita 2 6 83.3% 71.4% 70.8%',
  '3 Ben 3 6 66.7% 62.5% 57.6%',
  '4 Ivo 2 6 50.0% 66.7% 57.1%',
  '5 Gus 3 6 44.4% 57.1% 46.2%',
  '6 Hana 1 4 33.3% 66.7% 40.7%',
  '7 Chen 2 3 66.7% 42.9% 61.9%',
  '8 Femi 3 2 48.1% 40.7% 54.2%',
  '9 Eli 3 1 66.7% 33.3% 57.6%',
]

/** Each is "Amara WLW Ben": the first one's games. It fails if those two were not drawn together. */
async function enter(venue, ...matches) {
  const { id: tournamentId, heats } = await venue.view('tournament')
  for (const [one, games, other] of matches.map((match) => match.split(' '))) {
    const isTheirs = ({ seats }) =>
      seats.every(({ entrant }) => [one, other].includes(NINE[entrant]))
    const { id } = heats.find((each) => each.status === 'ready' && isTheirs(each))
    const lines = [
      {
        players: [one],
        games: [...games].map((end) => ({ W: 'won', L: 'lost', D: 'drawn' })[end]),
      },
      {
        players: [other],
        games: [...games].map((end) => ({ W: 'lost', L: 'won', D: 'drawn' })[end]),
      },
    ]
    const sheet = { game: SETUP.game, decidedBy: 'places', form: seriesForm(3), lines }
    await venue.send('result.enter', { sheet, heat: { tournamentId, heat: id } })
  }
}

async function giveGameLoss(panel, title, name) {
  const dialog = panel.getByRole('dialog')
  await press(heat(panel, title), 'Ruling')
  await dialog.getByRole('button', { name }).click()
  for (const key of ['l', 'g']) await panel.keyboard.press(key)
  await expect(dialog).toContainText('One game of this series goes to their opponent.')
  await audit(panel, 'ruling')
  await panel.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
}

test('nine play a best-of-three Swiss with a game loss and a forfeit', async ({ venue }) => {
  await started(
    venue,
    NINE.map((name) => ({ players: [name] })),
    SETUP,
  )
  const panel = await openTournamentPage(venue)
  const dialog = panel.getByRole('dialog')

  await giveGameLoss(panel, 'Round 1, heat 3', 'Chen')
  await panel.keyboard.press('3')
  await expect(dialog).toContainText('Gus leads 1–0, with 1 game awarded')
  await press(dialog, 'Chen won game 1')
  await press(dialog, 'Gus won game 2')
  await expect(dialog).toContainText('Gus wins 2–1')
  await panel.keyboard.press('Control+Enter')

  await expect(dialog).toBeHidden()
  await press(heat(panel, 'Round 1, heat 4'), 'Forfeit or bye')
  await dialog.getByRole('button', { name: /^Forfeit: .?Hana/ }).click()
  await enter(venue, 'Amara WW Eli', 'Ben WLW Femi')
  await panel.getByRole('button', { name: 'Draw round 2' }).click()
  await expect(heat(panel, 'Round 2, heat 1')).toBeVisible()
  await enter(venue, 'Amara WLW Dita', 'Ben WW Gus', 'Ivo WW Chen', 'Eli WDL Femi')
  await panel.getByRole('button', { name: 'Draw round 3' }).click()
  await expect(heat(panel, 'Round 3, heat 1')).toBeVisible()
  await enter(venue, 'Amara WLW Ben', 'Dita WW Ivo', 'Gus WW Eli', 'Femi WDL Hana')

  await panel.keyboard.press('s')
  const rows = group(panel, 'Standings').locator('tbody tr')
  const inWords = async () =>
    (await rows.allInnerTexts()).map((row) => row.replace('Why?', '').trim().split(/\s+/).join(' '))
  await expect.poll(inWords).toEqual(BY_HAND)
})
