import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { finishedSheet } from '@shared/score-sheets/reading'
import { checkIn, play } from '../../host/league-night'
import { rejoin } from '../../host/phones/guests'
import {
  cell,
  confirm,
  handIn,
  nightWithPhones,
  report,
  scoresIn,
  scoring,
  verdictsOn,
} from '../../host/phones/tables'

const namesAt = (table) => table.map(({ name }) => name)

async function reported() {
  const room = await nightWithPhones()
  await report(room, room.tables[0][0], [9, 4, 7])
  return [room, ...room.tables[0]]
}

test('a report is seen by its table and the referee, and counts only once it is confirmed', async () => {
  const [room, first, second] = await reported()
  const { referee } = room
  const [report] = (await second.seen()).reports
  expect(report).toMatchObject({ verdict: 'waiting', accounts: [{ by: [first.name] }] })
  expect(scoresIn(report.accounts[0].result)).toEqual([9, 7, 4])
  expect((await room.tables[1][0].seen()).reports).toEqual([])
  expect(referee.reports).toMatchObject([{ title: 'Table 1, round 1' }])
  expect(referee.evening.results).toEqual([])
  expect((await room.screen.caughtUp()).reports).toBeUndefined()

  await confirm(room)
  expect(referee.reports).toEqual([])
  expect(referee.sittings[0]).toMatchObject({ finished: true, game: 'Hearts' })
  expect(scoresIn(referee.evening.results[0])).toEqual([9, 4, 7])
  expect(await verdictsOn(second)).toEqual(['confirmed'])
})

test('undoing a confirmation brings the report back, and voiding its result does not', async () => {
  const [room, first] = await reported()
  const { referee } = room
  const undo = await referee.do('change.reverse', await confirm(room))
  expect(referee.evening.results).toEqual([])
  expect(await verdictsOn(first)).toEqual(['waiting'])
  await referee.do('change.reverse', undo)
  expect(await verdictsOn(first)).toEqual(['confirmed'])
  const [{ id: resultId, version }] = referee.evening.results
  await referee.do('result.void', { resultId, version })
  expect(referee.reports).toEqual([])
  expect(await verdictsOn(first)).toEqual([])
})

test('the same report agrees, another disputes, and a second thought replaces the first', async () => {
  const [room, first, second, third] = await reported()
  await report(room, second, [9, 4, 7], 'hearts')
  await report(room, third, [9, 4, 8])
  const [outdated] = room.referee.reports
  await report(room, third, [9, 4, 10])
  const { accounts } = room.referee.reports[0]
  expect(accounts.map(({ by }) => by)).toEqual([[first.name, second.name], [third.name]])
  const asSeen = { reportId: outdated.id, submissionId: outdated.accounts[1].submissionId }
  expect(await room.referee.send('report.confirm', asSeen)).toMatchObject({ code: 'stale' })

  await confirm(room, 0, 1)
  expect(await verdictsOn(third)).toEqual(['confirmed'])
  const [overruled] = (await first.seen()).reports
  expect([overruled.verdict, scoresIn(overruled.result)]).toEqual(['corrected', [10, 9, 4]])
})

test('a rejected report can be sent again', async () => {
  const [room, first, second] = await reported()
  await room.referee.do('report.reject', { reportId: room.referee.reports[0].id })
  expect(room.referee.reports).toEqual([])
  expect(await verdictsOn(first)).toEqual(['rejected'])
  await report(room, second, [1, 2, 3])
  expect(room.referee.reports).toMatchObject([{ accounts: [{ by: [second.name] }] }])
  expect(await verdictsOn(first)).toEqual(['waiting'])
})

test('a rejection can be taken back, until the table reports again', async () => {
  const [room, first, second] = await reported()
  const [rejected] = room.referee.reports
  await room.referee.do('report.reject', { reportId: rejected.id })
  await room.referee.do('report.restore', { reportId: rejected.id })
  expect(room.referee.reports).toEqual([rejected])
  expect(await verdictsOn(first)).toEqual(['waiting'])

  await room.referee.do('report.reject', { reportId: rejected.id })
  await report(room, second, [1, 2, 3])
  const again = await room.referee.send('report.restore', { reportId: rejected.id })
  expect(again).toMatchObject({ code: 'stale' })
  expect(room.referee.reports).toHaveLength(1)
})

