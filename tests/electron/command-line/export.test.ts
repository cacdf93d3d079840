import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import readWorkbook, { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { season } from '../../shared/league/league'
import { get, tokenOf } from '../client'
import { tempFolder } from '../data-folder'
import { enter } from '../host/ledger'
import { openRoom } from '../host/room'
import { run } from './command'
import { runHere } from './in-this-process'

const AWKWARD = ['=1+1', `'=2`, '<b>', '-Zoë, "Z"; jr', '007', 'Total']

function succeeded({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0)
  return stdout
}

const output = (folder, ...args) => succeeded(run([...args, '--data', folder]))
const outputHere = async (folder, ...args) => succeeded(await runHere([...args, '--data', folder]))
const exported = async (folder, what) =>
  JSON.parse(await outputHere(folder, 'export', what, '--format', 'json'))

/** Every kind of thing that standings are made from. */
async function busyRoom() {
  const room = await openRoom()
  const { referee } = room
  const [a, b, c, d, e, f] = AWKWARD
  const sheet = (decidedBy, lines, date) =>
    referee.do('result.enter', { sheet: { game: '@home', decidedBy, lines }, date })
  await enter(referee, { [a]: 1.234, [b]: -2, [c]: -2, [f]: 1000 }, { date: '2026-02-03' })
  await enter(referee, { [a]: 1, [d]: 2 })
  await enter(referee, { [a]: 1, [d]: 2 })
  await sheet('lowest', [
    { players: [e], rounds: [-3, null, 4.5] },
    { players: [f], rounds: [1, 2, 3] },
  ])
  await sheet('places', [
    { players: [a, b], place: 2 },
    { players: [c, d], place: 1 },
  ])
  await sheet('group-won', [{ players: [a, e, f] }], '2026-02-03')
  await referee.do('points.give', { playerId: referee.idOf(b), points: -1.5, reason: '=late' })
  await referee.do('session.check-in', { name: 'Only looking' })
  await referee.start({ scenario: { kind: 'rounds', rounds: 2 } }, [a, b, c])
  await referee.scoreRound([3, 2, 1])
  await referee.play({ type: 'sit-out', seat: 2 })
  await referee.scoreRound([1, 2, 0])
  expect(referee.match.finished).toBe(true)
  return room
}

test.each(['csv', 'json', 'xlsx'])(
  'results exported as %s import again unchanged, with equal standings',
  async (format) => {
    const room = await busyRoom()
    const [file, copy] = [join(tempFolder(), `results.${format}`), tempFolder()]
    output(room.folder, 'export', 'results', '--format', format, '--out', file)
    const results = await exported(room.folder, 'results')

    output(copy, 'import', 'results', file)
    expect(await exported(copy, 'standings')).toEqual(await exported(room.folder, 'standings'))
    expect(await exported(copy, 'results')).toEqual(results)

    await room.restart(() => outputHere(room.folder, 'import', 'results', file))
    expect(await exported(room.folder, 'results')).toEqual(results)
  },
)

test.each([
  ['players', 'csv'],
  ['standings', 'csv'],
  ['standings', 'json'],
  ['standings', 'xlsx'],
])('the names in %s exported as %s import as they were', async (what, format) => {
  const { referee, folder } = await openRoom()
  await enter(referee, Object.fromEntries(AWKWARD.map((name, score) => [name, score])))
  const [file, copy] = [join(tempFolder(), `${what}.${format}`), tempFolder()]
  await outputHere(folder, 'export', what, '--out', file)
  await outputHere(copy, 'import', 'players', file)
  const names = (await exported(copy, 'players')).map(({ name }) => name)
  expect(names.sort()).toEqual([...AWKWARD].sort())
})

test('a name that looks like a formula is text in a spreadsheet, and numbers are numbers', async () => {
  const { referee, folder } = await openRoom()
  await enter(referee, { '=1+1': 2, '007': 1 })
  await referee.do('points.give', { playerId: referee.idOf('007'), points: -3, reason: 'Late' })
  expect(output(folder, 'export', 'standings')).toBe(
    `place,name,played,wins,points,rating\r\n1,'=1+1,1,1,5,1053\r\n2,007,1,0,-2,947\r\n`,
  )
  const file = join(tempFolder(), 'standings.xlsx')
  output(folder, 'export', 'standings', '--out', file)
  expect((await readSheet(file)).slice(1)).toEqual([
    [1, '=1+1', 1, 1, 5, 1053],
    [2, '007', 1, 0, -2, 947],
  ])
})

test('results that are imported while the app is closed are weighed by their games’ lengths', async () => {
  const { referee, folder, running } = await openRoom()
  await referee.do('season.save', { season: season(NEW_SEASON_SCORING) })
  running.close()
  const file = join(tempFolder(), 'results.csv')
  const rows = ['date,game,player,score', '2026-02-03,Gin Rummy,Ann,9', '2026-02-03,Gin Rummy,Bo,4']
  writeFileSync(file, rows.join('\n'))
  await outputHere(folder, 'import', 'results', file)
  const csv = await outputHere(folder, 'export', 'standings', '--season', 'Spring')
  expect(csv).toContain('1,Ann,1,1,2.5,1053')
})

test.each([
  ['Spring', 'Spring standings'],
  [`'25/26: [A]?`, '’25-26- -A-- standings'],
  ['The Tuesday evening league', 'The Tuesday evening league'],
  ['The long Tuesday league of 26🎲 and 27', 'The long Tuesday league of 26…'],
])('a workbook of the season %s has a sheet called %s', async (name, sheet) => {
  const { referee, folder } = await openRoom()
  await referee.do('season.save', { season: { ...season(), name } })
  const file = join(tempFolder(), 'standings.xlsx')
  await outputHere(folder, 'export', 'standings', '--season', name, '--out', file)
  expect((await readWorkbook(file)).map((each) => each.sheet)).toEqual([sheet])
})

test('the demo fills an empty folder once, and its season is exported by name', async () => {
  const folder = tempFolder()
  expect(output(folder, 'demo')).toMatch(/^Demo league: \d+ results over 10 evenings/)
  const allTime = await exported(folder, 'standings')
  const flags = ['--format', 'json', '--season', 'demo LEAGUE']
  const demo = JSON.parse(output(folder, 'export', 'standings', ...flags))
  expect(demo).toHaveLength(20)
  expect(demo).not.toEqual(allTime)

  expect(run(['demo', '--data', folder]).stderr).toMatch('in use')
  expect(await exported(folder, 'standings')).toEqual(allTime)
})

test.each([
  [['export'], /players\|results\|standings/],
  [['export', 'results', '--format', 'pdf'], /not "pdf"/],
  [['export', 'standings', '--season', 'Spring'], /no season called "Spring"/],
  [['export', 'players', '--out', 'nowhere/players.csv'], /Cannot write nowhere/],
  [['export', 'players', '--out', 'close-call.db'], /name of a database/],
  [['demo'], /--data/],
])('%j is refused in one line', (args, cause) => {
  const { status, stdout, stderr } = run(args)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)])
})

test('the panel gets the same file as the command line, and the big screen gets none', async () => {
  const { referee, folder, running } = await openRoom()
  await enter(referee, { Zoë: 2, Bo: 1 })
  const file = join(tempFolder(), 'results.csv')
  output(folder, 'export', 'results', '--out', file)
  const fetchAs = (url) =>
    get(url, '/api/exports/results.csv', { Authorization: `Bearer ${tokenOf(url)}` })
  expect((await fetchAs(running.refereeUrl)).body).toBe(readFileSync(file, 'utf8'))
  expect((await fetchAs(running.screenUrl)).status).toBe(401)
})
