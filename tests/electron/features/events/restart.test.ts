import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EVENING_NOT_OPEN } from '@shared/protocol/messages'
import { openDatabase } from '../../../../electron/store/open-database'
import { MIGRATIONS } from '../../../../electron/store/migrations'
import { damage, shelved } from '../../backups'
import { connect, tokenOf } from '../../client'
import { databaseIn, execute, filesHolding } from '../../data-folder'
import { namesIn } from '../../files/imports/importing'
import { play } from '../../host/league-night'
import { backUp, keptIn, wedding } from '../../host/private-events/events'
import { closeCodeFor, pair } from '../../pairing'
import { reopen } from '../tablets/tablet'

test('a restart comes back on the side that it left, and a TV’s address still works', async () => {
  const { room, eventId } = await wedding()
  const token = tokenOf(room.running.screenUrl)
  await room.restart()
  expect([room.referee.privateEvents.on.id, namesIn(room)]).toEqual([eventId, ['Quillon', 'Sam']])
  await connect(new URL(`#token=${token}`, room.running.screenUrl).href)
  await room.referee.do('event.end')
  await room.restart()
  expect([room.referee.privateEvents.on, namesIn(room)]).toEqual([null, ['Regular', 'Sam']])
})

test.each([
  ['is damaged', damage],
  ['is from a newer Close Call', (file) => execute(join(file, '..'), 'PRAGMA user_version = 999')],
])('an event that %s is left untouched, behind a blank screen', async (fault, spoil) => {
  const { room, eventId, folder } = await wedding()
  let spoilt
  await room.restart(() => {
    spoil(databaseIn(folder))
    spoilt = readFileSync(databaseIn(folder))
  })
  expect(room.screen.showing).toEqual({ kind: 'blank' })
  expect(room.referee.privateEvents.news.text).toContain(fault)
  expect((await room.referee.send('event.reopen', { eventId })).message).toContain(fault)
  expect(readFileSync(databaseIn(folder)).equals(spoilt)).toBe(true)
  expect(keptIn(room)).toHaveLength(1)
})

test('nothing of the venue’s is shown until the host has dealt with an event that would not open', async () => {
  const { room, eventId, folder } = await wedding()
  await room.referee.do('event.end')
  await room.referee.start()
  const tablet = await pair(room, { role: 'table', tableId: 1 })
  await room.referee.do('event.reopen', { eventId })
  await room.restart(() => damage(databaseIn(folder)))
  expect([room.screen.match, room.referee.match]).toEqual([null, null])
  expect(await closeCodeFor(room, tablet.token)).toBe(EVENING_NOT_OPEN)

  await room.referee.do('event.dismiss-news')
  await room.screen.caughtUp()
  expect([room.screen.showing.kind, room.screen.match.game]).toEqual(['automatic', 'call-me'])
  expect((await reopen(room, tablet)).match.game).toBe('call-me')
})

test('a screen that is kept blank is sent none of the venue’s names, until it is shown again', async () => {
  const { room, eventId, folder } = await wedding()
  await room.referee.do('event.end')
  await room.referee.do('settings.change', { settings: { venueName: 'The Teapot' } })
  await play(room, ['Regular', 'Sam'])
  await room.referee.do('event.reopen', { eventId })
  await room.restart(() => damage(databaseIn(folder)))
  await expect.poll(() => room.referee.summary).toBeTruthy()
  await room.screen.caughtUp()
  expect(JSON.stringify(room.screen.received)).not.toMatch(/Regular|Teapot/)

  await room.referee.do('event.dismiss-news')
  await expect.poll(() => JSON.stringify(room.screen.summary)).toContain('Regular')
  expect(room.screen.screen.settings.venueName).toBe('The Teapot')
})

test('an event whose data has gone does not come back empty', async () => {
  const { room, folder } = await wedding()
  await room.restart(() => rmSync(databaseIn(folder)))
  expect(room.referee.privateEvents.news.text).toContain('is missing')
})

test('a damaged event is reopened from its own backup, once that is agreed to', async () => {
  const { room, eventId, folder } = await wedding()
  await backUp(room)
  await room.restart(() => damage(databaseIn(folder)))
  expect(await room.referee.send('event.reopen', { eventId })).toMatchObject({
    code: 'backup-offered',
    message: expect.stringContaining('(2 players, 1 result)'),
  })
  await room.referee.do('event.reopen', { eventId, fromBackup: true })
  expect(namesIn(room)).toEqual(['Quillon', 'Sam'])
})

test('an older version’s event is migrated, with a backup that is erased with it', async () => {
  const { room, eventId, folder } = await wedding()
  await room.referee.do('event.end')
  rmSync(databaseIn(folder))
  const older = await openDatabase(databaseIn(folder), MIGRATIONS.slice(0, -1))
  older.exec(`INSERT INTO settings VALUES ('privateSince', '0');
    INSERT INTO players (id, name, name_key, created_at) VALUES ('q', 'Quillon', 'quillon', 0)`)
  older.close()

  await room.referee.do('event.reopen', { eventId })
  expect(namesIn(room)).toEqual(['Quillon'])
  expect(shelved(folder)).toEqual([expect.stringContaining('migration')])
  await room.referee.do('event.erase', { eventId })
  expect(filesHolding(room.folder, /quillon/i)).toEqual([])
})
