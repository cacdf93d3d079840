import { enter, hold, inOrder, seat, titleOf } from '../../e2e/summary'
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

test('one table among many neither brings up “Find your table” nor starts it again', async ({
  venue,
}) => {
  const crowd = Array.from({ length: 80 }, (_, index) => `Guest ${index + 1}`)
  await enter(venue, 'Azul', inOrder(FOUR))
  await venue.asReferee(async (referee) => {
    for (let first = 0; first < 80; first += 4) {
      await referee.do('sitting.open', { game: 'Azul', players: crowd.slice(first, first + 4) })
    }
  })
  const screen = await venue.openScreen()
  await hold(venue, 'tables', 'standings')
  const open = (name) => venue.send('sitting.open', { game: 'Hive', players: [name] })
  await venue.pass(15_000)
  expect(await bigScreen(screen).innerText()).toContain('Page 2 of 2')
  await venue.pass(10_000)
  await open('Zed')
  expect(await bigScreen(screen).innerText()).toMatch(/Page 2 of 2[^]*Zed/)

  await venue.pass(5000)
  await open('Yara')
  expect(await titleOf(screen).innerText()).toBe('Standings')
})
