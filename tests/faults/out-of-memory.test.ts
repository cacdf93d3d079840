import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { connect } from '../electron/client'
import { expectRefusal, run, serve } from '../electron/command-line/command'
import { tempFolder } from '../electron/data-folder'
import { importFile, sheet, upload } from '../electron/files/imports/importing'

const SMALL_HEAP = '--max-old-space-size=80'
/** One array that outgrows the heap, which in a thread would abort the whole process. */
const HUNGRY = `[{"name":[${'0,'.repeat(20e6)}0]}]`

afterEach(() => vi.unstubAllEnvs())

test('a reader that runs out of memory leaves the host to read the next file', async () => {
  vi.stubEnv('NODE_OPTIONS', SMALL_HEAP)
  const running = await serve(tempFolder())
  const room = { running, referee: await connect(running.refereeUrl) }
  const answer = await room.referee.send('import.preview', await upload(room, HUNGRY))
  expect(answer).toMatchObject({ code: 'out-of-memory' })
  const { results } = await importFile(room, sheet(['2026-01-09', 'Go', { Ann: 10, Bob: 7 }]))
  expect(results.added).toBe(1)
})

test('the command line says so in one line', () => {
  const file = join(tempFolder(), 'league.json')
  writeFileSync(file, HUNGRY)
  vi.stubEnv('NODE_OPTIONS', SMALL_HEAP)
  expectRefusal(run(['import', 'results', file]), 'took more memory than')
})
