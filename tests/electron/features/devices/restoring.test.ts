import { expect, test } from 'vitest'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'

/** A backup knows Samuel as Sam. */
async function renamedSinceTheBackup() {
  const room = await roomWithPhones()
  const { referee, running, world } = room
  await referee.do('player.add', { name: 'Sam' })
  const samuel = referee.idOf('Sam')
  await running.host.store.backups.automatic('import', world.now())
  const [{ name }] = (await referee.do('backup.list')).backups
  await referee.do('player.rename', { playerId: samuel, name: 'Samuel' })
  return { room, samuel, restore: () => room.referee.do('backup.restore', { name }) }
}

const phonesIn = ({ referee }) =>
  referee.phones.phones.map(({ name, playerId }) => [name, playerId])

test.each([
  ['Samuel', 'Sam'],
  ['Sam', 'Samuel'],
])('a restore leaves the phones of %s and %s with their own players', async (...names) => {
  const { room, samuel, restore } = await renamedSinceTheBackup()
  const phones = {}
  for (const name of names) phones[name] = await join(room, name)
  const newcomer = room.referee.idOf('Sam')

  await restore()
  await room.restart()
  expect(Object.fromEntries(phonesIn(room))).toEqual({ Sam: samuel, 'Sam (2)': newcomer })
  expect((await rejoin(room, phones.Sam.token)).you.name).toBe('Sam (2)')
  expect((await rejoin(room, phones.Samuel.token)).you.name).toBe('Sam')
})

test.each([true, false])(
  'a newcomer who waits through a restore is not let in as another (on the list: %s)',
  async (isListed) => {
    const { room, samuel, restore } = await renamedSinceTheBackup()
    await room.referee.do('phones.admission', { mode: 'ask' })
    if (isListed) await room.referee.do('player.add', { name: 'Sam' })
    await join(room, 'Sam')
    await join(room, 'Samuel')

    await restore()
    await room.referee.do('phones.admission', { mode: 'open' })
    expect(phonesIn(room)).toEqual([
      ['Sam (2)', room.referee.idOf('Sam (2)')],
      ['Sam', samuel],
    ])
  },
)

test('a phone from another evening does not come back as whoever had its name', async () => {
  const { room, restore } = await renamedSinceTheBackup()
  const { token } = await join(room, 'Sam')
  await room.restart(() => room.world.pass(48 * 3_600_000))
  await room.referee.do('phones.turn', { on: true })
  await restore()
  expect(phonesIn(room)).toEqual([])
  await expect(rejoin(room, token)).rejects.toThrow()
})
