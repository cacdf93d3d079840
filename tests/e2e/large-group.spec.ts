import { audit } from './audit'
import { inspect, LONG, SIZES } from './inspect'
import { bigScreen, controls, expect, step, test, typeLines } from './venue'

const FIRST_NAMES = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jun Kemi Luis Mira Noor'.split(' ')
const THIRTY = [
  ...FIRST_NAMES.flatMap((name) => [`${name} Okafor`, `${name} Lindqvist`]),
  LONG,
  '李小龙',
]

test('fourteen are typed in, split into teams, play, and get new team-mates', async ({ venue }) => {
  const panel = await venue.openPanel()
  await panel.setViewportSize(SIZES[1])
  await typeLines(panel, FIRST_NAMES)
  await panel.getByRole('radio', { name: 'Secret Friend' }).check()
  await audit(panel, 'groups-tonight')
  await panel.getByRole('button', { name: 'Split the group' }).click()

  const dialog = panel.getByRole('dialog', { name: 'Secret Friend for 14 people' })
  const team = (name) => dialog.getByRole('region', { name }).getByRole('listitem')
  await expect(dialog.getByRole('status')).toHaveText('A Keeper and 3 teams of 4 or 5')
  await panel.keyboard.press('m')
  await expect(dialog.getByRole('status')).toHaveText('A Keeper and 4 teams of 3 or 4')
  const mover = await team('Team Owl').first().innerText()
  await team('Team Owl').first().getByRole('button').click()
  await audit(panel, 'groups-dialog')
  await dialog.getByRole('region', { name: 'Team Hippo' }).getByText('Move here').click()
  await panel.keyboard.press('Control+Enter')

  const card = (name) => bigScreen(panel).getByRole('article', { name })
  await expect(card('Team Hippo')).toContainText(mover.trim())
  await audit(panel, 'groups-teams')
  await inspect(panel, 'groups-14', { panel: true, sizes: [SIZES[1]] })
  await step(panel)
  await expect(card('Team Hippo')).toBeHidden()
  await panel.keyboard.press('m')
  await inspect(panel, 'groups-menu', { panel: true, sizes: [SIZES[1]] })
  await panel.keyboard.press('w')
  await controls(panel).getByLabel('Latecomer’s name').fill('Oz')
  await panel.keyboard.press('Enter')
  await expect(bigScreen(panel)).toContainText('Oz')
  await step(panel)

  await venue.play({ type: 'end-match' })
  await inspect(panel, 'groups-after', { panel: true, sizes: [SIZES[1]] })
  await controls(panel).getByRole('button', { name: 'Again in new teams' }).click()
  await panel.getByRole('button', { name: 'Separate tables' }).click()
  await expect(panel.getByRole('dialog').getByRole('status')).toHaveText('15 players: 5, 5 and 5')
  await audit(panel, 'groups-tables')
  await panel.getByRole('button', { name: 'Seat the tables' }).click()
  await expect(panel.getByRole('article', { name: 'Table 3' })).toBeVisible()
})

test('thirty people find their teams on one page of the big screen', async ({ venue }) => {
  const screen = await venue.openScreen()
  for (const game of ['luncheon', 'codemaster']) {
    const lineup = await venue.send('groups.draw', { game, players: THIRTY })
    await venue.send('groups.start', { game, lineup })
    await expect(bigScreen(screen)).toContainText(new RegExp(game, 'i'))
    await inspect(screen, `groups-30-${game}`, { sizes: SIZES.slice(2) })
    const text = await bigScreen(screen).innerText()
    expect(
      THIRTY.filter((name) => !text.includes(name)),
      game,
    ).toEqual([])
  }
})

test('Codemaster’s guessers share a seat, so its sides are not drawn again', async ({ venue }) => {
  const game = 'codemaster'
  const lineup = await venue.send('groups.draw', { game, players: FIRST_NAMES })
  await venue.send('groups.start', { game, lineup })
  const panel = await venue.openPanel()
  await step(panel)
  await expect(controls(panel)).toContainText('are the Codemasters')
  await expect(controls(panel)).not.toContainText(/Draw again|move them across/)
  await audit(panel, 'groups-codemaster')
  await step(panel)
  await expect(controls(panel)).toContainText('choose the Spy')
})

test('a deck of real people, chosen beside the teams, brings its gentler wording', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: [] })
  await venue.send('card.save', { deckId, name: 'Quentina', facts: [] })
  await venue.send('session.check-in-all', { names: FIRST_NAMES })
  await venue.send('order.add', { step: { kind: 'game', game: 'bachelor' } })
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Start: Bachelor' }).click()
  await panel.getByRole('dialog').getByLabel('Deck in play').selectOption(deckId)
  await panel.getByRole('button', { name: 'Start with these teams' }).click()
  await expect(panel.getByRole('button', { name: 'On with the game' })).toBeVisible()
  await step(panel)
  await expect(bigScreen(panel)).toContainText('you are the Newcomer')
})
