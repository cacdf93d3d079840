import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DEAL, START_ROUND } from '../client'
import { tempFolder } from '../data-folder'
import { run } from './command'

const MATCH = {
  format: 1,
  game: 'call-me',
  players: ['North', 'East', 'Zoë'],
  seed: 7,
  options: { scenario: { kind: 'points', target: 10 }, decks: [['cube', 'safe', 'cube', 'key']] },
  moves: [
    START_ROUND,
    ...[DEAL, DEAL, DEAL],
    { type: 'penalty', offender: 2 },
    { type: 'award', winner: 0 },
    DEAL,
    { type: 'end-round' },
  ],
}
const FINISHED = {
  finished: true,
  totals: [17, 0, 1],
  places: [1, 3, 2],
  rounds: [{ cards: [2, 0, 1], keys: [0, 1, 0], points: [17, 0, 1] }],
}

const fileWith = (changes) => JSON.stringify({ ...MATCH, ...changes }, null, 2)

function replay(contents, ...otherPaths) {
  const home = tempFolder()
  const names = contents.map((_, index) => `${index}.json`)
  names.forEach((name, index) => writeFileSync(join(home, name), contents[index]))
  const { status, stdout, stderr } = run(['replay', ...names, ...otherPaths], home)
  expect(stderr).toBe('')
  expect(readdirSync(home)).toHaveLength(names.length)
  const lines = stdout.trimEnd().split('\n')
  return { status, lines: lines.map((line) => JSON.parse(line)) }
}

test('each file gets one line, finished or not, and no data folder is made', () => {
  expect(replay([fileWith({}), fileWith({ moves: [START_ROUND] })])).toEqual({
    status: 0,
    lines: [FINISHED, { finished: false, totals: [0, 0, 0], places: [1, 1, 1], rounds: [] }],
  })
})

test('an illegal move gives its index and status 1, and later files still run', () => {
  const moves = [START_ROUND, DEAL, DEAL, DEAL, { type: 'award', winner: 2 }]
  expect(replay([fileWith({ moves }), fileWith({})])).toEqual({
    status: 1,
    lines: [{ error: expect.stringContaining('Zoë'), move: 4 }, FINISHED],
  })
})

test('a file that cannot be read gives the cause, and null for the move', () => {
  const files = [
    ['', 'is not JSON'],
    [fileWith({}).slice(0, 80), 'is not JSON'],
    ['[]', 'The match file is not in a form'],
    [fileWith({ format: 2 }), '“format” must be 1'],
    [fileWith({ game: 'snap' }), 'no game called "snap"'],
    [fileWith({ players: ['Ann'] }), 'needs 2 to 8 players'],
    [Buffer.alloc(100), 'is not JSON'],
  ]
  const causes = [...files.map(([, cause]) => cause), 'no such file', 'it is a folder']
  const contents = files.map(([content]) => content)
  expect(replay(contents, 'missing.json', '.')).toEqual({
    status: 1,
    lines: causes.map((cause) => ({ error: expect.stringContaining(cause), move: null })),
  })
})

test('files as Notepad and PowerShell save them play the same', () => {
  const text = `\ufeff${fileWith({}).replaceAll('\n', '\r\n')}`
  const saved = [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]
  saved.push(Buffer.from(fileWith({}), 'latin1'))
  expect(replay(saved)).toEqual({ status: 0, lines: saved.map(() => FINISHED) })
})
