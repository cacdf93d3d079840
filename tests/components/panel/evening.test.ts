import { goTo } from '../../pages'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'

test('set-up refuses an empty name, a repeated name and too few players', async ({ venue }) => {
  const panel = await venue.openPanel()
  await typeLines(panel, ['  '])
  await expect(panel.getByRole('alert')).toHaveText('A player’s name cannot be empty.')
  await typeLines(panel, ['Amara', ' AMARA'])
  await expect(panel.getByRole('alert')).toContainText('AMARA is at the table twice')
  await panel.getByLabel('Player’s name').clear()
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('alert')).toHaveText(
    'Call Me needs 2 to 8 players; this table has 1.',
  )
  await goTo(panel, 'People')
  await expect(panel.getByRole('main')).toContainText('Nobody yet')
})

test('above four players set-up picks three rounds, and six Game Names take no mouse', async ({
  venue,
}) => {
  const players = [
    '<img src=x onerror=alert(1)>',
    'Zoë 👩‍👩‍👧',
    '李小龙',
    "O'Neil; DROP",
    '{{ 1 + 1 }}',
    '=1+1',
  ]
  const panel = await venue.openPanel()
  await typeLines(panel, players)
  await expect(panel.getByRole('spinbutton', { name: 'Number of rounds' })).toHaveValue('3')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('combobox', { name: 'Category' })).toBeFocused()
  await panel.getByRole('combobox', { name: 'Words' }).selectOption('one word')
  await typeLines(panel, ['Our street'])
  await expect(bigScreen(panel)).toContainText('Our street')
  await typeLines(panel, ['Oak', 'Elm', 'Old Yew', 'Ash', 'Fir', 'oak'])
  await expect(controls(panel)).toContainText('2 words, not 1')
  await expect(panel.getByRole('alert')).toContainText('needs a Game Name that nobody else has')
  await typeLines(panel, ['wood'])
  await expect(bigScreen(panel)).toContainText('“Call me Old Yew”')
  for (const name of players) await expect(bigScreen(panel)).toContainText(name)
})

test('a round with real cards warns of counts that cannot add up, and scores like any other', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.start({ scenario: { kind: 'rounds', rounds: 1 }, scoring: 'B' })
  await panel.getByRole('checkbox', { name: 'Real cards' }).check()
  await expect(panel.getByRole('textbox', { name: 'Ben’s Game Name' })).toBeFocused()
  await panel.keyboard.press('Control+Enter')
  await expect(controls(panel)).toContainText('Hide the names')
  await step(panel)
  await expect(bigScreen(panel)).toContainText('Start with Ben')
  await panel.keyboard.type('20\n0\n7\n0\n')
  await panel.keyboard.press('Escape')
  await panel.keyboard.press('p')
  await expect(controls(panel)).toContainText('Who is leaving?')
  await panel.reload()
  await expect(panel.getByRole('textbox', { name: 'Dita’s cards' })).toBeFocused()
  await typeLines(panel, ['0', '0', '28', '1'])
  await expect(controls(panel)).toContainText('These make 55: 1 too few')
  await expect(controls(panel)).toContainText('Keys are spent in pairs')
  await panel.getByRole('textbox', { name: 'Chen’s cards' }).fill('8')
  await panel.getByRole('button', { name: 'Score it anyway' }).click()
  await expect(bigScreen(panel).locator('td.total')).toHaveText(['15', '10', '0', '−5'])
})

