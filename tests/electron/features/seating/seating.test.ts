import { expect, test } from 'vitest'
import {
  checkIn,
  crowd,
  idsOf,
  MINUTE,
  namesOf,
  openNight,
  play,
  resultOf,
  setTables,
  tableOf,
  tablesIn,
  unseatedIn,
  walkIn,
} from '../../host/league-night'

const sizesIn = (room) => tablesIn(room).map((table) => table.length)
const seatingIn = ({ referee }) => referee.tables

test('nineteen sit at tables of 5, 5, 5 and 4, which outlast a restart', async () => {
  const room = await openNight(19, 5)
  const tables = tablesIn(room)
  expect(sizesIn(room)).toEqual([5, 5, 5, 4])
  expect(tables.flat().sort()).toEqual(crowd(19))

  await room.restart()
  expect(tablesIn(room)).toEqual(tables)
  await expect.poll(() => room.screen.summary?.tables.map(({ names }) => names)).toEqual(tables)
})

test('one of our games bounds the tables, and any game is named on them', async () => {
  const room = await openNight(19, 30, 'call me')
  expect(sizesIn(room)).toEqual([7, 6, 6])
  expect(room.referee.sittings[0].game).toBe('call-me')
  await room.referee.do('seating.draw', { round: 1, size: 30, game: 'Werewolf' })
  expect(room.referee.sittings).toMatchObject([{ game: 'Werewolf' }])
})

test.each([
  [1, { round: 1, size: 4 }, 'too-few-players'],
  [4, { round: 1, size: 1 }, 'malformed'],
  [4, { round: 1, size: 2.5 }, 'malformed'],
  [4, { round: 2, size: 4 }, 'stale'],
])('with %i present, a draw of %j is refused', async (count, fields, code) => {
  const room = await openNight(count)
  expect(await room.referee.send('seating.draw', fields)).toMatchObject({ code })
  expect(seatingIn(room)).toMatchObject({ round: null, tables: [] })
  await expect.poll(() => room.screen.summary).toMatchObject({ tables: [] })
})

test('somebody may sit a round out', async () => {
  const room = await openNight(9)
  await room.referee.do('seating.draw', { round: 1, size: 4, without: idsOf(room, 'Player 101') })
  expect(sizesIn(room)).toEqual([4, 4])
  expect(unseatedIn(room)).toEqual(['Player 101'])
})

test('a latecomer joins the short table, and nobody else moves', async () => {
  const room = await openNight(19, 5)
  const tables = tablesIn(room)
  await checkIn(room, ['Late'])
  expect(unseatedIn(room)).toEqual(['Late'])
  await room.referee.do('seating.seat', { playerIds: idsOf(room, 'Late') })
  await room.referee.do('seating.seat', { playerIds: idsOf(room, 'Late') })
  expect(tablesIn(room)).toEqual([...tables.slice(0, 3), [...tables[3], 'Late']])
})

test.each([0, 1])('a latecomer avoids table %i, having played somebody there', async (index) => {
  const room = await openNight(8, 4)
  await play(room, ['Late', tablesIn(room)[index][0]], 'Skull', '2026-02-27')
  await checkIn(room, ['Late'])
  await room.referee.do('seating.seat', { playerIds: idsOf(room, 'Late') })
  expect(tablesIn(room)[1 - index]).toContain('Late')
})

test('latecomers who fit nowhere are not seated, and can open a table', async () => {
  const room = await openNight(4, 4)
  await checkIn(room, ['Ann', 'Bo'])
  const playerIds = idsOf(room, 'Ann', 'Bo')
  const refused = await room.referee.send('seating.seat', { playerIds })
  expect(refused).toMatchObject({ code: 'tables-full' })
  expect(sizesIn(room)).toEqual([4])
  await room.referee.do('seating.seat', { playerIds, table: 'new' })
  expect(tablesIn(room)[1]).toEqual(['Ann', 'Bo'])
})

test('people are moved, swapped and taken off their tables', async () => {
  const room = await openNight(6, 3)
  const [[a, b, c], [d, e, f]] = tablesIn(room)
  await room.referee.do('seating.swap', { playerIds: idsOf(room, a, f) })
  await room.referee.do('seating.seat', { playerIds: idsOf(room, b), table: 2 })
  await room.referee.do('seating.unseat', { playerId: room.referee.idOf(d) })
  await room.referee.do('seating.swap', { playerIds: idsOf(room, d, c) })
  expect(tablesIn(room)).toEqual([
    [f, d],
    [e, a, b],
  ])
  expect(unseatedIn(room)).toEqual([c])
  await room.referee.do('venue.change-table', { tableId: 9, closed: true })
  const closed = { playerIds: idsOf(room, c), table: 9 }
  expect(await room.referee.send('seating.seat', closed)).toMatchObject({ code: 'table-closed' })
})

test.each([false, true])('whoever goes home leaves their table (played: %s)', async (played) => {
  const room = await openNight(8, 4)
  const [[leaver, ...rest], other] = tablesIn(room)
  if (played) await play(room, [leaver, ...rest])
  const playerId = room.referee.idOf(leaver)
  await room.referee.do('session.go-home', { playerId })
  expect(tablesIn(room)).toEqual([rest, other])
  const seated = await room.referee.send('seating.seat', { playerIds: [playerId] })
  expect(seated).toMatchObject({ code: 'not-here' })

  await room.referee.do('session.check-in', { playerId })
  await room.referee.do('seating.seat', { playerIds: [playerId] })
  expect(tablesIn(room)).toEqual([[leaver, ...rest], other])
})

