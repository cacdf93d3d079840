import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { refuse } from '@shared/base/refusal'
import { keepLogIn, logError } from '../../../electron/platform/log'
import { traceOf } from '../../../electron/platform/trace'
import { START_ROUND, tokenOf } from '../client'
import { failEvery, tempFolder } from '../data-folder'
import { call } from '../files/imports/importing'
import { roomWithPhones } from '../host/phones/guests'
import { SEED } from '../host/room'

beforeEach(() => {
  const terminal = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  return () => terminal.mockRestore()
})

function openLog(folder) {
  const { path } = keepLogIn(folder)
  return () => readFileSync(path, 'latin1')
}

function raise(thrown) {
  throw thrown
}

test('an error leaves its kind, code and frames in the log, and nothing that it quotes', () => {
  const log = openLog(tempFolder())
  const faults = [
    () => JSON.parse('Zelda'),
    () => z.strictObject({}).parse({ Zelda: 1 }),
    () => new URL('http://[/#token=Zelda'),
    () => readFileSync(join(homedir(), 'Zelda.csv')),
    () => undefined['Zelda'],
    () => refuse('no-such-player', 'There is no Zelda.'),
    () => raise('Zelda'),
    () => raise({ name: 'Zelda', stack: '    at Zelda (a.js:1:1)' }),
    () => raise(new Error('One\n    at Zelda (a.js:1:1)', { cause: new TypeError('Zelda') })),
    () => raise(Object.assign(new Error(), { name: 'Zelda', code: 'Zelda is out' })),
    () => ({ Zelda: faults[0].bind() }).Zelda(),
  ]
  for (const [number, fault] of faults.entries()) {
    try {
      fault()
    } catch (error) {
      logError(`Fault ${number}`, error)
    }
  }
  expect(log().match(/^Fault/gm)).toHaveLength(faults.length)
  expect(log()).toMatch(/Error ENOENT\n( {2}at .*\n)* {2}at secrets\.test\.ts:\d+:\d+\n/)
  expect(log()).toContain('Caused by\nTypeError')
  expect(log()).not.toMatch(/Zelda|[/\\]/)
})

test('no message changes what is kept of an error', async () => {
  const part = fc.oneof(fc.string(), fc.constantFrom('\n', ': ', '    at Ann (a.js:1:2)', '$&'))
  await fc.assert(
    fc.property(fc.array(part), (parts) => {
      const [plain, quoting] = ['plain', parts.join('')].map((text) => traceOf(new Error(text)))
      expect(quoting).toEqual(plain)
    }),
    { seed: 8 },
  )
})

test('faults in mid-match leave no token, code, seed, card, name or typed text', async () => {
  const room = await roomWithPhones(['Zelda'])
  const { referee, running, folder, guests } = room
  const log = openLog(folder)
  await referee.start({}, ['Zelda', 'Yusuf', 'Xenia'])
  const round = { ...referee.target, move: { ...START_ROUND, category: 'Wombats' } }
  const secrets = [
    ...[running.refereeUrl, running.screenUrl].map(tokenOf),
    ...[guests[0].token, referee.phones.code, String(SEED), 'cube', 'Zelda', 'Wombats'],
  ]

  const mend = failEvery(folder, 'INSERT ON moves')
  expect(await referee.send('match.move', round)).toMatchObject({ code: 'not-saved' })
  mend()
  const apply = vi
    .spyOn(running.host.tables.at(1).match.game, 'apply')
    .mockImplementation((...given) => {
      throw new Error(JSON.stringify([secrets, given]))
    })
  expect(await referee.send('match.move', round)).toMatchObject({ code: 'fault' })
  apply.mockRestore()

  expect(log().match(/A command or request failed/g)).toHaveLength(2)
  expect(secrets.filter((secret) => log().includes(secret))).toEqual([])
})

test('a page that has been let in may report where it failed, in no words of its own', async () => {
  const room = await roomWithPhones(['North'])
  const log = openLog(room.folder)
  const report = async (fault, token = room.guests[0].token) =>
    (await call(room, '/api/page-faults', JSON.stringify(fault), token)).status
  const fault = { name: 'Zelda', message: 'Zelda', places: ['phone-a1.js:2:30'] }

  expect(await report(fault, 'made-up')).toBe(401)
  expect(await report({ ...fault, places: ['Zelda is the spy'] })).toBe(400)
  expect(await report(fault)).toBe(200)
  expect(log()).toContain('An error in a phone\nError\n  at phone-a1.js:2:30\n')
  expect(log()).not.toContain('Zelda')

  const flood = await Promise.all(Array.from({ length: 40 }, () => report(fault)))
  expect(flood).toContain(429)
  expect(await report(fault, tokenOf(room.running.screenUrl))).toBe(200)
})