test('a report that is corrected by the host is settled by that result, and only once', async () => {
  const [room, first] = await reported()
  const [{ id: reportId, accounts }] = room.referee.reports
  const subject = { kind: 'report', reportId, submissionId: accounts[0].submissionId }
  const { sheetId } = await room.referee.do('sheet.open', { subject })
  await room.referee.do('sheet.edit', { sheetId, edits: [{ type: 'winner', winner: 'lowest' }] })
  const sheet = finishedSheet(room.referee.scoreSheets[0].sheet)
  await room.referee.do('result.enter', { sheet, sheetId, reportId })
  expect([scoresIn(room.referee.evening.results[0]), room.referee.scoreSheets]).toEqual([
    [9, 4, 7],
    [],
  ])
  expect(await verdictsOn(first)).toEqual(['corrected'])
  expect(await room.referee.send('result.enter', { sheet, reportId })).toMatchObject({
    code: 'settled',
  })
})

test('a result entered at the laptop settles the report, and a late one is refused', async () => {
  const [room, first, second] = await reported()
  const { blank } = (await second.seen()).reports[0]
  const [{ id: reportId, accounts }] = room.referee.reports
  await play(room, namesAt(room.tables[1]))
  expect(room.referee.reports).toHaveLength(1)
  await play(room, namesAt(room.tables[0]))
  expect(room.referee.reports).toEqual([])
  expect(await verdictsOn(first)).toEqual(['corrected'])
  expect(await handIn(second, blank, scoring([1, 2, 3]))).toMatchObject({ code: 'settled' })
  const late = await room.referee.send('report.confirm', {
    reportId,
    submissionId: accounts[0].submissionId,
  })
  expect(late).toMatchObject({ code: 'stale' })
  expect(room.referee.evening.results).toHaveLength(2)
})

test('a game that is dealt at the table afterwards leaves the report waiting', async () => {
  const [room] = await reported()
  await room.pass(1000)
  await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } }, namesAt(room.tables[0]))
  await room.referee.scoreRound([3, 2, 1])
  expect(room.referee.reports).toHaveLength(1)
  const [dealt] = room.referee.sittings
  await confirm(room)
  expect(room.referee.evening.results).toHaveLength(2)
  expect(room.referee.sittings[0]).toEqual(dealt)
})

test('a table can report up to three games before the referee has looked at one', async () => {
  const [room, first] = await reported()
  for (const score of [20, 30]) {
    await handIn(first, (await first.seen()).blanks[0], scoring([score, 0, 0]))
  }
  expect((await first.seen()).blanks).toEqual([])
  await confirm(room, 1)
  expect(room.referee.reports.map(({ accounts }) => scoresIn(accounts[0].result)[0])).toEqual([
    9, 30,
  ])
})

test('a report that is sent again, or confirmed again, counts once', async () => {
  const room = await nightWithPhones()
  const [[phone]] = room.tables
  const fields = await phone.do('open-sheet', { blank: (await phone.seen()).blanks[0] })
  await phone.do('edit-sheet', { ...fields, edits: scoring([3, 2, 1])(phone.sheets[0]) })
  await phone.do('hand-in', fields, 'once')
  await phone.do('hand-in', fields, 'once')
  const [{ id: reportId, accounts }] = (await room.referee.caughtUp()).reports
  const choice = { reportId, submissionId: accounts[0].submissionId }
  const reply = await room.referee.do('report.confirm', choice, 'yes')
  expect(await room.referee.do('report.confirm', choice, 'yes')).toEqual(reply)
  await phone.do('hand-in', fields, 'once')
  expect((await room.referee.caughtUp()).reports).toEqual([])
  expect(room.referee.evening.results).toHaveLength(1)
})

test('a phone reports only for its own table, and what the panel would refuse is refused', async () => {
  const room = await nightWithPhones()
  const [[own], [other]] = room.tables
  const [blank] = (await own.seen()).blanks
  const why = async (...sent) => (await handIn(...sent)).message
  const off = [{ type: 'player', key: 'p2', off: true }]
  const added = [{ type: 'player', key: 'new', name: other.name }]
  expect(await why(other, blank, scoring([1, 2, 3]))).toMatch('Your table has changed')
  expect(await why(own, blank, () => off)).toMatch('Only the staff')
  expect(await why(own, blank, () => added)).toMatch('Only the staff')
  expect(await why(own, blank, scoring([1, 2, '1,500']))).toMatch('reads two ways')
  expect(await why(own, blank, scoring(['', 2, 3]))).toBe(`Give a score for ${own.name}.`)
  expect(await why(own, blank, scoring([1, 2, 3], ' '))).toMatch('Say which game')
  expect(await why(own, { ...blank, turn: 5 }, scoring([1, 2, 3]))).toMatch('already')
  expect((await room.referee.caughtUp()).reports).toEqual([])
})

