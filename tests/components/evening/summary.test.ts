import { enter, inOrder, seat, titleOf } from '../../e2e/summary'
import { bigScreen, expect, FOUR, test } from '../venue'

// A title is read at once, since waiting for one would let the cycle bring it round.
test('the cycle goes round however fast results come, and a new seating or the end comes first', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  await expect(bigScreen(screen)).toContainText('Pull up a chair')
  await enter(venue, 'Azul', inOrder(FOUR))
  expect(await titleOf(screen).innerText()).toBe('Tonight’s results')

  await venue.pass(5000)
  await enter(venue, 'Hive', inOrder(FOUR))
  expect(await bigScreen(screen).innerText()).toContain('Hive')
  await venue.pass(5000)
  expect(await titleOf(screen).innerText()).toBe('Standings')

  await seat(venue, FOUR)
  expect(await titleOf(screen).innerText()).toBe('Find your table')
  await venue.set({ message: 'Last orders' })
  expect(await bigScreen(screen).innerText()).toContain('Last orders')
  await venue.send('session.end')
  expect(await titleOf(screen).innerText()).toBe('Tonight’s podium')
  await venue.pass(1000)
  await expect(titleOf(screen)).toHaveText('Tonight’s awards')
})
