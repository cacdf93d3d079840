import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { rename } from '../../../electron/store/retrying'
import { damage } from '../backups'
import { databaseIn, filesHolding, tempFolder } from '../data-folder'
import { backUp, cafe, keptIn, start } from '../host/private-events/events'

const scanner = vi.hoisted(() => ({ tries: new Map() }))

// As a virus scanner would, it fails the first two tries at every rename and removal.
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const held =
    (work) =>
    async (path, ...rest) => {
      const tries = scanner.tries.get(path) ?? 0
      scanner.tries.set(path, tries + 1)
      const code = ['EPERM', 'EBUSY'][tries % 3]
      if (code) throw Object.assign(new Error(code), { code })
      return work(path, ...rest)
    }
  return { ...real, rename: held(real.rename), rm: held(real.rm) }
})

test('backups, erasures, private events and recovery all wait for a file that is held', async () => {
  const room = await cafe({ rescuer: { consent: async () => undefined, restored() {} } })
  await backUp(room)
  const playerId = room.referee.idOf('Regular')
  expect(await room.referee.do('player.erase', { playerId })).toMatchObject({ untouched: [] })
  await room.referee.do('event.erase', { eventId: await start(room) })
  expect([filesHolding(room.folder, /Regular|Zebulon/), keptIn(room)]).toEqual([[], []])

  await room.restart(() => damage(databaseIn(room.folder)))
  expect(room.referee.players).toMatchObject([{ name: 'Sam' }])
})

test('a fault that will not pass is not waited for', async () => {
  const missing = join(tempFolder(), 'missing')
  await expect(rename(missing, `${missing}.db`)).rejects.toThrow('ENOENT')
  expect(scanner.tries.get(missing)).toBe(3)
})