const places = (byLine) => [
  { type: 'winner', winner: 'places' },
  ...Object.entries(byLine).map(([line, place]) => cell(line, 'place', place)),
]

test.each([
  ['ranked', places({ p0: 1, p1: 1, p2: 3 })],
  ['one-against-all', places({ t0: 1, t1: 2 })],
  ['co-operative', [{ type: 'outcome', outcome: 'won' }]],
])(
  'a table can report a %s game with no scores, and its next sheet is set up so',
  async (sides, edits) => {
    const room = await nightWithPhones()
    const [[phone]] = room.tables
    const setUp = [
      { type: 'game', game: 'Moles' },
      { type: 'sides', sides },
    ]
    await handIn(phone, (await phone.seen()).blanks[0], () => [...setUp, ...edits])
    await confirm(room)
    expect(room.referee.evening.results).toMatchObject([{ kind: sides }])
    expect(await verdictsOn(phone)).toEqual(['confirmed'])
    expect((await phone.do('games', { text: '' })).titles[0]).toBe('Moles')
    await phone.do('open-sheet', { blank: phone.table.blanks[0] })
    expect(phone.sheets[0].sheet).toMatchObject({
      game: 'Moles',
      sides,
      winner: 'places',
      outcome: null,
    })
  },
)

test('a report outlasts a restart, a latecomer, going home and the next round', async () => {
  const [room, first, second] = await reported()
  await room.restart()
  const { referee } = room
  expect((await rejoin(room, first.token)).table.reports).toMatchObject([{ verdict: 'waiting' }])
  await checkIn(room, ['Gus'])
  await referee.do('seating.seat', { playerIds: [referee.idOf('Gus')], table: 1 })
  await referee.do('session.go-home', { playerId: referee.idOf(second.name) })
  await room.pass(1000)
  await referee.do('seating.draw', { round: 2, size: 3, everybody: true })
  await confirm(room)
  expect(scoresIn(referee.evening.results[0])).toEqual([9, 4, 7])
})

test.each([
  ['seating.swap', (one, other) => ({ playerIds: [one, other] })],
  ['seating.cancel', () => ({ round: 1 })],
  ['seating.draw', () => ({ round: 1, size: 3 })],
])('%s asks before it drops a report', async (type, fields) => {
  const [room, first] = await reported()
  const ids = [first, room.tables[1][0]].map(({ name }) => room.referee.idOf(name))
  await room.pass(1000)
  expect((await room.referee.send(type, fields(...ids))).code).toBe('confirm-drop-report')
  expect(room.referee.reports).toHaveLength(1)
  await room.referee.do(type, { ...fields(...ids), confirmed: ['confirm-drop-report'] })
  expect(room.referee.reports).toEqual([])
  expect(await verdictsOn(first)).toEqual([])
})

test('a report follows a merge, unless that makes two of its players one', async () => {
  const [room, first, second] = await reported()
  const { referee } = room
  const merge = (name) =>
    referee.do('player.merge', { playerId: referee.idOf(name), intoId: referee.idOf('Zed') })
  await referee.do('player.add', { name: 'Zed' })
  await merge(first.name)
  const [{ by, result }] = referee.reports[0].accounts
  expect([by, result.sides[0].names]).toEqual([['Zed'], ['Zed']])
  await merge(second.name)
  expect(referee.reports).toEqual([])
})

test('erasure takes a player’s reports, and their name out of other tables’ titles', async () => {
  const [room, , second] = await reported()
  const { referee } = room
  const playerId = referee.idOf(second.name)
  await referee.do('player.rename', { playerId, name: 'Xanthippe' })
  await report(room, room.tables[1][0], [1, 2, 3], 'Xanthippe’s quiz')
  await referee.do('player.erase', { playerId })
  expect(referee.reports).toMatchObject([{ title: 'Table 2, round 1' }])
  expect(JSON.stringify([referee.reports, await room.tables[1][0].seen()])).not.toMatch('Xanthippe')
  const files = readdirSync(room.folder, { recursive: true }).map((name) => join(room.folder, name))
  const kept = files.filter((file) => statSync(file).isFile() && !file.includes('lock.db'))
  expect(kept.filter((file) => readFileSync(file).includes('Xanthippe'))).toEqual([])
})
