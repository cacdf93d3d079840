import { describe, expect, test } from 'vitest'
import { MOST_LIVE_MATCHES } from '@shared/protocol/tables'
import { DAY } from '../../backups'
import { DEAL, INTERRUPTING, START_ROUND } from '../../client'
import { everyRow } from '../../data-folder'
import { dealAt, namesAt, NO_CHALLENGES, whoIsWhere } from '../../host/many-tables'
import { rejoin, roomWithPhones } from '../../host/phones/guests'
import { openRoom } from '../../host/room'

const END = { type: 'end-match' }

const startFor = (group) => ({ game: 'call-me', players: namesAt(group), options: NO_CHALLENGES })
const tableIds = ({ referee }) => referee.tables.tables.map(({ id }) => id)

async function matchesAt({ referee }, ids) {
  const matches = []
  for (const tableId of ids) {
    await referee.do('table.look', { tableId })
    const { id, revision, names, view } = referee.match
    matches.push({ id, revision, names, view })
  }
  return matches
}

test('24 matches are live at once and all come back, and a 25th waits for one of them', async () => {
  const room = await roomWithPhones(['Bo 24'])
  for (let group = 1; group <= MOST_LIVE_MATCHES; group += 1) {
    await room.referee.do('match.start', startFor(group))
    await room.referee.play(START_ROUND, ...Array(group % 3).fill(DEAL))
  }
  const before = await matchesAt(room, tableIds(room))
  expect(new Set(before.map(({ id }) => id)).size).toBe(24)

  const { referee } = await room.restart()
  expect([referee.match, referee.scores.length]).toEqual([null, 24])
  expect(await matchesAt(room, tableIds(room))).toEqual(before)
  const phone = await rejoin(room, room.guests[0].token)
  expect(phone.match).toMatchObject({ id: before[23].id, seat: 1, timer: { frozen: true } })

  const disk = everyRow(room.folder)
  expect(await referee.send('match.start', startFor(25))).toMatchObject({
    code: 'too-many-matches',
    message: expect.stringMatching(/^24 matches .* set one aside/),
  })
  expect(everyRow(room.folder)).toEqual(disk)

  await referee.play(END)
  const ended = referee.target
  await referee.do('match.start', startFor(25))
  expect((await referee.send('match.undo', ended)).code).toBe('too-many-matches')
  const { matchId } = referee.target
  await referee.freeTable()
  await referee.do('match.undo', ended)
  expect((await referee.send('match.resume', { matchId })).code).toBe('too-many-matches')
})

describe('a match that is set aside', () => {
  async function setAside() {
    const room = await openRoom()
    const [first, second] = [await dealAt(room, 1, startFor(1)), await dealAt(room, 2)]
    await first.play(START_ROUND, DEAL)
    const { id: matchId, view } = first.match
    await first.freeTable()
    return { room, first, second, matchId, view }
  }

  test('frees its table and its players, and resumes where it was, after a restart too', async () => {
    const { room, first, matchId, view } = await setAside()
    expect([first.match, await whoIsWhere(room)]).toEqual([null, { 2: namesAt(2) }])
    await first.do('sitting.open', { tableId: 1, game: 'Azul', players: namesAt(3) })

    const { referee } = await room.restart()
    await referee.do('match.resume', { matchId })
    expect(referee.match).toMatchObject({ id: matchId, view })
    expect(await whoIsWhere(room)).toEqual({ 1: namesAt(3), 2: namesAt(2), 3: namesAt(1) })
  })

  test('asks before it takes back a player who is in another game', async () => {
    const { room, first, second, matchId } = await setAside()
    const joining = { move: { type: 'join' }, newcomer: 'Bo 1' }
    await second.do('match.move', { ...second.target, ...joining })
    expect(await first.send('match.resume', { matchId })).toMatchObject({
      code: 'confirm-interrupt',
      message: expect.stringContaining('Table 2, Call Me: Bo 1. The match will be set aside.'),
    })
    await first.do('match.resume', { matchId, tableId: 1, ...INTERRUPTING })
    expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1) })
    expect(first.openMatches).toHaveLength(2)
  })
})

test('a match that is moved takes its phones and the panels that have it open along', async () => {
  const room = await roomWithPhones(['Ann 1'])
  const [first, second] = [await dealAt(room, 1, startFor(1)), await dealAt(room, 2)]
  await first.play(START_ROUND, DEAL)
  const { id, view } = first.match
  await second.do('sitting.move', { sittingId: first.table.sitting.id, tableId: 5 })
  expect(await first.caughtUp()).toMatchObject({ table: { id: 5 }, match: { id, view } })
  expect(second.table.id).toBe(2)
  await first.play(DEAL)
  expect((await room.guests[0].caughtUp()).match).toMatchObject({ id, revision: 3 })
})

describe('last week’s unfinished match', () => {
  async function aWeekLater() {
    const room = await openRoom()
    const { matchId } = await room.referee.do('match.start', startFor(1))
    await room.referee.play(START_ROUND, DEAL)
    await room.restart(() => room.world.sleep(7 * DAY))
    return { room, referee: room.referee, matchId }
  }

  test('is where the app opens, and keeps its table in a new evening once it is played on', async () => {
    const { room, referee, matchId } = await aWeekLater()
    expect(referee.match.id).toBe(matchId)
    await referee.play(DEAL)
    await referee.do('match.start', startFor(2))
    expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1), 2: namesAt(2) })
  })

  test.each([
    ['its own players', 1],
    ['other people', 2],
  ])('gives way to %s unasked, and the venue still has one table', async (_, group) => {
    const { room, referee, matchId } = await aWeekLater()
    await referee.do('match.start', startFor(group))
    expect([tableIds(room), await whoIsWhere(room)]).toEqual([[1], { 1: namesAt(group) }])
    expect(referee.openMatches.map(({ id }) => id)).toContain(matchId)
  })

  test('is set aside by a check-in, and when resumed it counts for the evening that it began', async () => {
    const { room, referee, matchId } = await aWeekLater()
    await referee.do('session.check-in', { name: 'Wes' })
    expect([referee.match, await whoIsWhere(room)]).toEqual([null, {}])
    await referee.do('match.resume', { matchId })
    await referee.play(END)
    expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1) })
    expect((await referee.do('result.page')).results).toMatchObject([{ date: '2026-03-06' }])
  })
})
