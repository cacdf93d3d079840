import { existsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect } from '../client'
import { rows, tempFolder } from '../data-folder'
import { countIn, leagueRows, longSheet, sheet, upload } from '../files/imports/importing'
import { run, serve } from './command'
import { runHere } from './in-this-process'

const CATAN = ['2026-01-09', 'Catan', { Ann: 10, Bob: 7 }]
const AZUL = ['2026-01-16', 'Azul', { Bob: 50, Cy: 61 }]
const UNCLEAR = sheet(['03/04/2026', 'Go', { Ann: 1, Bob: 2 }])

function saved(contents) {
  const path = join(tempFolder(), 'league.csv')
  writeFileSync(path, contents)
  return path
}

const importInto = (folder, ...args) => run(['import', ...args, '--data', folder])
const importHere = (folder, ...args) => runHere(['import', ...args, '--data', folder])

test('import says what it added, and the second time that all is already here', async () => {
  const [folder, file] = [tempFolder(), saved(sheet(CATAN, AZUL))]
  expect(importInto(folder, 'results', file)).toEqual({
    status: 0,
    stdout:
      'Results: 2 added (2026-01-09 to 2026-01-16), 0 already here\nPlayers: 3 added, 0 matched\n',
    stderr: '',
  })
  expect((await importHere(folder, 'results', file)).stdout).toBe(
    'Results: 0 added, 2 already here\nPlayers: 0 added, 3 matched\n',
  )
})

test('a sheet with no game column says which title it was given', async () => {
  const file = saved('date,Ann,Bob\n2026-01-09,10,7')
  expect(await importHere(tempFolder(), 'results', file)).toMatchObject({
    stdout: expect.stringContaining('Game: League game\n'),
    stderr: expect.stringContaining('--game gives the title'),
  })
  expect(importInto(tempFolder(), 'results', file, '--game', 'Go')).toMatchObject({
    stdout: expect.stringContaining('Game: Go\n'),
    stderr: '',
  })
})

test('a sheet with no game column adds nothing the second time, whatever title it is given', async () => {
  const [folder, file] = [tempFolder(), saved('date,Ann,Bob\n2026-01-09,10,7')]
  await importHere(folder, 'results', file)
  const { stdout } = await importHere(folder, 'results', file, '--game', 'Go')
  expect(stdout).toContain('Results: 0 added')
})

test('options may come before the command, and a pipe gets no byte-order mark', () => {
  const [folder, file] = [tempFolder(), saved(sheet(['03/04/2026', 'Go', { Zoë: 1, Bob: 2 }]))]
  expect(run(['--dates', 'dmy', '--data', folder, 'import', 'results', file]).status).toBe(0)
  expect(run(['--format', 'csv', '--data', folder, 'export', 'players']).stdout).toMatch(/^name\b/)
})

test('each skipped line’s reason goes to standard error', () => {
  const file = saved('name,status\nAnn,going\nBob,cancelled')
  expect(importInto(tempFolder(), 'players', file)).toEqual({
    status: 0,
    stdout: 'Players: 1 added, 0 matched\nSkipped: 1 line\n',
    stderr: expect.stringMatching(/^Skipped line 3: .+\n$/),
  })
})

test('--dates and --numbers say how to read the file', () => {
  const folder = tempFolder()
  importInto(folder, 'results', saved(UNCLEAR), '--dates', 'mdy', '--numbers', 'lowest')
  expect(rows(folder, 'SELECT date, lowest_wins FROM sessions, results')).toEqual([
    { date: '2026-03-04', lowest_wins: 1 },
  ])
})

test.each([
  ['date,game,Ann,Bob,Pot\n2026-01-09,Go,1,2,3', '--ignore "Pot"', ['--ignore', 'Pot'], 1, 2],
  ['date,game,Ann,Bob,Pot\n2026-01-09,Go,1,2,3', '--player "Pot"', ['--player', 'Pot'], 1, 3],
  [
    'date,name,score\n2026-01-09,A,1\n,B,2\n\n,C,3\n,D,4',
    '--blank-rows split',
    ['--blank-rows', 'split'],
    2,
    4,
  ],
  ['date,Ann,Bob,Result\n2026-01-09,1,2,Lost', '--outcome group', ['--outcome', 'group'], 1, 2],
  ['date,game,Ann,Bob,Winner\n2026-01-09,Go,2,2,Both', '--tie "Go"', ['--tie', 'Go'], 1, 2],
  ['date,game,Ann,Bob,Winner\n2026-01-09,Go,2,2,Both', '--co-op "Go"', ['--co-op', 'Go'], 1, 2],
])('%j is refused with %s, which lets it in', async (text, advice, flags, results, players) => {
  const [folder, file] = [tempFolder(), saved(text)]
  expect(await importHere(folder, 'results', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(advice),
  })
  expect(importInto(folder, 'results', file, ...flags).status).toBe(0)
  expect([countIn(folder, 'results'), countIn(folder, 'players')]).toEqual([results, players])
})

