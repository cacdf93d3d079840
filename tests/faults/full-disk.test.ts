import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { connect, DEAL, START_ROUND } from '../electron/client'
import { launch, serve } from '../electron/command-line/command'
import { databaseIn, everyRow, tempFolder } from '../electron/data-folder'
import { call, countIn, longSheet, resultsIn, upload } from '../electron/files/imports/importing'
import { canLimitFiles, limitFiles } from './confinement'

const FULL = /the disk is full/

async function midMatch() {
  const folder = tempFolder()
  const running = await serve(folder)
  const referee = await connect(running.refereeUrl)
  await referee.start({ decks: [['cube', 'octahedron', 'tetrahedron']] })
  await referee.play(START_ROUND)
  return { folder, running, referee }
}

describe.skipIf(!canLimitFiles)('when the disk fills', () => {
  test('a move is refused with the cause, and play goes on once there is room', async () => {
    const { folder, running, referee } = await midMatch()
    const makeRoom = limitFiles(running.pid, 0)
    const answer = await referee.send('match.move', { ...referee.target, move: DEAL })
    expect(answer).toMatchObject({ code: 'not-saved', message: expect.stringMatching(FULL) })
    expect((await connect(running.screenUrl)).match.revision).toBe(1)

    makeRoom()
    await referee.play(DEAL)
    await running.stop('SIGTERM')
    expect(countIn(folder, 'moves')).toBe(2)
    expect(readFileSync(join(folder, 'errors.log'), 'utf8')).toContain('SQLITE_IOERR_WRITE')
  })

  test('an import that runs out of room adds nothing, and is whole when tried again', async () => {
    const room = await midMatch()
    const { folder, running, referee } = room
    const file = await upload(room, longSheet(3000))
    const makeRoom = limitFiles(running.pid, statSync(`${databaseIn(folder)}-wal`).size + 600_000)
    const answer = await referee.send('import.apply', file)
    expect(answer).toMatchObject({ code: 'not-saved', message: expect.stringMatching(FULL) })
    expect(await resultsIn(room)).toEqual([])

    makeRoom()
    await referee.play(DEAL)
    expect((await referee.do('import.apply', file)).results.added).toBe(3000)
    expect(countIn(folder, 'results')).toBe(3000)
  })

  test('a backup that runs out of room says so, and leaves no part of itself', async () => {
    const room = await midMatch()
    const { folder, running, referee } = room
    const file = await upload(room, longSheet(3))
    const makeRoom = limitFiles(running.pid, 50_000)
    expect(await (await call(room, '/api/backup')).text()).toMatch(FULL)
    const answer = await referee.send('import.apply', file)
    expect(answer).toMatchObject({ code: 'no-backup', message: expect.stringMatching(FULL) })
    await expect
      .poll(() => readdirSync(join(folder, 'backups')).filter((name) => !name.endsWith('daily.db')))
      .toEqual([])

    makeRoom()
    expect((await call(room, '/api/backup')).status).toBe(200)
    await referee.do('import.apply', file)
  })

  test('a launch is refused in one line, and the next finds everything', async () => {
    const { folder, running, referee } = await midMatch()
    await running.stop('SIGTERM')
    const before = everyRow(folder)
    const cramped = ['prlimit', '--fsize=0', process.execPath]
    await expect(launch(['--data', folder, '--port', '0'], folder, cramped)).rejects.toThrow(
      /^The command ended: Cannot keep data in .*: the disk is full.*\n$/,
    )
    expect(everyRow(folder)).toEqual(before)
    expect((await connect((await serve(folder)).refereeUrl)).target).toEqual(referee.target)
  })
})
