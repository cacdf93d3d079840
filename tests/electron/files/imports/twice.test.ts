import { expect, test } from 'vitest'
import { everyRow } from '../../data-folder'
import { openRoom } from '../../host/room'
import {
  call,
  enter,
  importFile,
  namesIn,
  typedSheet,
  preview,
  resultsIn,
  sheet,
  upload,
} from './importing'

const CATAN = ['2026-01-09', 'Catan', { Zoë: 10, Bob: 7 }]
const REMATCH = ['2026-01-09', 'Catan', { Zoë: 4, Bob: 10 }]
const AZUL = ['2026-01-16', 'Azul', { Bob: 50, Cy: 61 }]
const FILE = sheet(CATAN, AZUL)

async function roomWith(file) {
  const room = await openRoom()
  await importFile(room, file)
  return room
}

async function expectNothingFrom(room, ...file) {
  const before = everyRow(room.folder)
  const report = await importFile(room, ...file)
  expect(everyRow(room.folder)).toEqual(before)
  return report
}

const targetOf = ({ id, version }) => ({ resultId: id, version })

const exported = async (room, format = 'csv') =>
  Buffer.from(await (await call(room, `/api/exports/results.${format}`)).arrayBuffer())

/** One of everything that an export can hold. */
async function busyRoom() {
  const room = await roomWith(FILE)
  const { referee } = room
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await referee.scoreRound([3, 2, 2])
  await enter(room, undefined, 'Go', { Dee: 0.5, Bob: -3 })
  const teams = [['Dee', 'Bob'], ['Cy']].map((players, index) => ({ players, place: index + 1 }))
  await referee.do('result.enter', { sheet: { game: 'Tag', decidedBy: 'places', lines: teams } })
  const group = { game: 'Hanabi', decidedBy: 'group-lost', lines: [{ players: ['Dee', 'Cy'] }] }
  await referee.do('result.enter', { sheet: group })
  const bonus = { playerId: referee.idOf('Dee'), points: 2, reason: 'Dee brought cake' }
  for (const points of [bonus, bonus]) await referee.do('points.give', points)
  await referee.do('session.check-in', { name: 'Onlooker' })
  return room
}

test.each([
  ['the same file', FILE],
  ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
  ['Windows-1252', Buffer.from(FILE, 'latin1')],
  ['another order', sheet(AZUL, ['2026-01-09', 'CATAN', { bob: 7, ZOË: 10 }])],
  ['a column a player', 'Date,Game,Bob,Cy,Zoë\n2026-01-09,Catan,7,,10\n2026-01-16,Azul,50,61,'],
])('the same results add nothing: %s', async (_, again) => {
  const report = await expectNothingFrom(await roomWith(FILE), again)
  expect(report.results).toEqual({ added: 0, alreadyHere: 2 })
})

test('a file is known again when it is read with the other end winning', async () => {
  const room = await roomWith(FILE)
  const file = { ...(await upload(room, FILE)), choices: { numbers: 'lowest' } }
  const { results, layout } = await room.referee.do('import.apply', file)
  expect(results.added).toBe(0)
  expect(layout.doubts).toEqual([
    expect.stringContaining('The lowest score won Catan on 2026-01-09 and Azul on 2026-01-16,'),
  ])
  expect((await preview(room, FILE)).layout.doubts).toEqual([])
})

test('a sheet that has grown adds only its new rows', async () => {
  const room = await roomWith(FILE)
  const { results } = await importFile(room, sheet(CATAN, REMATCH, AZUL))
  expect(results).toEqual({ added: 1, alreadyHere: 2 })
  expect(await resultsIn(room)).toHaveLength(3)
})

test('identical matches on one date all count, once each', async () => {
  const room = await roomWith(sheet(CATAN, CATAN))
  expect(await resultsIn(room)).toHaveLength(2)
  await importFile(room, sheet(CATAN, CATAN, CATAN))
  expect(await resultsIn(room)).toHaveLength(3)
})

test('a result that was corrected, moved or voided is not brought back', async () => {
  const room = await openRoom()
  for (const match of [CATAN, REMATCH, AZUL]) await enter(room, ...match)
  const [first, second, third] = (await resultsIn(room)).map(targetOf)
  await room.referee.do('result.correct', {
    ...first,
    sheet: typedSheet('Catan', REMATCH[2]),
    confirmed: ['confirm-another-game'],
  })
  await room.referee.do('result.correct', { ...second, date: '2026-01-10' })
  await room.referee.do('result.void', third)
  await expectNothingFrom(room, sheet(REMATCH, CATAN, AZUL))
})

test('an erased player does not come back, while the sheet’s new rows come in', async () => {
  const room = await roomWith(FILE)
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Zoë') })
  const { results } = await importFile(
    room,
    sheet(CATAN, AZUL, ['2026-01-23', 'Go', { Bob: 1, Dee: 2 }]),
  )
  expect(results).toEqual({ added: 1, alreadyHere: 2 })
  expect(namesIn(room)).toEqual(['Bob', 'Cy', 'Dee'])
})

test.each(['csv', 'json', 'xlsx'])('our own export adds nothing: %s', async (format) => {
  const room = await busyRoom()
  const file = await exported(room, format)
  expect(await expectNothingFrom(room, file, 'results', `results.${format}`)).toMatchObject({
    results: { alreadyHere: 6 },
    adjustments: { alreadyHere: 2 },
    checkIns: { alreadyHere: 1 },
  })
})

test('an export goes into an empty league whole, and once', async () => {
  const file = await exported(await busyRoom())
  const room = await roomWith(file)
  expect(String(await exported(room))).toBe(String(file))
  await expectNothingFrom(room, file)
})

test('exports from before and after an erasure both add nothing', async () => {
  const room = await busyRoom()
  const before = await exported(room)
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Dee') })
  await expectNothingFrom(room, before)
  await expectNothingFrom(room, await exported(room))
})

test('a row edited in the sheet is warned of, unlike a rematch or the mend of a void', async () => {
  const room = await roomWith(FILE)
  const warnings = async (file) => (await preview(room, file)).lookalikes.first
  expect(await warnings(sheet(AZUL, REMATCH))).toEqual([
    { line: 4, message: expect.stringContaining('Catan on 2026-01-09 is already here') },
  ])
  expect(await warnings(sheet(CATAN, AZUL, REMATCH))).toEqual([])

  await room.referee.do('result.void', targetOf((await resultsIn(room))[0]))
  expect(await warnings(sheet(AZUL, REMATCH))).toEqual([])
})

test('two tables that are already here as one match are warned of', async () => {
  const [one, other] = [
    { Zoë: 10, Bob: 7 },
    { Cy: 4, Dee: 9 },
  ]
  const at = (...tables) => sheet(...tables.map((scores) => ['2026-01-09', 'Catan', scores]))
  const room = await roomWith(at({ ...one, ...other }))
  expect((await preview(room, at(one, other))).lookalikes.count).toBe(2)
  expect((await preview(room, at({ ...one, ...other }, one))).lookalikes.count).toBe(0)
  expect((await preview(room, at({ Zoë: 3, Bob: 7 }))).lookalikes.count).toBe(0)
})