test.each([
  ['date,Ann,Bob\n9 Jan,1,2', '--year', ['--year', '2026'], 1],
  ['date,1,2\n2026-01-09,Ann,Bob', '--in-order', ['--in-order'], 1],
  ['Name,Week 1\nAnn,5\nBob,3', '--date', ['--date', '2026-01-09'], 0],
  ['Name,Week 1\nAnn,5\nBob,3', '--date', ['--date', '2026-01-09', '--evenings', 'scores'], 1],
])('%j asks for %s, and is let in by %j', async (text, advice, flags, results) => {
  const [folder, file] = [tempFolder(), saved(text)]
  expect((await importHere(folder, 'results', file)).stderr).toContain(`Add ${advice}`)
  expect((await importHere(folder, 'results', file, ...flags)).status).toBe(0)
  expect([countIn(folder, 'results'), countIn(folder, 'players')]).toEqual([results, 2])
})

function oversize() {
  const path = saved('')
  truncateSync(path, 50_000_001)
  return path
}

const badDates = () => saved(sheet(CATAN, ['"no\nday"', 'Go', { Ann: 1 }], ['x', 'Go', { Ann: 1 }]))

test.each([
  [/line 4: .*\(and 1 more problem\)/, () => ['results', badDates()], importInto],
  [/"03\/04\/2026" on line 2 .*--dates dmy/, () => ['results', saved(UNCLEAR)]],
  [/larger than 50 MB/, () => ['results', oversize()], importInto],
  [/no such file/, () => ['players', 'missing.csv']],
  [/--year takes a year/, () => ['results', saved(UNCLEAR), '--year', '26']],
  [/--date takes a date/, () => ['results', saved(UNCLEAR), '--date', 'dmy']],
  [/--dates takes dmy or mdy/, () => ['results', saved(UNCLEAR), '--dates', 'ydm']],
  [
    /2006-03-20 or 2020-03-06. Add --dates dmy or --dates ymd/,
    () => ['results', saved(sheet(['20-03-06', 'Go', { Ann: 1, Bob: 2 }]))],
  ],
  [/players\|results\|deck\|games FILE/, () => ['scores', saved(UNCLEAR)]],
])(
  'a refusal is one line, and makes no data folder: %s',
  async (cause, args, importing = importHere) => {
    const folder = join(tempFolder(), 'data')
    const { status, stdout, stderr } = await importing(folder, ...args())
    expect([status, stdout, existsSync(folder)]).toEqual([1, '', false])
    expect(stderr.split('\n')).toEqual([expect.stringMatching(cause), ''])
  },
)

test('while the app is open, import says so', async () => {
  const folder = tempFolder()
  await serve(folder)
  expect(importInto(folder, 'results', saved(sheet(CATAN)))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already open'),
  })
})

test('SIGKILL in mid-import leaves nothing after the next start', async () => {
  const folder = tempFolder()
  await importHere(folder, 'results', saved(sheet(CATAN)))
  const before = leagueRows(folder)
  const running = await serve(folder)
  const referee = await connect(running.refereeUrl)
  const answer = referee.send('import.apply', await upload({ running }, longSheet(6000)))
  const cutOff = expect(answer).rejects.toThrow('Closed')
  await referee.next(({ job }) => job?.progress > 0.03)
  await running.stop('SIGKILL')
  await cutOff
  expect(countIn(folder, 'results')).toBeGreaterThan(1)
  expect(countIn(folder, 'visible_results')).toBe(1)

  await (await serve(folder)).stop('SIGTERM')
  expect(leagueRows(folder)).toEqual(before)
})

test('import games says what it added and skipped, and makes no folder for a wrong file', async () => {
  const [folder, file] = [join(tempFolder(), 'data'), saved('Title,Copies\nMoles,2\nDream,1')]
  const wrong = await importHere(folder, 'games', saved(sheet(CATAN)))
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining('import results') })
  expect(existsSync(folder)).toBe(false)
  expect(importInto(folder, 'games', file)).toEqual({
    status: 0,
    stdout: 'Games: 1 added, 0 filled in, 0 already here\nSkipped: 1\n',
    stderr: 'Skipped line 3: “Dream” is the title of one of Close Call’s own games.\n',
  })
})
