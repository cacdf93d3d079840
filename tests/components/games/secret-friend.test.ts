import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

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
  await expect(cards.locator('.badge').filter({ hasText: 'Out' })).toHaveCount(6)
  await expect(cards).toHaveCount(12)
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Safe! Dita, ask Ben')
  await expect(cards.locator('.badge')).toHaveText(['7', '8', '9', '10', '11', '12'])
  await expect(screen.getByRole('list', { name: 'Questions so far' }).first()).toContainText(
    /No.*6 cards.*Could they keep a secret\?/,
  )

  await answerAndMark(panel, 'a', '890-=')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Everyone wins!')
  await expect(bigScreen(screen)).toContainText(`Ben’s secret friend was ${friend}`)
  await expect(await inHistory(panel)).toContainText(/Secret Friend at .*, everyone won/)

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(bigScreen(screen)).toContainText('Chen, pick your secret friend')
  await pickFriend(panel, '2')
  await answerAndMark(panel, 'a', '12')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Everyone loses')
  await inHistory(panel)
  await expect(panel.getByRole('article').filter({ hasText: 'everyone lost' })).toHaveCount(1)
})

test('the friend is held face down, and the verdict waits for the card to turn', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'secret-friend', 2)
  await venue.play(
    { type: 'pick', card: 0 },
    { type: 'answer', yes: true },
    { type: 'mark', card: 0, out: true },
    { type: 'remove' },
  )
  panel.allowMotion()
  await venue.play({ type: 'reveal' })
  await expect(bigScreen(panel).getByRole('article')).toHaveCount(12)
  await venue.pass(700)
  expect(await panel.locator('body').innerText()).not.toMatch(/Noor|loses/)
  await venue.pass(1500)
  await expect(bigScreen(panel)).toContainText('Amara’s secret friend was Noor')
  await expect(panel.locator('body')).not.toContainText('Everyone loses')
  await venue.pass(2400)
  await expect(bigScreen(panel)).toContainText('Everyone loses')
})
