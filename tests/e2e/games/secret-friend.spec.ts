import { audit } from '../audit'
import { inspect } from '../inspect'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const LONGEST = 'Would they wave warmly at a wombat who wandered home midway?'

const mark = (cards) => cards.map((card) => ({ type: 'mark', card, out: true }))
const turn = (cards, text) => [
  ...(text ? [{ type: 'word-question', text }] : []),
  { type: 'answer', yes: cards[0] % 2 === 0 },
  ...mark(cards),
  { type: 'remove' },
  { type: 'reveal' },
]

async function pickFriend(panel, key) {
  await step(panel)
  await expect(panel.getByRole('dialog')).toBeVisible()
  await panel.keyboard.press('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await panel.keyboard.press(key)
  await panel.keyboard.press('Space')
  await expect(panel.getByRole('dialog')).toBeHidden()
}

async function answerAndMark(panel, answer, keys) {
  await expect(controls(panel)).toContainText('answer?')
  await panel.keyboard.press(answer)
  await expect(controls(panel)).toContainText('Mark who goes')
  for (const key of keys) await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText(`Remove ${keys.length} card`)
}

test('Secret Friend is won by keyboard, then lost under the next Keeper', async ({ venue }) => {
  test.slow()
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Secret Friend', FOUR, () =>
    panel.getByRole('combobox', { name: 'Keeper' }).selectOption({ label: 'Ben' }),
  )
  const cards = bigScreen(screen).getByRole('article')
  const friend = await cards.nth(6).getAttribute('aria-label')
  await pickFriend(panel, '7')
  await expect(bigScreen(screen)).toContainText('Chen, ask Ben')

  const cover = panel.getByRole('dialog')
  await panel.keyboard.press('l')
  await expect(cover).toContainText('Pass the laptop to Ben')
  await panel.keyboard.down('Space')
  await expect(cover.getByRole('article')).toContainText(friend)
  await panel.keyboard.up('Space')
  await expect(cover.getByRole('article')).toHaveCount(0)
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('t')
  await typeLines(panel, ['Could they keep a secret?'])
  await expect(panel.getByLabel('The question')).toBeHidden()
  await answerAndMark(panel, 'n', '123456')
  await expect(cards.locator('.badge', { hasText: 'Out' })).toHaveCount(6)
  await expect(cards).toHaveCount(12)
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Safe! Dita, ask Ben', { timeout: 10_000 })
  await expect(cards.locator('.badge')).toHaveText(['7', '8', '9', '10', '11', '12'])
  await expect(screen.getByRole('list', { name: 'Questions so far' })).toContainText(
    /No.*6 cards.*Could they keep a secret\?/,
  )

  await answerAndMark(panel, 'a', '890-=')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Everyone wins!', { timeout: 10_000 })
  await expect(bigScreen(screen)).toContainText(`Ben’s secret friend was ${friend}`)
  await expect(await inHistory(panel)).toContainText(/Secret Friend at .*, everyone won/)

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(bigScreen(screen)).toContainText('Chen, pick your secret friend')
  await pickFriend(panel, '2')
  await answerAndMark(panel, 'a', '12')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Everyone loses', { timeout: 10_000 })
  await inHistory(panel)
  await expect(panel.getByRole('article').filter({ hasText: 'everyone lost' })).toHaveCount(1)
})

test('every phase of Secret Friend is legible for twelve', async ({ venue }) => {
  test.slow()
  const { panel, look } = await startCrowded(venue, 'secret-friend', 12, { firstPlayer: 1 })
  const photograph = (name) =>
    inspect(panel, `secret-friend-${name}`, { panel: false, sizes: [{ width: 1280, height: 720 }] })
  await venue.send('table.freeze', { frozen: true })
  await look('picking')
  await step(panel)
  await panel.keyboard.press('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await panel.getByRole('dialog').getByRole('button').nth(6).click()
  await photograph('cover-pick')
  await audit(panel, 'secret-friend-cover')
  await panel.getByRole('button', { name: 'is my secret friend' }).click()
  await look('asking')
  await panel.keyboard.press('l')
  await panel.keyboard.press('o')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(1)
  await photograph('cover-look')
  await panel.keyboard.press('Escape')

  await venue.play({ type: 'word-question', text: LONGEST })
  await look('worded')
  await venue.play({ type: 'answer', yes: true }, ...mark([0, 9, 11]))
  await look('marking')
  await venue.play({ type: 'remove' })
  await venue.send('table.freeze', { frozen: true })
  await look('suspense')
  await venue.play({ type: 'reveal' })
  await look('nine-left')
  await venue.play(...turn([1]))
  await look('eight-left')
  await venue.set({ theme: 'light' })
  await venue.play(...[2, 3, 4, 5, 7].flatMap((card) => turn([card], LONGEST)))
  await look('three-left')
  await venue.play(...turn([6]))
  await look('lost')
  await venue.set({ theme: 'dark' })
  for (let undone = 0; undone < 4; undone += 1) await venue.send('match.undo')
  await venue.play(...turn([8, 10], 'Could they keep a secret?'))
  await look('won')
})

test('three questions fit beside the panel at 1024x768', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'secret-friend', 2)
  await venue.send('table.freeze', { frozen: true })
  await venue.play({ type: 'pick', card: 11 }, ...turn([0, 1]), ...turn([2, 3]), ...turn([4, 5]))
  await expect(bigScreen(panel)).toContainText('6 left')
  await inspect(panel, 'secret-friend-narrow', {
    panel: true,
    sizes: [{ width: 1024, height: 768 }],
  })
})

test('cards too small for all their facts show them in turn', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'secret-friend', 4)
  await panel.setViewportSize({ width: 1024, height: 768 })
  const noor = bigScreen(panel).getByRole('article', { name: 'Noor' })
  await expect(noor.locator('dd:visible')).toHaveCount(1)
  const first = await noor.locator('dd:visible').innerText()
  await expect(noor.locator('dd:visible')).not.toHaveText(first)
})
