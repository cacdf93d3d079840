import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { expectEveryoneSeatedOnce, tally } from '../../shared/seating/tally'
import { tempFolder } from '../data-folder'
import { run } from './command'

const seat = (players, size, rounds, ...flags) =>
  run(['seat', `--players=${players}`, `--table-size=${size}`, `--rounds=${rounds}`, ...flags])

test('JSON is rounds of tables of players from 1, and no data folder is touched', () => {
  const folder = tempFolder()
  const { status, stdout, stderr } = seat(15, 3, 7, '--format', 'json', '--data', folder)
  expect([status, stderr, readdirSync(folder)]).toEqual([0, '', []])
  const plan = JSON.parse(stdout).map((round) => round.map((table) => table.map((n) => n - 1)))
  expectEveryoneSeatedOnce(plan, [3, 3, 3, 3, 3], 7)
  expect(tally(plan, 15).most).toBe(1)
})

test('the same arguments give the same plan, and another seed another', () => {
  const { stdout } = seat(19, 4, 5)
  expect(seat(19, 4, 5).stdout).toBe(stdout)
  expect(seat(19, 4, 5, '--seed', '1').stdout).not.toBe(stdout)
})

test('fewer players than seats share one table, and the repeats are a notice', () => {
  expect(seat(3, 4, 2)).toEqual({
    status: 0,
    stdout: 'Round 1\n  Table 1:  1  2  3\n\nRound 2\n  Table 1:  1  2  3\n',
    stderr: expect.stringMatching(/^[^\n]*3 pairs meeting again[^\n]*\n$/),
  })
})

test.each([
  ['--players', () => run(['seat'])],
  ['--players', () => seat('a\nlot', 4, 3)],
  ['--players', () => seat(1001, 4, 3)],
  ['--table-size', () => seat(8, 1, 3)],
  ['--rounds', () => seat(8, 4, 0)],
  ['--seed', () => seat(8, 4, 3, '--seed=1.5')],
  ['--format', () => seat(8, 4, 3, '--format=xml')],
])('a bad %s is refused in one line that names it', (flag, command) => {
  const { status, stdout, stderr } = command()
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(flag)])
})
