import { pair } from '../../electron/pairing'
import { IN_ORDER } from '../../fixtures/people'
import { expect, FOUR, test } from '../venue'
import { show } from '../../e2e/summary'

const moment = (page) => page.locator('.winner-moment')
const isCelebrating = async (page) => (await moment(page).count()) === 1

/** A match of 3:3 that its first seat is leading. */
async function dealAt(venue, tableId, players) {
  await venue.send('venue.change-table', { tableId })
  const start = { game: 'three-three', players, options: IN_ORDER, tableId }
  await venue.send('match.start', start)
  const play = (move) =>
    venue.asReferee(async (referee) => {
      await referee.do('table.look', { tableId })
      await referee.do('match.move', { ...referee.target, move })
    })
  await play({ type: 'adjust-score', seat: 0, points: 2, reason: 'Bonus' })
  return () => play({ type: 'end-match' })
}

async function moving(opening) {
  const page = await opening
  page.allowMotion()
  return page
}

test('a key skips its own table’s moment wherever that is shown, and no other table’s', async ({
  venue,
}) => {
  const endFirst = await dealAt(venue, 1, FOUR.slice(0, 2))
  const panel = await moving(venue.openPanel())
  const endSecond = await dealAt(venue, 2, FOUR.slice(2))
  const screen = await moving(venue.openScreen())
  await show(venue, { kind: 'table', tableId: 1 })
  const tablet = await moving(venue.open((await pair(venue, { role: 'table', tableId: 2 })).url))
  const celebrating = () => Promise.all([panel, screen, tablet].map(isCelebrating))

  await endFirst()
  await endSecond()
  await panel.keyboard.press('Shift')
  expect(await celebrating()).toEqual([true, true, true])
  await panel.keyboard.down('F8')
  expect(await celebrating()).toEqual([false, false, true])

  await panel.keyboard.press('z')
  await endFirst()
  await panel.keyboard.down('F8')
  expect(await celebrating(), 'a key that is held down').toEqual([true, true, true])
  await screen.keyboard.press('x')
  expect(await celebrating()).toEqual([true, false, true])
  tablet.fire(tablet.document.querySelector('.people-scene'), 'PointerEvent', 'pointerdown')
  await venue.settle()
  expect(await celebrating()).toEqual([true, false, false])
})

test('a key does its job, and does not skip the moment that it sets off', async ({ venue }) => {
  const end = await dealAt(venue, 1, FOUR)
  const [panel, screen] = [await moving(venue.openPanel()), await moving(venue.openScreen())]
  await end()
  await panel.keyboard.press('z')
  expect(await isCelebrating(screen)).toBe(false)
  await panel.keyboard.press('y')
  expect(await moment(screen).innerText()).toContain('Amara wins!')
  expect(await isCelebrating(panel)).toBe(true)
  await venue.pass(3000)
  expect(await isCelebrating(screen)).toBe(false)
})

test('typing a name tells the screens once', async ({ venue }) => {
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const heard = []
  screen.network.tamper = ({ type }) => heard.push(type)
  await panel.keyboard.type('Amara')
  expect(panel.document.activeElement.value).toBe('Amara')
  expect(heard.filter((type) => type === 'skip')).toHaveLength(1)
})
