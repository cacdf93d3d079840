import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LogFile, MOST_BYTES } from '../../../electron/platform/log-file'
import { version } from '../../../package.json'
import { tempFolder } from '../data-folder'

const textOf = (log) => readFileSync(log.path, 'utf8')

test('an entry has the time and the version', () => {
  const log = new LogFile(tempFolder())
  log.add(['It broke', '  at a.js:1:2'], Date.UTC(2026, 2, 6, 20))
  const [heading, ...rest] = textOf(log).split('\n')
  expect(heading).toContain(`2026-03-06T20:00:00.000Z Close Call ${version}, Node `)
  expect(rest).toEqual(['It broke', '  at a.js:1:2', '', ''])
})

test('the log keeps to two bounded files, and loses the oldest entries', () => {
  const folder = tempFolder()
  const log = new LogFile(folder)
  for (let number = 0; number < 100; number += 1) log.add([`Fault ${number}`, 'x'.repeat(10_000)])
  expect(readdirSync(folder).sort()).toEqual(['errors.log', 'errors.old.log'])
  for (const name of readdirSync(folder)) {
    expect(statSync(join(folder, name)).size).toBeLessThanOrEqual(MOST_BYTES)
  }
  expect(textOf(log)).toContain('Fault 99')
})

test('a fault that repeats is noted once a minute', () => {
  const log = new LogFile(tempFolder())
  for (let second = 0; second < 150; second += 1) log.add(['Again'], second * 1000)
  expect(textOf(log).match(/Again/g)).toHaveLength(3)
})

test('what cannot be written throws nothing, and the first fifty are written later', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const folder = join(tempFolder(), 'not yet')
  const log = new LogFile(folder)
  for (let number = 0; number < 80; number += 1) log.add([`Fault ${number}`])
  expect(log.flush()).toBe(false)
  mkdirSync(folder)
  vi.runOnlyPendingTimers()
  expect(textOf(log).match(/Fault \d+/g)).toHaveLength(50)
})