test('whoever goes home before their table hands in a result is on its sheet, once', async () => {
  const room = await openNight(8, 4)
  const [first, [sitter, ...second]] = tablesIn(room)
  const sheets = () => room.referee.sittings.map(({ onSheet }) => namesOf(onSheet))
  await room.referee.do('session.go-home', { playerId: room.referee.idOf(first[1]) })
  await room.referee.do('seating.unseat', { playerId: room.referee.idOf(sitter) })
  expect(sheets()).toEqual([first, second])

  await play(room, first)
  expect(sheets()).toEqual([first.toSpliced(1, 1), second])
})

test('whoever goes home while the planner works gets no table', async () => {
  const room = await openNight(8)
  await Promise.all([
    room.referee.do('seating.draw', { round: 1, size: 4 }),
    room.referee.do('session.go-home', { playerId: room.referee.idOf('Player 101') }),
  ])
  expect(tablesIn(room).flat().sort()).toEqual(crowd(8).slice(1))
})

test('a table shows its last game and the match that it is playing', async () => {
  const room = await openNight(12, 4)
  const [first, second, third] = tablesIn(room)
  await play(room, first, 'Skull')
  await play(room, first, 'Azul')
  await play(room, [second[0], third[0]], 'Chess')
  const matchId = await room.referee.start({}, second)
  expect(room.referee.sittings).toMatchObject([
    { finished: true, game: 'Azul', matchId: null },
    { finished: false, game: 'call-me', matchId },
    { finished: false, game: null, matchId: null },
  ])
})

test('a round is drawn again or taken back only until it is played', async () => {
  const room = await openNight(9, 3)
  const first = tablesIn(room)
  await play(room, first[0])
  for (const command of ['seating.draw', 'seating.cancel']) {
    const refused = await room.referee.send(command, { round: 1, size: 3 })
    expect(refused).toMatchObject({ code: 'round-played' })
  }
  await room.referee.do('seating.draw', { round: 2, size: 3, everybody: true })
  expect(seatingIn(room).round).toMatchObject({ number: 2, played: false })
  await room.referee.do('seating.cancel', { round: 2 })
  expect(tablesIn(room)).toEqual(first)
})

test('a result that comes in after the next round is seated finds its own table', async () => {
  const room = await openNight(9, 3)
  const first = tablesIn(room)
  await play(room, first[0])
  await room.pass(MINUTE)
  await room.referee.do('seating.draw', { round: 2, size: 3, everybody: true })
  expect(seatingIn(room).awaited).toMatchObject([{ tableId: 2 }, { tableId: 3 }])
  await play(room, first[1])
  expect(seatingIn(room)).toMatchObject({
    round: { played: false },
    awaited: [{ round: 1, tableId: 3 }],
  })
})

test('a table that is drawn again as it was hands in its first game first', async () => {
  const room = await openNight(4, 4)
  await room.referee.do('seating.draw', { round: 2, size: 4, everybody: true })
  await play(room, crowd(4))
  expect(seatingIn(room)).toMatchObject({ awaited: [], round: { played: false } })
})

test('the free are drawn to the free tables, around a game, a closed table and the seats', async () => {
  const room = await openNight(9)
  await setTables(room, 6, 4, 2, 3, 4)
  await room.referee.do('venue.change-table', { tableId: 2, closed: true })
  const { id } = await walkIn(room, crowd(14).slice(9))
  await room.referee.do('seating.draw', { round: 1, size: 4 })
  const sizes = seatingIn(room).tables.map(({ sitting }) => sitting?.players.length)
  expect(sizes).toEqual([5, undefined, 2, 3, 4])
  expect(room.referee.sittings[0].id).toBe(id)

  await checkIn(room, ['Late'])
  const late = await room.referee.send('seating.seat', { playerIds: idsOf(room, 'Late') })
  expect(late).toMatchObject({ code: 'tables-full' })
})

test('a draw says so when nobody is free, or only one', async () => {
  const room = await openNight(4, 4)
  const why = async () => (await room.referee.send('seating.draw', { round: 2, size: 4 })).message
  expect(await why()).toBe('Nobody is free: everybody is in a game. Free a table first.')
  await checkIn(room, ['Ann'])
  expect(await why()).toMatch('Only Ann is free: everybody else is in a game.')
})

test('a table that is taken while the planner works is left to those who took it', async () => {
  const room = await openNight(4)
  await Promise.all([
    room.referee.do('seating.draw', { round: 1, size: 4 }),
    walkIn(room, ['Ann', 'Bo'], 'Chess', { tableId: 1 }),
  ])
  expect(sizesIn(room)).toEqual([2, 4])
})

test('taking a round back returns a group that it took from its game', async () => {
  const room = await openNight(2)
  const { id } = await walkIn(room, ['Ann', 'Bo'])
  await room.referee.do('seating.draw', { round: 1, size: 4, everybody: true })
  await room.referee.do('seating.cancel', { round: 1 })
  expect(room.referee.sittings).toMatchObject([{ id, finished: false }])
  expect(tableOf(room, 'Ann')).toBe('Table 1')
})

test('scores that were typed for a table are saved though it has been drawn again', async () => {
  const room = await openNight(4, 2)
  const typed = resultOf(room.referee.sittings[0])
  await room.referee.do('seating.draw', { round: 1, size: 4 })
  await room.referee.do('result.enter', typed)
  expect(room.referee.evening.results).toHaveLength(1)
  expect(room.referee.sittings).toMatchObject([{ finished: false }])
})

test('the table size is remembered for next week', async () => {
  const room = await openNight(6, 3)
  await room.restart(() => room.world.pass(7 * 24 * 60 * MINUTE))
  expect(room.referee.evening).toMatchObject({ session: null, tableSize: 3 })
})
