import { bigScreen, controls, expect, step, test } from '../venue'

const ANY_GAME_NAME = /Fig|Kiwi|Lime|Plum/

test('on a shared display a look-up shows one name, and a reminder shows all for a moment', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const everything = panel.locator('body')
  expect(panel.url()).not.toContain('token')
  await venue.startRound(['cube', 'cube', 'safe'])
  await venue.deal(2)
  await expect(controls(panel)).toContainText('must call Chen’s Game Name')
  await expect(everything).not.toContainText(ANY_GAME_NAME)

  await panel.keyboard.press('n')
  await panel.keyboard.down('3')
  await expect(controls(panel)).toContainText('Lime')
  await expect(everything).not.toContainText(/Fig|Kiwi|Plum/)
  await panel.keyboard.up('3')
  await expect(everything).not.toContainText(ANY_GAME_NAME)
  await panel.keyboard.press('Escape')
  await expect(controls(panel)).toContainText('Who called first?')

  await panel.keyboard.press('r')
  await expect(bigScreen(panel)).toContainText(/Kiwi.*Lime.*Plum.*Fig/)
  await expect(everything).not.toContainText(ANY_GAME_NAME)
})

test('a private panel shows the names to call, unless the referee plays or the projector goes', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'cube', 'safe'])
  await venue.deal(2)
  await expect(panel.getByRole('button', { name: 'Ben must call “Lime”' })).toBeVisible()
  await expect(screen.locator('body')).not.toContainText(ANY_GAME_NAME)
  await panel.keyboard.press('a')
  await expect(controls(panel)).not.toContainText(ANY_GAME_NAME)
  await panel.keyboard.press('a')
  await expect(controls(panel)).toContainText('Lime')
  await screen.close()
  await expect(controls(panel)).toContainText('on this display')
  await expect(controls(panel)).not.toContainText(ANY_GAME_NAME)
})

test('a held-back challenge looks and sounds like any other card until it is called', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.set({ holdBackCall: true })
  const afterTwoCards = async (second) => {
    await venue.startRound(['cube', second, 'safe'])
    await venue.deal(2)
    await expect(bigScreen(panel)).toContainText('1 card left')
    return {
      text: (await panel.locator('body').innerText()).replace(`an ${second}`, `a cube`),
      marked: await panel.locator('.lit, .primary, :disabled').count(),
      tones: panel.heard(),
    }
  }
  const unmatched = await afterTwoCards('octahedron')
  expect(unmatched.tones).toHaveLength(2)
  expect(await afterTwoCards('cube')).toEqual(unmatched)

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Challenge!')
  expect(panel.heard()).not.toEqual([])
  await venue.set({ muted: true })
  await venue.play({ type: 'penalty', offender: 0 })
  await expect(controls(panel)).toContainText('Amara is fined')
  await expect(bigScreen(panel)).toContainText('Challenge!')
  await panel.keyboard.press('2')
  await expect(bigScreen(panel)).toContainText('Ben wins')
  expect(panel.heard()).toEqual([])
})

test('with a projector, a held-back challenge still shows on the private panel', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await venue.set({ holdBackCall: true })
  await venue.startRound(['cube', 'cube', 'safe'])
  await venue.deal(2)
  await expect(controls(panel)).toContainText('Who called first?')
  await expect(bigScreen(screen)).toContainText('Next card: Dita')
  await expect(bigScreen(screen)).not.toContainText('Challenge')
})

test('the log does not name a held-back challenge when somebody is fined', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.set({ holdBackCall: true })
  await venue.startRound(['cube', 'cube', 'safe'])
  await venue.deal(2)
  await venue.play({ type: 'penalty', offender: 0 })
  await expect(controls(panel)).toContainText('Amara is fined')
  await expect(panel.locator('body')).not.toContainText(/challenge|interfere/i)
})
