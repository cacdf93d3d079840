import { goTo } from '../pages'
import { doublePress, guardIsDown } from './pacing'
import { expect, test } from './phones'
import { bigScreen, controls, FOUR, step, typeLines } from './venue'

const button = (page, name) => page.getByRole('button', { name, exact: true })

const twice = (page, key, landed) => doublePress(page, () => page.keyboard.slip(key), landed)

/** Comes down on one spot twice, a few pixels apart, whatever is there by then. */
async function twiceOn(target, landed, land = (page, x, y) => page.mouse.click(x, y)) {
  await target.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await target.boundingBox()
  let drift = 0
  const press = () => land(target.page(), x + width / 2 + 4 * drift++, y + height / 2)
  await doublePress(target.page(), press, landed)
}

const says = (part, text) => () => expect(part).toContainText(text)

test('a held key, a double press, a double click and a double tap each count once @release', async ({
  venue,
  phones,
}) => {
  const panel = await venue.openPanel()
  const table = bigScreen(panel)
  await typeLines(panel, FOUR)
  const seats = panel.getByRole('list', { name: 'Seats' }).getByRole('listitem')
  await twiceOn(panel.getByLabel('Remove Amara'), () => expect(seats).toHaveCount(3))
  await expect(seats).toHaveCount(3)

  for (const name of FOUR) await venue.send('player.add', { name })
  await goTo(panel, 'People')
  const archive = panel.getByRole('button', { name: /^Archive / })
  await twiceOn(archive.first(), () => expect(archive).toHaveCount(3))
  await expect(archive).toHaveCount(3)

  await venue.startRound(['cube', 'octahedron', 'tetrahedron', 'safe', 'safe'])
  await expect(table).toContainText('5 cards left')
  for (let repeat = 0; repeat < 3; repeat += 1) {
    await panel.keyboard.down('Space')
    await guardIsDown(panel)
  }
  await panel.keyboard.up('Space')
  await expect(table).toContainText('4 cards left')
  await twice(panel, 'Space', says(table, '3 cards left'))
  await expect(table).toContainText('3 cards left')
  await twiceOn(controls(panel).getByRole('button', { name: /^Deal/ }), says(table, '2 cards left'))
  await expect(table).toContainText('2 cards left')

  // Undo takes every click, and Space then deals although Undo has the focus.
  await twiceOn(panel.getByRole('button', { name: 'Undo' }), says(table, '3 cards left'))
  await expect(table).toContainText('4 cards left')
  await step(panel)
  await guardIsDown(panel)
  await expect(table).toContainText('3 cards left')

  const phone = await phones.join('Yara')
  await venue.send('match.start', {
    game: 'domino',
    players: ['Yara', 'Zed'],
    options: { firstPlayer: 0 },
  })
  const asking = button(phone, 'Keep playing')
  const tap = (page, x, y) => page.touchscreen.tap(x, y)
  await twiceOn(button(phone, 'Draw instead'), () => expect(asking).toBeVisible(), tap)
  await expect(asking).toBeVisible()
})
