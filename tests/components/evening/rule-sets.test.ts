import { PRESETS } from '@shared/ranking/presets'
import { ruleFileText } from '@shared/ranking/rule-file'
import { group, openTournamentPage, press, started } from '../../e2e/tournament-panel'
import { expect, FOUR, test, typeLines } from '../venue'

const asFile = (text) => ({ name: 'club.json', buffer: Buffer.from(text) })
const rulesOf = async (venue) => (await venue.view('tournament')).setup.rules

async function settingUp(venue) {
  const panel = await openTournamentPage(venue)
  await panel.keyboard.press('n')
  await typeLines(panel, FOUR)
  await panel.getByLabel('Game', { exact: true }).selectOption('Another game')
  return panel
}

async function choose(panel, game) {
  await panel.getByLabel('The game’s title').fill(game)
  await panel.keyboard.press('Enter')
}

test('a preset is copied, changed and saved, and stays when the game changes', async ({
  venue,
}) => {
  const panel = await settingUp(venue)
  await choose(panel, 'Carcassonne')
  await expect(group(panel, 'How it is won')).toContainText(
    '0.5 for a draw), then score difference',
  )

  await press(panel, 'Change the rule set')
  await panel.getByLabel('Points for a heat').selectOption('places')
  await panel.getByLabel('Other points for one table size').selectOption('2')
  await panel.getByLabel('1st').last().fill('4')
  await panel.getByLabel('Points for a bye').fill('2')
  await press(panel, 'Remove Buchholz without the worst')
  await panel.getByLabel('Add a criterion').selectOption('Head-to-head')
  await press(panel, 'Move Head-to-head up')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()

  const rules = {
    ...PRESETS.carcassonne,
    name: 'Our Carcassonne',
    matchPoints: { kind: 'places', points: [5, 3, 2, 1], bySize: [{ size: 2, points: [4, 3] }] },
    bye: { ...PRESETS.carcassonne.bye, points: 2 },
    criteria: [{ kind: 'match-points' }, { kind: 'head-to-head' }, { kind: 'score-difference' }],
  }
  expect(await venue.view('ruleSets')).toEqual([{ id: expect.any(String), rules }])
  await choose(panel, 'Chess')
  await expect(panel.getByLabel('Most players')).toHaveValue('2')
  expect(await rulesOf(venue)).toEqual(rules)
})

test('a file is opened whole, and a bad one leaves what was typed', async ({ venue }) => {
  const panel = await settingUp(venue)
  await choose(panel, 'Azul')
  await press(panel, 'Change the rule set')
  const picker = panel.locator('input[type=file]')
  await panel.getByLabel('Score cap').fill('12')
  await picker.setInputFiles(asFile('{"format":"other"}'))
  await expect(panel.getByText('club.json is not a rule set')).toBeVisible()
  await expect(panel.getByLabel('Score cap')).toHaveValue('12')

  const rules = { ...PRESETS['card-game'], name: 'Club nights' }
  await picker.setInputFiles(asFile(ruleFileText(rules)))
  await expect(panel.getByRole('dialog')).toContainText('then opponents’ game rate')
  await press(panel, 'Use this once')
  await expect(panel.getByRole('dialog')).toBeHidden()
  expect([await rulesOf(venue), await venue.view('ruleSets')]).toEqual([rules, []])
})

test('a phone shows the deciding columns, and says why a neighbour is ahead', async ({
  venue,
  phones,
}) => {
  const format = { kind: 'swiss', tableSize: 4, rounds: 2, cut: null }
  const entrants = FOUR.map((name) => ({ players: [name] }))
  const phone = await phones.join('Ben')
  const tournamentId = await started(venue, entrants, {
    game: 'Catan',
    format,
    rules: PRESETS.catan,
  })
  const lines = FOUR.map((name, at) => ({ players: [name], score: 10 - 2 * at }))
  const sheet = { game: 'Catan', decidedBy: 'highest', lines }
  await venue.send('result.enter', { sheet, heat: { tournamentId, heat: 0 } })

  await phone.getByRole('button', { name: 'Standings' }).tap()
  await expect(phone.locator('main')).toContainText('Share of score')
  await phone.getByRole('button', { name: 'Ben (you)' }).tap()
  await expect(phone.locator('[aria-current] p')).toHaveText([
    'Amara is ahead of Ben on wins: 1 to 0.',
    'Ben is ahead of Chen on total score: 8 to 6. They are level on wins.',
  ])
})
