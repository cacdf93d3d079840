import { chmodSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { connect, DEAL, START_ROUND } from '../electron/client'
import { launch, serve } from '../electron/command-line/command'
import { everyRow, tempFolder } from '../electron/data-folder'
import { longSheet, upload } from '../electron/files/imports/importing'
import { canBeUnprivileged, UNPRIVILEGED } from './confinement'

const serveAsUser = (folder) =>
  launch(['--data', folder, '--port', '0'], tempFolder(), [...UNPRIVILEGED, process.execPath])

function makeReadOnly(path) {
  const makeWritable = () => chmodSync(path, 0o755)
  chmodSync(path, 0o555)
  onTestFinished(makeWritable)
  return makeWritable
}

describe.skipIf(!canBeUnprivileged)('read-only', () => {
  test.each([
    ['folder', '.'],
    ['database', 'close-call.db'],
    ['lock', 'lock.db'],
  ])('a %s is refused at launch, and opens whole once it is writable', async (_what, name) => {
    const folder = tempFolder()
    const first = await serve(folder)
    const id = await (await connect(first.refereeUrl)).start()
    await first.stop('SIGTERM')
    const before = everyRow(folder)

    const makeWritable = makeReadOnly(join(folder, name))
    await expect(serveAsUser(folder)).rejects.toThrow(
      /^The command ended: Cannot keep data in .* is read-only\. .*\n$/,
    )
    makeWritable()
    expect(everyRow(folder)).toEqual(before)
    const referee = await connect((await serveAsUser(folder)).refereeUrl)
    expect(referee.match.id).toBe(id)
    await referee.play(START_ROUND)
  })

  test('a folder that turns so in mid-match stops no move, and an import says why it waits', async () => {
    const folder = tempFolder()
    mkdirSync(join(folder, 'backups'))
    const running = await serveAsUser(folder)
    const referee = await connect(running.refereeUrl)
    await referee.start()
    const cures = [folder, join(folder, 'backups')].map(makeReadOnly)

    await referee.play(START_ROUND, DEAL)
    const file = await upload({ running }, longSheet(3))
    expect((await referee.send('import.apply', file)).message).toMatch(
      /backup before the import could not be made.*permission is denied/,
    )
    for (const cure of cures) cure()
    expect((await referee.do('import.apply', file)).results.added).toBe(3)
  })
})
