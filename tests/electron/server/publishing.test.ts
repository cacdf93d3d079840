import { shallowRef } from '@vue/reactivity'
import { expect, test, vi } from 'vitest'
import { Publisher } from '../../../electron/server/publisher'
import { connect, DEAL, START_ROUND } from '../client'
import { roomWithPhones } from '../host/phones/guests'
import { openRoom } from '../host/room'
import { enter } from '../host/ledger'

/** The messages that a client is sent during `work`, as they came. */
async function heardBy(client, work) {
  const heard = []
  const hear = (data) => heard.push(String(data))
  await client.caughtUp()
  client.socket.on('message', hear)
  await work()
  await client.caughtUp()
  client.socket.off('message', hear)
  return heard
}

const typesOf = (heard) => heard.map((text) => JSON.parse(text).type)

test('a write that no handler announces is sent, in the views that are made from it', async () => {
  const { referee, running } = await openRoom()
  await expect.poll(() => referee.summary).toBeTruthy()
  const heard = await heardBy(referee, () =>
    running.host.store.players.add({ id: 'a', name: 'Ann' }, 0),
  )
  expect(typesOf(heard)).toEqual(['players', 'editions'])
  expect(referee.players).toMatchObject([{ name: 'Ann' }])
})

test('the changes of one turn are sent once, and their answers after them', async () => {
  const { host } = (await openRoom()).running
  const heard = []
  const panel = {
    role: 'owner',
    tableId: shallowRef(null),
    tournamentId: shallowRef(null),
    deviceId: null,
    send: (text) => heard.push(JSON.parse(text)),
  }
  host.pages.connect(panel)
  heard.length = 0
  for (const name of ['Ann', 'Bo', 'Cy']) {
    host.pages.receive(panel, JSON.stringify({ id: name, type: 'player.add', name }))
  }
  await expect.poll(() => heard.map(({ id }) => id)).toContain('Cy')
  const types = heard.map(({ type }) => type).filter((type) => type !== 'summary')
  expect(types).toEqual(['players', 'editions', 'ack', 'ack', 'ack'])
})

test('a deal sends the match alone, and builds no view of the evening', async () => {
  const room = await roomWithPhones(['North'])
  const { referee, running } = room
  await referee.do('order.add', { step: { kind: 'game', game: 'call-me', options: {} } })
  await referee.start()
  await referee.play(START_ROUND)
  await expect.poll(() => running.host.features.screens.topics.summary()).toBeTruthy()
  await referee.caughtUp()
  // Every view of the evening starts by asking which evening it is.
  const asked = vi.spyOn(running.host.store.sessions, 'current')
  expect(typesOf(await heardBy(referee, () => referee.play(DEAL)))).toEqual(['match', 'ack'])
  expect(asked).not.toHaveBeenCalled()
})

test('the fortieth result of an evening is no more to send than the tenth', async () => {
  const { referee, running } = await openRoom()
  const bytes = []
  for (let game = 1; game <= 40; game += 1) {
    const heard = await heardBy(referee, async () => {
      await enter(referee, { Ann: 100 + game, Bob: 1 })
      await expect.poll(() => referee.summary.results.length, { interval: 1 }).toBe(game)
    })
    bytes.push(heard.join('').length)
  }
  expect(bytes[39]).toBeLessThan(1.1 * bytes[9])
  expect(referee.evening).toEqual((await connect(running.refereeUrl)).evening)
})

test('what was read within a transaction that failed is forgotten with it', async () => {
  const { referee, running } = await openRoom()
  const { store } = running.host
  const failing = () =>
    store.transaction(() => {
      store.settings.change({ venueName: 'Never' })
      expect(store.settings.preferences().venueName).toBe('Never')
      throw new Error('The disk is full')
    })
  expect(await heardBy(referee, () => expect(failing).toThrow('The disk is full'))).toEqual([])
  expect(store.settings.preferences().venueName).toBe('')
})

test('a reaction sees to what its own writes leave to do, and cannot keep the host busy', () => {
  const owed = shallowRef(0)
  const publisher = new Publisher([() => owed.value > 0 && (owed.value -= 1)], () => undefined)
  for (const [before, after] of [
    [0, 0],
    [2, 0],
    [10, 8],
  ]) {
    owed.value = before
    publisher.settle()
    expect(owed.value).toBe(after)
  }
  publisher.close()
})
