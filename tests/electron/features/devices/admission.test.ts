import { describe, expect, test } from 'vitest'
import { MOST_UNASKED, MOST_WAITING } from '../../../../electron/features/devices/admission'
import { UNKNOWN_TOKEN } from '../../../../shared/protocol/messages'
import { WRONG_CODE } from '../../../../shared/protocol/phone-messages'
import { PLAYERS } from '../../client'
import { HOUR } from '../../host/room'
import { join, knock, rejoin, roomWithPhones } from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'

const rows = (room) => room.referee.phones.phones
const waiting = (room) => rows(room).filter(({ admitted }) => !admitted)
const names = (list) => list.map(({ name }) => name)

async function askingRoom(inside = []) {
  const room = await roomWithPhones(inside, AT_THE_CAFE)
  await room.referee.do('phones.admission', { mode: 'ask' })
  return room
}

test('"let all in" leaves out a knock that would take a name from another phone', async () => {
  const room = await askingRoom(['North'])
  for (const name of ['north', 'East', 'East', 'South']) await join(room, name)
  await room.referee.do('phones.admit-all')
  expect(waiting(room)).toMatchObject([
    { name: 'North', replaces: true },
    { name: 'East', replaces: true },
  ])
  await room.referee.do('phones.admit', { phoneId: waiting(room)[0].id })
  expect(await room.guests[0].closed).toBe(UNKNOWN_TOKEN)
})

test('an open door does not give away a name by its form without the nickname', async () => {
  const room = await roomWithPhones()
  await room.referee.do('player.add', { name: 'Sam', nickname: 'tall' })
  await join(room, 'Sam (tall)')
  expect((await join(room, 'Sam')).you).toEqual({ status: 'waiting', name: 'Sam (tall)' })
})

test('a sleeping phone keeps its name through a restart, but not until another evening', async () => {
  const room = await roomWithPhones(['North'])
  await room.restart()
  expect((await join(room, 'North')).you.status).toBe('waiting')
  await room.restart(() => room.world.pass(24 * HOUR))
  await room.referee.do('phones.turn', { on: true })
  await join(room, 'North')
  expect(waiting(room)).toMatchObject([{ replaces: false }])
})

test('the waiting list has a limit, and can be cleared at once', async () => {
  const room = await askingRoom()
  const { admission } = room.running.host
  for (let each = 0; each < MOST_WAITING; each += 1) admission.join(`Guest ${each}`)
  await expect(join(room, 'Late')).rejects.toThrow('Too many phones are waiting')
  await room.referee.do('phones.turn-all-away')
  await join(room, 'Late')
  expect(names(rows(room))).toEqual(['Late'])
  expect(room.referee.players).toEqual([])
})

test('an open door asks once a great many have come through it', async () => {
  const room = await roomWithPhones()
  const { admission, store } = room.running.host
  store.transaction(() => {
    for (let each = 0; each < MOST_UNASKED; each += 1) admission.join(`Guest ${each}`)
  })
  expect((await join(room, 'Late')).you.status).toBe('waiting')
})

test('a locked room takes its code off the big screen, and keeps those who are in', async () => {
  const room = await askingRoom(['North'])
  await room.referee.do('phones.admission', { mode: 'locked' })
  expect((await room.screen.caughtUp()).screen).toMatchObject({ joining: null })
  await expect(join(room, 'East')).rejects.toThrow('locked')
  expect((await rejoin(room, room.guests[0].token)).you.status).toBe('admitted')
})

test('a new code shuts out whoever has only the old one', async () => {
  const room = await askingRoom(['North'])
  const { code } = room.referee.phones
  const lurker = await knock(room)
  await room.referee.do('phones.new-code')
  expect(await lurker.closed).toBe(WRONG_CODE)
  await expect(knock(room, code)).rejects.toThrow(`${WRONG_CODE}`)
  expect(rows(room)).toMatchObject([{ name: 'North', connected: true }])
})

test('a seat handed to another phone takes its hand along, and makes no new player', async () => {
  const room = await askingRoom(PLAYERS)
  await room.referee.do('match.start', { game: 'dream', players: PLAYERS })
  const { hand } = (await room.guests[1].caughtUp()).match.view.own
  const spare = await join(room, 'Spare')
  const playerId = room.referee.idOf('East')
  await room.referee.do('phones.assign', { phoneId: waiting(room)[0].id, playerId })
  expect((await spare.caughtUp()).match).toMatchObject({ seat: 1, view: { own: { hand } } })
  expect(await room.guests[1].closed).toBe(UNKNOWN_TOKEN)
  expect(room.referee.players).toHaveLength(3)
})

describe('a player’s phone, and a knock in their name', () => {
  async function withBoth() {
    const room = await askingRoom(['Robert', 'Bobby'])
    return { room, knocking: await join(room, 'Bobby'), playerId: room.referee.idOf('Bobby') }
  }

  test('follow a rename', async () => {
    const { room, knocking, playerId } = await withBoth()
    await room.referee.do('player.rename', { playerId, name: 'Bob' })
    expect(names(rows(room))).toEqual(['Bob', 'Robert', 'Bob'])
    expect((await knocking.caughtUp()).you.name).toBe('Bob')
    expect((await room.screen.caughtUp()).screen.joining.names).toEqual(['Bob', 'Robert'])
  })

  test('follow a merge, which keeps the later of two phones', async () => {
    const { room, playerId } = await withBoth()
    await room.referee.do('player.merge', { playerId, intoId: room.referee.idOf('Robert') })
    expect(await room.guests[0].closed).toBe(UNKNOWN_TOKEN)
    expect((await room.guests[1].caughtUp()).you).toEqual({ status: 'admitted', name: 'Robert' })
    expect(waiting(room)).toMatchObject([{ name: 'Robert', replaces: true }])
  })

  test.each([
    ['with', true],
    ['without', false],
  ])('go when a player %s results is erased', async (_, played) => {
    const { room, knocking, playerId } = await withBoth()
    if (played) {
      await room.referee.start({}, ['Robert', 'Bobby'])
      await room.referee.scoreRound([2, 1])
      await room.referee.play({ type: 'end-match' })
    }
    await room.referee.do('player.erase', { playerId })
    expect([await knocking.closed, await room.guests[1].closed]).toEqual([
      UNKNOWN_TOKEN,
      UNKNOWN_TOKEN,
    ])
    expect(names(rows(room))).toEqual(['Robert'])
    expect((await room.screen.caughtUp()).screen.joining.names).toEqual(['Robert'])
  })
})
