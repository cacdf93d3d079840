import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { execute, failEvery, rows } from '../../data-folder'
import { openRoom } from '../../host/room'
import {
  countIn,
  enter,
  importFile,
  leagueRows,
  longSheet,
  namesIn,
  resultsIn,
  upload,
} from './importing'

const MATCHES = 1500
const LONG = longSheet(MATCHES)
const LAST_COMMIT = 'DELETE ON pending_imports'

/** Has SQLite fail the last result of the long sheet. */
function failAtTheEnd({ folder }) {
  execute(
    folder,
    `CREATE TRIGGER fault BEFORE INSERT ON result_sides WHEN new.score = ${MATCHES - 1}
     BEGIN SELECT RAISE(ABORT, 'fault'); END`,
  )
}

/** Does `work` between two commits of the long sheet's import, and gives the import's answer. */
async function meanwhile(room, work) {
  const answer = room.referee.send('import.apply', await upload(room, LONG))
  await room.referee.next(({ job }) => job?.progress > 0)
  await work()
  expect(room.referee.job).not.toBeNull()
  return answer
}

test('none of an import is seen until all of it is', async () => {
  const room = await openRoom()
  await meanwhile(room, async () => {
    await room.referee.do('player.add', { name: 'Ann' })
    expect(countIn(room.folder, 'results')).toBeGreaterThan(0)
    expect(namesIn(room)).toEqual(['Ann'])
    expect(await resultsIn(room)).toEqual([])
  })
  expect(countIn(room.folder, 'visible_results')).toBe(MATCHES)
  expect(namesIn(room)).toHaveLength(21)
})

test('a quit in the middle of an import is no fault, and leaves none of it', async () => {
  const complaints = vi.spyOn(console, 'error')
  onTestFinished(() => complaints.mockRestore())
  const room = await openRoom()
  const { jobs } = room.running.host
  room.referee.send('import.apply', await upload(room, LONG)).catch(() => undefined)
  await room.referee.next(({ job }) => job?.progress > 0)
  await room.restart(() => expect.poll(() => jobs.current, { timeout: 20_000 }).toBeNull())
  expect(complaints).not.toHaveBeenCalled()
  expect(countIn(room.folder, 'results')).toBe(0)
})

test('a write that fails leaves nothing, and the import can be tried again', async () => {
  const room = await openRoom()
  await enter(room, '2020-01-02', 'Go', { 'Guest 1': 1, Ann: 0 })
  const [before, file] = [leagueRows(room.folder), await upload(room, LONG)]
  failAtTheEnd(room)
  expect(await room.referee.send('import.apply', file)).toMatchObject({ code: 'not-saved' })
  expect(leagueRows(room.folder)).toEqual(before)

  execute(room.folder, 'DROP TRIGGER fault')
  expect((await room.referee.do('import.apply', file)).results.added).toBe(MATCHES)
})

test('what a failed import could not delete goes before the next', async () => {
  const room = await openRoom()
  const mends = [failEvery(room.folder, LAST_COMMIT)]
  execute(
    room.folder,
    `CREATE TRIGGER stuck BEFORE DELETE ON results BEGIN SELECT RAISE(ABORT, 'fault'); END`,
  )
  await expect(importFile(room, longSheet(3))).rejects.toThrow('not saved')
  expect([countIn(room.folder, 'results'), await resultsIn(room)]).toEqual([3, []])

  for (const mend of [...mends, () => execute(room.folder, 'DROP TRIGGER stuck')]) mend()
  await importFile(room, longSheet(3))
  expect([countIn(room.folder, 'results'), namesIn(room).length]).toEqual([3, 4])
})

test('points and check-ins go with the import that failed', async () => {
  const room = await openRoom()
  const before = leagueRows(room.folder)
  failEvery(room.folder, LAST_COMMIT)
  const file = [
    'date,game,table,player,score,place,kind,reason',
    '2026-01-09,,,Ann,2,,points,Cake',
    '2026-01-09,,,Bob,,,check-in,',
  ]
  await expect(importFile(room, file.join('\n'))).rejects.toThrow('not saved')
  await room.restart(() => execute(room.folder, 'DROP TRIGGER fault'))
  expect(leagueRows(room.folder)).toEqual(before)
})

test('with no backup there is no import', async () => {
  const room = await openRoom()
  const backups = join(room.folder, 'backups')
  await room.running.host.store.backups.automatic('import', room.world.now())
  rmSync(backups, { recursive: true })
  writeFileSync(backups, 'in the way')
  await expect(importFile(room, longSheet(3))).rejects.toThrow('could not be made')
  expect(countIn(room.folder, 'results')).toBe(0)
})

test('whoever is typed in during an import that fails is kept, with their result', async () => {
  const room = await openRoom()
  failAtTheEnd(room)
  const answer = await meanwhile(room, () =>
    enter(room, '2020-01-01', 'Azul', { 'guest 1': 2, Ann: 1 }),
  )
  expect(answer.code).toBe('not-saved')
  expect(rows(room.folder, 'SELECT name FROM players ORDER BY name')).toEqual([
    { name: 'Ann' },
    { name: 'Guest 1' },
  ])
  expect(await resultsIn(room)).toMatchObject([{ game: 'Azul', date: '2020-01-01' }])
  expect(countIn(room.folder, 'sessions')).toBe(1)
})

test('a pending player whom anything else refers to outlasts the clean-up', async () => {
  const room = await openRoom()
  await room.referee.do('session.start')
  failAtTheEnd(room)
  await meanwhile(room, () =>
    execute(
      room.folder,
      `INSERT INTO adjustments (id, date, player_id, points, reason)
         SELECT 'a', '2026-03-06', id, 1, 'Cake' FROM players WHERE name = 'Guest 1';
       INSERT INTO check_ins (session_id, player_id)
         SELECT sessions.id, players.id FROM sessions, players WHERE active_at AND name = 'Guest 2'`,
    ),
  )
  await room.restart()
  expect(namesIn(room)).toEqual(['Guest 1', 'Guest 2'])
  expect(countIn(room.folder, 'pending_imports')).toBe(0)
})

test('somebody typed in before the import reaches their name is not added twice', async () => {
  const room = await openRoom()
  const names = Array.from({ length: 3000 }, (_, number) => `Guest ${number}`)
  const file = await upload(room, ['name', ...names].join('\n'), 'players')
  const imported = room.referee.do('import.apply', file)
  await room.referee.next(({ job }) => job?.progress > 0)
  await room.referee.do('player.add', { name: 'GUEST 2999' })
  await imported
  expect(namesIn(room)).toHaveLength(3000)
})
