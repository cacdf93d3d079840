import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tokenOf } from '../client'
import { tempFolder } from '../data-folder'
import {
  countIn,
  importFile,
  leagueRows,
  longSheet,
  sheet,
  upload,
} from '../files/imports/importing'
import { openRoom } from '../host/room'
import { inThisThread } from '../workers'
import { workersFrom } from '../../../electron/app/workers'

const CATAN = sheet(['2026-01-09', 'Catan', { Ann: 10, Bob: 7 }])

/** A host whose first reader is a process that takes a file, and then never stops reading it. */
async function roomWithEndlessRead() {
  const [script, idFile] = ['worker.cjs', 'id'].map((name) => join(tempFolder(), name))
  writeFileSync(
    script,
    `process.on('message', ({ number, method }) => {
      if (method === 'take') return process.send({ number, value: null })
      require('node:fs').writeFileSync(${JSON.stringify(idFile)}, String(process.pid))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000)
    })`,
  )
  const first = [workersFrom(script)]
  const workers = (name) => ((name !== 'league' && first.pop()) || inThisThread)(name)
  const id = () => (existsSync(idFile) ? Number(readFileSync(idFile, 'utf8')) : 0)
  return {
    room: await openRoom({ workers }),
    begun: () => expect.poll(id).toBeGreaterThan(0),
    ended: () => expect.poll(() => isRunning(id())).toBe(false),
  }
}

function isRunning(id) {
  try {
    return process.kill(id, 0)
  } catch {
    return false
  }
}

test.each([
  ['results', 'import.preview'],
  ['players', 'import.preview'],
  ['deck', 'import.previewDeck'],
])('a read of a sheet of %s is cancelled, and its process ended', async (what, command) => {
  const { room, begun, ended } = await roomWithEndlessRead()
  const file = await upload(room, CATAN, what)
  const reading = room.referee.send(command, file)
  await begun()
  await room.referee.do('import.discard', file)
  expect(await reading).toMatchObject({ code: 'cancelled' })
  await ended()
})

test('another file does not wait for a read that was left', async () => {
  const { room, begun, ended } = await roomWithEndlessRead()
  const reading = room.referee.send('import.preview', await upload(room, CATAN))
  await begun()
  expect((await importFile(room, CATAN)).results.added).toBe(1)
  expect(await reading).toMatchObject({ code: 'no-such-upload' })
  await ended()
})

test.each([
  ['a deck file', '/api/deck-files', 'not a deck file'],
  ['a photo', '/api/photos', 'The photo'],
])('hanging up cancels the read of %s, and the next is read', async (_, path, refusal) => {
  const { room, begun, ended } = await roomWithEndlessRead()
  const { refereeUrl } = room.running
  const headers = { Authorization: `Bearer ${tokenOf(refereeUrl)}` }
  const post = (signal) =>
    fetch(new URL(path, refereeUrl), { method: 'POST', headers, body: 'junk', signal })
  const page = new AbortController()
  const posting = post(page.signal)
  await begun()
  page.abort()
  await expect(posting).rejects.toThrow('abort')
  await ended()
  const next = await post()
  expect([next.status, await next.text()]).toEqual([400, expect.stringContaining(refusal)])
})

/** Runs `meddle` just after an import's first commit. */
async function importMeddledWith(meddle) {
  const workers = (name) => {
    const worker = inThisThread(name)
    async function call(method, ...args) {
      if (method === 'batch' && args[0] === 1) await meddle(room, file)
      return worker.call(method, ...args)
    }
    return { ...worker, call }
  }
  const room = await openRoom({ workers })
  const before = leagueRows(room.folder)
  const file = await upload(room, longSheet(600))
  return { room, before, answer: await room.referee.send('import.apply', file) }
}

test('an import that is cancelled part way adds nothing', async () => {
  const { room, before, answer } = await importMeddledWith(({ referee }, file) =>
    referee.do('import.discard', file),
  )
  expect(answer).toMatchObject({ code: 'cancelled' })
  expect(leagueRows(room.folder)).toEqual(before)
})

test('another file does not cut an import short', async () => {
  let kept
  const { room } = await importMeddledWith(({ running }) => {
    const bytes = Buffer.from(CATAN)
    kept = running.host.features.imports.uploads.keep('next', {
      what: 'results',
      name: 'a.csv',
      bytes,
    })
  })
  await kept
  expect(countIn(room.folder, 'results')).toBe(600)
})
