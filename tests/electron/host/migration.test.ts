import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { restoreFolder } from '../../../electron/store/backups/recovery'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { MARCH_6, shelved } from '../backups'
import { DEAL, START_ROUND } from '../client'
import { databaseIn, tempFolder, withDatabase } from '../data-folder'
import { writeOlderSchema } from '../older-schema'
import { openRoom } from './room'

const versionOf = (file) => withDatabase(file, (db) => db.pragma('user_version', { simple: true }))

async function everythingSeen({ referee }) {
  const standings = await referee.do('league.standings', { seasonId: null })
  return { history: await referee.history(), view: referee.match.view, standings }
}

/** Plays one match out and leaves another open, then reopens on whatever `bringBack` makes. */
async function expectToSurvive(bringBack) {
  const room = await openRoom()
  await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await room.referee.scoreRound([3, 2, 1])
  await room.referee.start()
  await room.referee.play(START_ROUND, DEAL, DEAL)
  const before = await everythingSeen(room)
  expect(before.history.map(({ finished }) => finished)).toEqual([false, true])

  await room.restart(async () => {
    const [old, folder] = [databaseIn(room.folder), tempFolder()]
    writeOlderSchema(old, databaseIn(folder), 6)
    rmSync(old)
    room.folder = await bringBack(folder)
  })
  expect(await everythingSeen(room)).toEqual(before)
  await room.referee.undo()
  return room
}

test('a finished and an open match come through from schema 6, which is backed up', async () => {
  const { folder, running } = await expectToSurvive((old) => old)
  expect(shelved(folder)).toEqual([expect.stringMatching(/migration\.db$/)])
  const [backup] = shelved(folder)
  expect(versionOf(backup)).toBe(6)

  const found = []
  await running.host.store.backups.amend((store) => found.push(...store.players.all()))
  expect([found.length, versionOf(backup)]).toEqual([3, MIGRATIONS.length])
})

test('a backup from schema 6 is migrated as it is restored, and stays as it was', async () => {
  await expectToSurvive(async (old) => {
    const [folder, before] = [join(tempFolder(), 'new'), readFileSync(databaseIn(old))]
    await restoreFolder(folder, databaseIn(old), MARCH_6)
    expect(readFileSync(databaseIn(old)).equals(before)).toBe(true)
    return folder
  })
})
