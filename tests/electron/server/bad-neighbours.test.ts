import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '../../shared/games/people/table'
import { PLAYERS } from '../client'
import { rejoin, roomWithPhones } from '../host/phones/guests'
import { stopTheClock } from '../host/phones/stopped-clock'

const ofType = ({ received }, wanted) => received.filter(({ type }) => type === wanted)

test('a burst past the message rate waits its turn, in order, and holds up no other phone', async () => {
  const clock = stopTheClock()
  const [noisy, quiet] = (await roomWithPhones(['North', 'East'])).guests
  await noisy.do('ping')
  clock.pass(1000)
  const ids = range(0, 100).map(String)
  noisy.received = []
  const burst = ids.map((id) => noisy.send('ping', {}, id))
  await burst[59]
  await quiet.do('ping')
  expect(noisy.received).toHaveLength(60)
  clock.pass(3000)
  await Promise.all(burst)
  expect(noisy.received.map(({ id }) => id)).toEqual(ids)
})

test.each([
  ['messages', (socket) => socket.send('{}')],
  ['pings', (socket) => socket.ping()],
])('a phone that floods the host with %s is dropped, and may come back', async (_what, send) => {
  stopTheClock()
  const room = await roomWithPhones(['North', 'East'])
  const [noisy, quiet] = room.guests
  for (let count = 0; count < 5000; count += 1) send(noisy.socket)
  await quiet.do('ping')
  await noisy.closed
  expect(ofType(noisy, 'refusal').length).toBeLessThan(60)
  await (await rejoin(room, noisy.token)).do('ping')
})

test('a phone that stops reading is skipped, and is sent the latest view when it reads again', async () => {
  const room = await roomWithPhones(['North', 'East'])
  const [stalled, reading] = room.guests
  const { settings } = room.running.host.store
  stalled.socket.pause()
  // The system's own buffers hold megabytes, which only views far larger than life fill quickly.
  const venues = range(0, 150).map((number) => `${number} ${'x'.repeat(200_000)}`)
  for (const venueName of venues) {
    settings.change({ venueName })
    await reading.caughtUp()
    expect(reading.venue.venueName === venueName).toBe(true)
  }
  stalled.socket.resume()
  await stalled.next(({ venue }) => venue?.venueName === venues.at(-1))
  expect(ofType(stalled, 'venue').length).toBeLessThan(venues.length)
})

test('a fault in one seat’s view keeps no other phone from its own', async () => {
  const room = await roomWithPhones(PLAYERS)
  await room.referee.do('match.start', { game: 'dream', players: PLAYERS })
  const { game } = room.running.host.tables.at(1).match
  const { view } = game
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  vi.spyOn(game, 'view').mockImplementation((state, viewer) => {
    if (viewer.seat === 0) throw new Error('A fault')
    return view(state, viewer)
  })
  onTestFinished(() => vi.restoreAllMocks())

  await room.referee.play({ type: 'skip-turn' })
  for (const phone of room.guests) await phone.caughtUp()
  expect(room.guests.map(({ match }) => match.revision)).toEqual([0, 1, 1])
  expect(logged).toHaveBeenCalled()
})

test('a phone that flaps is reported a few times, and then where it ended up', async () => {
  const room = await roomWithPhones(['North'])
  const { referee } = room
  const { clients } = room.running.host.phones
  let [phone] = room.guests
  referee.received = []
  for (let flaps = 0; flaps < 20; flaps += 1) {
    phone.socket.close()
    await expect.poll(() => clients.all, { interval: 2 }).toEqual([])
    phone = await rejoin(room, phone.token)
  }
  phone.socket.close()
  await expect.poll(() => clients.all).toEqual([])
  await room.pass(1000)
  expect(ofType(referee, 'phones')).toHaveLength(7)
  expect(referee.phones.phones[0].connected).toBe(false)
})
