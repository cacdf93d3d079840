import { expect, test } from 'vitest'
import { rows } from '../../data-folder'
import {
  checkIn,
  crowd,
  idsOf,
  openNight,
  play,
  setTables,
  tableOf,
  tablesIn,
  walkIn,
} from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { phonesFor } from '../../host/phones/tables'
import { HOUR } from '../../host/room'

const [A, B, C, D] = crowd(4)

const pin = ({ referee }, name, tableId) =>
  referee.do('wish.pin', { playerId: referee.idOf(name), tableId })
const keepApart = (room, one, other, apart = true) =>
  room.referee.do('wish.keep-apart', { playerIds: idsOf(room, one, other), apart })

test('wishes are honoured next week, round after round, though the same people meet again', async () => {
  const room = await openNight(6)
  await pin(room, A, 5)
  await keepApart(room, A, B)
  await keepApart(room, C, B)
  await room.restart(() => room.world.pass(7 * 24 * HOUR))
  await checkIn(room, crowd(6))
  for (const round of [1, 2, 3]) {
    await room.referee.do('seating.draw', { round, size: 3, everybody: true })
    expect([A, B, C].map((name) => tableOf(room, name))).toEqual(['Table 5', 'Table 1', 'Table 5'])
    expect(room.referee.tables.unmet).toEqual([])
  }
})

test('what a draw could not honour is said, until it is put right or played', async () => {
  const room = await openNight(4)
  await pin(room, C, 2)
  await room.referee.do('venue.change-table', { tableId: 2, closed: true })
  await keepApart(room, A, B)
  await room.referee.do('seating.draw', { round: 1, size: 4 })
  expect(room.referee.tables.unmet).toMatchObject([
    { kind: 'pin', player: { name: C }, tableId: 1, pinnedTo: 2 },
    { kind: 'same-table', players: [{ name: A }, { name: B }], tableId: 1 },
  ])
  await keepApart(room, B, A, false)
  expect(room.referee.tables.unmet).toHaveLength(1)
  await play(room, crowd(4))
  expect(room.referee.tables.unmet).toEqual([])
})

test('latecomers go by their wishes, whichever of them is named first', async () => {
  const room = await openNight(8, 4)
  await checkIn(room, ['Ann', 'Bo'])
  await keepApart(room, 'Bo', tablesIn(room)[1][0])
  await room.referee.do('seating.seat', { playerIds: idsOf(room, 'Ann', 'Bo') })
  expect([tableOf(room, 'Ann'), tableOf(room, 'Bo')]).toEqual(['Table 2', 'Table 1'])

  for (const playerId of idsOf(room, 'Ann', 'Bo'))
    await room.referee.do('seating.unseat', { playerId })
  await pin(room, 'Ann', 2)
  await room.referee.do('seating.seat', { playerIds: idsOf(room, 'Ann') })
  expect(tableOf(room, 'Ann')).toBe('Table 2')
})

test('a pinned table is left for its player’s group, while there is another', async () => {
  const room = await openNight(4)
  await setTables(room, 4, 4, 4)
  await pin(room, A, 1)
  await pin(room, D, 3)
  await walkIn(room, [B, C])
  await room.referee.start({}, ['North', 'East', D])
  await walkIn(room, [A, 'Ann'])
  expect([A, B, D].map((name) => tableOf(room, name))).toEqual(['Table 1', 'Table 2', 'Table 3'])
})

test('teams keep people apart, a latecomer too, and two in one team are told of', async () => {
  const room = await openNight(9)
  const { referee } = room
  const people = crowd(8)
  for (const other of people.slice(1, 6)) await keepApart(room, A, other)
  const game = 'three-three'
  const lineup = await referee.do('groups.draw', { game, players: people, teams: 3 })
  const own = lineup.teams.find((team) => team.includes(A)) ?? []
  expect(own.filter((name) => people.slice(1, 6).includes(name))).toEqual([])

  const { matchId } = await referee.do('groups.start', { game, lineup })
  const [smallest] = lineup.teams.toSorted((a, b) => a.length - b.length)
  await keepApart(room, 'Player 109', smallest[0])
  await referee.do('groups.join', { matchId, name: 'Player 109' })
  expect(referee.tables.unmet).toEqual([])
  await keepApart(room, smallest[0], smallest[1])
  expect(referee.tables.unmet).toMatchObject([{ kind: 'same-team' }])
})

test('wishes follow a merge, and go with an erasure or their table', async () => {
  const room = await openNight(4)
  const { referee } = room
  await play(room, [C, D])
  await pin(room, A, 2)
  await pin(room, C, 1)
  for (const pair of [
    [A, B],
    [A, C],
    [C, B],
    [D, A],
  ])
    await keepApart(room, ...pair)
  const [a, b, c, d] = idsOf(room, A, B, C, D)
  await referee.do('player.merge', { playerId: a, intoId: b })
  expect(referee.wishes).toEqual({
    pins: { [b]: 2, [c]: 1 },
    apart: [
      [c, b],
      [d, b],
    ],
  })

  await referee.do('player.erase', { playerId: c })
  expect(referee.wishes).toEqual({ pins: { [b]: 2 }, apart: [[d, b]] })
  const asked = await referee.send('venue.remove-table', { tableId: 2 })
  expect(asked.message).toBe(`${B} will no longer be pinned to it.`)
  await referee.do('venue.remove-table', { tableId: 2, confirmed: [asked.code] })
  expect([referee.wishes.pins, rows(room.folder, 'SELECT * FROM pins')]).toEqual([{}, []])
  await expect(keepApart(room, B, B)).rejects.toThrow('two different players')
})

test('a wish, met or not, changes nothing that a screen or a phone is told', async () => {
  const room = await roomWithPhones()
  await room.referee.start({}, [A, B, C])
  await setTables(room, 4, 4)
  const guests = [room.screen, (await phonesFor(room, [A]))[A]]
  for (const guest of guests) (await guest.caughtUp()).received.length = 0
  await pin(room, A, 2)
  await keepApart(room, A, B)
  expect(room.referee.tables.unmet).toHaveLength(2)
  for (const guest of guests) {
    const told = (await guest.caughtUp()).received.filter(({ type }) => type !== 'standings')
    expect([told, guest.wishes, guest.tables]).toEqual([[], undefined, undefined])
  }
})
