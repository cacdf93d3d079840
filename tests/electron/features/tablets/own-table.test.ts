import { expect, test } from 'vitest'
import { DEAL, INTERRUPTING, PLAYERS, START_ROUND } from '../../client'
import { openRoom } from '../../host/room'
import { refused, tabletAt } from './tablet'

const OTHERS = ['Xena', 'Yuri', 'Zola']
const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }
const callMe = (players, fields) => ({ game: 'call-me', players, options: ONE_ROUND, ...fields })

test('a tablet hears nothing of another table, and cannot reach it', async () => {
  const room = await openRoom()
  const { referee } = room
  const tablet = await tabletAt(room, 1)
  // An automatic screen would come and go with the other matches.
  room.screen.socket.close()
  await room.screen.closed
  await tablet.do('match.start', callMe(PLAYERS))
  const told = tablet.received.length

  const { matchId } = await referee.do('match.start', callMe(OTHERS, { tableId: 2 }))
  await referee.play({ ...START_ROUND, category: 'Zebras' }, DEAL)
  await referee.do('sitting.open', { tableId: 3, game: 'Wingspan', players: ['Vic', 'Wen'] })
  expect((await tablet.caughtUp()).received.slice(told)).toEqual([])

  const tries = [
    ['match.move', { ...referee.target, move: DEAL }],
    ['match.undo', referee.target],
    ['match.secret', { matchId, question: { seat: 0 } }],
    ['table.cover', { tableId: 2, cover: { kind: 'blank' } }],
    ['table.settings', { tableId: 2, settings: { playingToo: true } }],
    ['match.start', callMe(PLAYERS, { tableId: 2, ...INTERRUPTING })],
    ['match.start', callMe(PLAYERS, { deckOf: matchId, ...INTERRUPTING })],
    ['match.start', callMe(['North', 'Xena'], INTERRUPTING)],
    ['sitting.open', { tableId: 4, game: 'Go', players: PLAYERS, ...INTERRUPTING }],
    ['sitting.open', { game: 'Go', players: ['North', 'Vic'], ...INTERRUPTING }],
    ['match.move', { ...tablet.target, move: { type: 'join' }, newcomer: 'Vic', ...INTERRUPTING }],
  ]
  for (const [type, fields] of tries) expect((await tablet.send(type, fields)).type).toBe('refusal')

  const again = await tabletAt(room, 1)
  const heard = JSON.stringify([tablet.received, again.received])
  expect(heard).not.toMatch(new RegExp([...OTHERS, 'Vic', 'Zebras', 'Wingspan', matchId].join('|')))
  expect(new Set(again.received.map(({ type }) => type))).toEqual(
    new Set([
      'privateEvents',
      'playerTokens',
      'screen',
      'packs',
      'tablet',
      'tableSheet',
      'tableCall',
      'tableDecision',
      'timers',
      'tableReport',
      'table',
      'people',
      'match',
      'poll',
      'ready',
    ]),
  )
})

test('between games a tablet is told who is free, and starts the next game at its table', async () => {
  const room = await openRoom()
  const { referee } = room
  const tablet = await tabletAt(room, 2)
  await referee.do('session.check-in-all', { names: [...PLAYERS, 'Gone'] })
  await referee.do('session.go-home', { playerId: referee.idOf('Gone') })
  await referee.do('match.start', callMe(OTHERS, { tableId: 1 }))
  const offered = async () => (await tablet.caughtUp()).tablet.people.map(({ name }) => name)
  expect(await offered()).toEqual(PLAYERS.toSorted())

  const { matchId } = await tablet.do('match.start', callMe(['North', 'Newcomer']))
  expect(tablet.table).toMatchObject({ id: 2, sitting: { matchId } })
  expect(await offered()).toEqual([])

  await tablet.scoreRound([3, 1])
  expect(await offered()).toEqual(['North', 'Newcomer', 'East', 'South'])
  const again = callMe(['Newcomer', 'North'], { deckOf: matchId })
  const reply = await tablet.do('match.start', again, 'sent twice')
  expect(await tablet.do('match.start', again, 'sent twice')).toEqual(reply)
})

test('a tablet drops neither the result that a shelf game owes nor the staff’s correction', async () => {
  const room = await openRoom()
  const { referee } = room
  const tablet = await tabletAt(room, 1)
  await referee.do('sitting.open', { tableId: 1, game: 'Wingspan', players: PLAYERS })
  expect(await tablet.send('match.start', callMe(PLAYERS))).toMatchObject(
    refused('confirm-interrupt'),
  )
  const { matchId: resultId } = await tablet.do('match.start', callMe(PLAYERS, INTERRUPTING))
  expect((await referee.caughtUp()).tables.awaited).toMatchObject([{ game: 'Wingspan' }])

  await tablet.scoreRound([3, 1, 1])
  const { result } = await referee.do('result.find', { resultId })
  await referee.do('result.void', { resultId, version: result.version, reason: 'A practice' })
  const undo = { ...tablet.target, confirmed: ['confirm-drop-correction'] }
  expect(await tablet.send('match.undo', undo)).toMatchObject(refused())
})

test('a tablet’s auto-deal is its table’s, even in a venue with one', async () => {
  const room = await openRoom()
  const tablet = await tabletAt(room, 1)
  await tablet.start()
  await tablet.do('table.settings', { settings: { playingToo: true } })
  expect(tablet.table.settings.playingToo).toBe(true)
  expect(tablet.screen.settings.playingToo).toBe(false)
})

test('a tablet gets back only its own table’s report, and only once that is rejected', async () => {
  const room = await openRoom()
  const { referee } = room
  const [tablet, other] = [await tabletAt(room, 1), await tabletAt(room, 2)]
  await other.do('sitting.open', { game: 'Go', players: OTHERS })
  expect(await tablet.do('sitting.open', { game: 'Go', players: ['Vic', 'Wen'] })).toEqual({
    tableId: 1,
  })
  const own = { kind: 'sitting', sittingId: tablet.table.sitting.id }
  const { sheetId } = await tablet.do('sheet.open', { subject: own })
  const edits = ['p0', 'p1'].map((line) => ({ type: 'cell', line, slot: '0.0', text: '7' }))
  await tablet.do('sheet.edit', { sheetId, edits })
  await tablet.do('sheet.hand-in', { sheetId })
  const { reportId, submissionId } = tablet.tableReport
  const subject = { kind: 'report', reportId, submissionId }

  const staffs = await referee.do('sheet.open', { subject })
  expect(await tablet.send('sheet.open', { subject })).toMatchObject(refused())
  expect(await tablet.send('sheet.edit', { ...staffs, edits })).toMatchObject(refused())
  await referee.do('report.reject', { reportId })
  const copy = await tablet.do('sheet.open', { subject })
  expect(tablet.tableReport.copy.sheet.cells).toEqual({ 'p0 0.0': '7', 'p1 0.0': '7' })
  expect(await other.send('sheet.open', { subject })).toMatchObject(refused())
  expect(await other.send('sheet.hand-in', copy)).toMatchObject(refused())
  expect(JSON.stringify(other.received)).not.toContain(reportId)
})