test('players join and sit out between rounds, and the best dealer is voted on', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const decks = [['cube'], ['safe', 'safe', 'safe', 'safe']]
  await venue.startRound([], {
    decks,
    scenario: { kind: 'rounds', rounds: 2 },
    bestDealerBonus: true,
  })
  await venue.play({ type: 'deal' }, { type: 'end-round' })
  await expect(controls(panel)).toContainText('Round 1 is scored')
  await panel.keyboard.press('p')
  await controls(panel)
    .getByRole('group', { name: 'Dita' })
    .getByRole('button', { name: 'Sit out' })
    .click()
  await panel.keyboard.type('Eli\n')
  await expect(bigScreen(panel).getByRole('row', { name: 'Eli' })).toBeVisible()

  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 })
  await venue.deal(4)
  await expect(bigScreen(panel).getByRole('group')).toHaveText([/Amara/, /Ben/, /Chen/, /Eli/])
  await venue.play({ type: 'end-round' })
  await expect(controls(panel)).toContainText('Who does Amara think dealt best?')
  await panel.keyboard.type('010b')
  await expect(controls(panel)).toContainText('screen is blank')
  await panel.keyboard.press('b')
  await expect(controls(panel)).toContainText('Chen: no vote')
  await panel.keyboard.type('z10')
  await step(panel)
  await expect(bigScreen(panel).locator('td.total')).toHaveText(['31', '18', '16', '15', '0'])
})

test('a match that was set aside is resumed from Tonight, and a rename reaches it', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'octahedron'])
  await venue.deal()
  await panel.keyboard.press('m')
  await panel.keyboard.press('s')
  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await goTo(panel, 'People')
  await panel.getByRole('button', { name: 'Rename Ben' }).click()
  await typeLines(panel, ['Benedict'])
  await goTo(panel, 'Tonight')
  await panel
    .getByRole('listitem')
    .filter({ hasText: 'Benedict' })
    .getByRole('button', { name: 'Resume' })
    .click()
  await expect(bigScreen(panel).getByRole('group', { name: 'Benedict' })).toContainText('1 card')
})

test('ending a match early can be undone', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube'], { decks: [['cube'], ['safe', 'key']] })
  await venue.play(
    { type: 'deal' },
    { type: 'end-round' },
    { type: 'start-round', category: 'Trees', words: 1 },
  )
  await expect(bigScreen(panel)).toContainText('Trees')
  await panel.keyboard.press('m')
  await panel.keyboard.press('e')
  await expect(panel.getByRole('button', { name: 'End the match now' })).toBeEnabled()
  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(panel)).toContainText('Ben wins!')
  await panel.keyboard.press('z')
  await expect(bigScreen(panel)).toContainText('Round 2 of 4')
})

test('a paste that is far too long is refused, and the panel carries on', async ({ venue }) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'People')
  await panel.getByLabel('New player’s name').fill('x'.repeat(300_000))
  await panel.keyboard.press('Enter')
  await expect(panel.getByRole('alert')).toHaveText([/far too long/])
  await panel.getByLabel('New player’s name').fill(FOUR[0])
  await panel.keyboard.press('Enter')
  await expect(panel.getByRole('list', { name: 'Players' })).toContainText('Amara')
})

test('naming survives stray keys, the dice, a reload and an undo', async ({ venue }) => {
  const panel = await venue.openPanel()
  const category = panel.getByRole('combobox', { name: 'Category' })
  const words = panel.getByRole('combobox', { name: 'Words' })
  await venue.start({ decks: [['cube']] })
  await panel.getByRole('button', { name: 'Random category' }).click()
  await panel.keyboard.type('Melon\n')
  await words.selectOption('four words')
  await category.fill('Our street')
  await panel.reload()
  await expect(category).toHaveValue('Our street')
  await expect(words).toHaveValue('4')
  await expect(panel.getByRole('textbox', { name: 'Chen’s Game Name' })).toBeFocused()
  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(panel)).toContainText('Call me Melon')
  await panel.keyboard.press('z')
  await expect(category).toHaveValue('Our street')
  await panel.keyboard.press('y')
  await expect(bigScreen(panel)).toContainText('Call me Melon')

  await venue.play({ type: 'deal' }, { type: 'end-round' })
  await expect(bigScreen(panel).getByRole('table')).toBeVisible()
  await step(panel)
  const offered = await category.inputValue()
  await panel.keyboard.press('Space')
  await expect(category).toHaveValue(offered)
  await panel.keyboard.press('Escape')
  await expect(category).toBeVisible()
  await panel.keyboard.press('Escape')
  await expect(category).toBeHidden()
  await expect(bigScreen(panel).getByRole('table')).toBeVisible()
})
