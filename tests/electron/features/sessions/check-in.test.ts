import { expect, test } from 'vitest'
import { rows } from '../../data-folder'
import { checkIn, MINUTE, openNight, play, presentIn, tablesIn } from '../../host/league-night'
import { HOUR, openRoom } from '../../host/room'

test('starting twice is one session, and starting after its end is another', async () => {
  const { referee } = await openRoom()
  await referee.do('session.start')
  const { id } = referee.evening.session
  await referee.do('session.start')
  expect(referee.evening.session).toMatchObject({ id, date: '2026-03-06', ended: false })

  await checkIn({ referee }, ['Ann'])
  await referee.do('session.end')
  await referee.do('session.start')
  expect(referee.evening.session.id).not.toBe(id)
  expect(referee.evening.attendees).toEqual([])
})

test('taking back an accidental start brings back the session before it', async () => {
  const room = await openNight(4, 4)
  await play(room, ['Player 101', 'Player 102'])
  await room.referee.do('session.end')
  const before = room.referee.evening

  await room.referee.do('session.start')
  await checkIn(room, ['Player 101', 'Player 103'])
  await room.referee.do('seating.draw', { round: 1, size: 2 })
  await room.referee.do('session.cancel')
  expect(room.referee.evening).toEqual(before)
  expect(room.referee.tables.awaited).toMatchObject([{ round: 1, tableId: 1 }])
  expect(await room.referee.send('session.cancel')).toMatchObject({ code: 'session-used' })
  expect(rows(room.folder, 'SELECT id FROM sessions')).toHaveLength(1)
})

test('ending counts the open matches, clears the big screen and loses nothing', async () => {
  const room = await openRoom()
  const matchId = await room.referee.start()
  expect(await room.referee.do('session.end')).toEqual({ openMatches: 1 })
  expect((await room.screen.caughtUp()).match).toBeNull()

  await room.restart()
  expect(room.referee.evening).toMatchObject({ session: { ended: true }, openMatchIds: [matchId] })
  const late = await room.referee.send('session.check-in', { name: 'Ann' })
  expect(late).toMatchObject({ code: 'session-ended' })
  await room.referee.do('session.carry-on')
  await checkIn(room, ['Ann'])
  expect(presentIn(room)).toEqual(['Ann', 'East', 'North', 'South'])
})

test('a check-in finds a player by id or by any spelling of their name', async () => {
  const room = await openRoom()
  await room.referee.do('player.add', { name: 'Zoë' })
  await room.referee.do('session.check-in', { playerId: room.referee.idOf('Zoë') })
  await checkIn(room, [' ZOE\u0308 ', 'Ann'])
  expect(presentIn(room)).toEqual(['Ann', 'Zoë'])
  expect(room.referee.players).toHaveLength(2)
})

test.each([
  [{ name: '  ' }, 'A player’s name cannot be empty.'],
  [{ playerId: 'nobody' }, 'That player is no longer on the list.'],
])('a check-in of %j is refused, and starts no session', async (who, message) => {
  const room = await openRoom()
  expect(await room.referee.send('session.check-in', who)).toMatchObject({ message })
  expect(rows(room.folder, 'SELECT id FROM sessions')).toEqual([])
})

test('whoever has a result or a dealt seat is present, and can only go home', async () => {
  const room = await openRoom()
  await play(room, ['Ann', 'Bo'])
  await room.referee.start()
  expect(presentIn(room)).toEqual(['Ann', 'Bo', 'East', 'North', 'South'])

  const playerId = room.referee.idOf('Ann')
  const undone = await room.referee.send('session.undo-check-in', { playerId })
  expect(undone).toMatchObject({ code: 'has-played' })
  await room.referee.do('session.go-home', { playerId })
  await play(room, ['Ann', 'Bo'])
  expect(presentIn(room)).not.toContain('Ann')
  await room.referee.do('session.check-in', { playerId })
  expect(presentIn(room)).toContain('Ann')
})

test('whoever comes back to a match that went on without them is at its table again', async () => {
  const room = await openRoom()
  await room.referee.start()
  const playerId = room.referee.idOf('East')
  await room.referee.do('session.go-home', { playerId })
  expect(tablesIn(room)).toEqual([['North', 'South']])
  await room.referee.do('session.check-in', { playerId })
  expect(tablesIn(room)).toEqual([['North', 'East', 'South']])
})

test('going home is still a visit, and an undone check-in is none', async () => {
  const room = await openNight(2)
  const [left, never] = room.referee.evening.attendees
  await room.referee.do('session.go-home', { playerId: left.id })
  await room.referee.do('session.undo-check-in', { playerId: never.id })
  const [registers] = room.running.host.store.checkIns.pages()
  expect([...registers.values()].flat()).toEqual([{ date: '2026-03-06', playerId: left.id }])
})

test('the regulars are those who came most lately, whoever has checked in tonight', async () => {
  const room = await openRoom()
  await play(room, ['Ann', 'Bo'], 'Skull', '2026-02-20')
  await play(room, ['Cy', 'Bo'], 'Skull', '2026-02-27')
  await checkIn(room, ['Ann', 'Dee'])
  const ids = ['Bo', 'Cy', 'Ann'].map((name) => room.referee.idOf(name))
  expect(await room.referee.do('session.regulars')).toEqual({ playerIds: ids })
})

test('check-ins keep one evening going past midnight', async () => {
  const room = await openNight(1)
  await room.pass(5 * HOUR)
  await checkIn(room, ['Ann'])
  await room.pass(5 * HOUR)
  expect(room.referee.evening.date).toBe('2026-03-06')
  expect(presentIn(room)).toHaveLength(2)
})

test('a panel that is left on sees the session lapse, and then each new day', async () => {
  const room = await openNight(4, 4)
  await room.pass(6 * HOUR - MINUTE)
  expect(room.referee.evening).toMatchObject({ date: '2026-03-06', session: { ended: false } })
  await room.pass(2 * MINUTE)
  const lapsed = { session: null, attendees: [] }
  expect(room.referee.evening).toMatchObject({ ...lapsed, date: '2026-03-07' })
  expect(tablesIn(room)).toEqual([])
  await room.pass(6 * 24 * HOUR)
  expect(room.referee.evening).toMatchObject({ ...lapsed, date: '2026-03-13' })
  expect(await room.referee.send('session.end')).toMatchObject({ code: 'no-session' })
})

test('a computer that wakes from a week’s sleep catches up within a minute', async () => {
  const room = await openNight(1)
  const { now } = room.world
  room.world.now = () => now() + 7 * 24 * HOUR
  await room.pass(MINUTE)
  expect(room.referee.evening).toMatchObject({ session: null, date: '2026-03-13' })
})

test('the tables with no result are those of every round, played or not, here or gone', async () => {
  const room = await openNight(9, 3)
  const { referee } = room
  const missing = () =>
    [...referee.tables.awaited, ...referee.sittings.filter(({ finished }) => !finished)]
      .map((one) => `${one.round}.${one.tableId}`)
      .sort()
  expect(missing()).toEqual(['1.1', '1.2', '1.3'])

  for (const round of [2, 3]) {
    for (const table of tablesIn(room).slice(round === 2 ? 1 : 0)) await play(room, table)
    await room.pass(MINUTE)
    await referee.do('seating.draw', { round, size: 3, everybody: true })
  }
  for (const { id: playerId } of referee.sittings[1].players) {
    await referee.do('session.go-home', { playerId })
  }
  expect(missing()).toEqual(['1.1', '3.1', '3.2', '3.3'])
})
