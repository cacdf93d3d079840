import { bigScreen, controls, expect, logOf, seatOf, step, test } from '../venue'

const UNMATCHED = ['cube', 'octahedron', 'tetrahedron', 'dodecahedron']

/** A key as another keyboard layout would send it. */
async function pressAs(page, key) {
  for (const type of ['keydown', 'keyup']) page.fire(page.document.body, 'KeyboardEvent', type, key)
  await page.venue.settle()
}

test('a clicker deals and blanks, and Space never presses the last button clicked', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.startRound(UNMATCHED)
  await expect(bigScreen(panel)).toContainText('4 cards left')
  await step(panel, 'PageDown')
  await expect(bigScreen(panel)).toContainText('3 cards left')
  await step(panel, 'ArrowRight')
  await expect(bigScreen(panel)).toContainText('2 cards left')
  await panel.keyboard.press('.')
  await expect(bigScreen(panel)).toHaveText('')
  await panel.keyboard.press('b')
  await panel.getByRole('button', { name: 'Undo' }).click()
  await expect(bigScreen(panel)).toContainText('3 cards left')
  await step(panel)
  await expect(bigScreen(panel)).toContainText('2 cards left')
})

test('awards, fines and undo work on French and Russian keyboards', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'octahedron', 'cube', 'safe'])
  await venue.deal(3)
  await expect(bigScreen(panel)).toContainText('Ben against Dita')
  await pressAs(panel, { code: 'Digit3', key: '3', shiftKey: true })
  await pressAs(panel, { code: 'Digit2', key: 'é' })
  await expect(logOf(panel)).toContainText('Chen interfered, cannot pay, and skips a turn')
  await expect(seatOf(panel, 'Ben')).toContainText('2 cards')
  await expect(seatOf(panel, 'Chen')).toContainText('skips a turn')
  await pressAs(panel, { code: 'KeyZ', key: 'я' })
  await expect(bigScreen(panel)).toContainText('Challenge!')
  await panel.keyboard.press('y')
  await expect(bigScreen(panel)).toContainText('Ben wins 1 card from Dita')
})

test('a refusal says why, and drops the rulings queued behind it', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'octahedron', 'cube', 'safe'])
  await venue.deal(3)
  await expect(bigScreen(panel)).toContainText('Challenge!')
  for (const code of ['Digit1', 'Digit2']) {
    panel.fire(panel.document.body, 'KeyboardEvent', 'keydown', { code })
  }
  await expect(panel.getByRole('alert')).toHaveText(
    'Amara is not in this challenge. Also dropped: 1 ruling behind it.',
  )
  await step(panel)
  await expect(panel.getByRole('alert')).toHaveText('A challenge is open. Award it first.')
  await expect(controls(panel)).toContainText('Who called first?')
})

test('each action card is played from the keyboard', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.startRound(['key', 'safe', 'change-name', 'rotate', 'key', 'dust-up', 'change-name'])
  await venue.deal(3)
  await expect(bigScreen(panel)).toContainText('Change Name!')
  await panel.keyboard.type('fig\n')
  await expect(panel.getByRole('alert')).toContainText('That Game Name is in use')
  await panel.keyboard.type('s\n')
  await expect(bigScreen(panel)).toContainText('Dita: “Call me figs”')

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Rotate or Stay!')
  await expect(bigScreen(panel)).not.toContainText('figs')
  await panel.keyboard.press('x')
  await expect(seatOf(panel, 'Chen')).toContainText('Safe 1')

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Ben, open Chen’s Safe')
  await panel.keyboard.press('3')
  await expect(seatOf(panel, 'Ben').getByRole('img', { name: 'void Safe' })).toBeVisible()

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Dust Up!')
  await panel.keyboard.press('3')
  await expect(controls(panel)).toContainText('Whose name did Chen call?')
  await panel.keyboard.press('2')
  await expect(logOf(panel)).toContainText('Chen wins 1 card from Ben')

  await step(panel)
  await expect(bigScreen(panel)).toContainText('Change Name!')
  await panel.keyboard.press('Escape')
  await panel.keyboard.press('1')
  await expect(bigScreen(panel)).toContainText('Dita: “Call me Fig” · Amara: “Call me figs”')
})

test('on Change Name every key types until Esc, and half a name is kept', async ({ venue }) => {
  const panel = await venue.openPanel()
  const field = panel.getByRole('textbox', { name: 'New Game Name' })
  await venue.startRound(['cube', 'change-name', 'change-name', 'safe'])
  await venue.deal(2)
  await expect(field).toBeFocused()
  await panel.keyboard.press('Control+z')
  await panel.keyboard.press('Escape')
  await panel.keyboard.press('Shift+Digit2')
  await expect(logOf(panel)).toContainText('Ben made a false call')
  await expect(panel.getByRole('button', { name: 'Dita Shift 4' })).toContainText('⇧4')
  await panel.keyboard.press('t')
  await bigScreen(panel).click()
  await panel.keyboard.type('1.2 Mel')
  await expect(field).toHaveValue('1.2 Mel')
  for (const [open, close] of [
    ['n', 'Escape'],
    ['m', 'Escape'],
    ['b', 'b'],
  ]) {
    await panel.keyboard.press('Escape')
    await panel.keyboard.press(open)
    await expect(field).toBeHidden()
    await panel.keyboard.press(close)
    await expect(field).toBeFocused()
  }
  await panel.reload()
  await expect(field).toBeFocused()
  await panel.keyboard.type('on 2\n')
  await expect(bigScreen(panel)).toContainText('Chen: “Call me 1.2 Melon 2”')

  await step(panel)
  await expect(field).toBeFocused()
  await panel.keyboard.press('Enter')
  await expect(bigScreen(panel)).toContainText('Dita, say your new Game Name')
})
