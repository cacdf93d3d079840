import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { databaseIn, tempFolder } from '../../data-folder'
import { asStaff } from '../../host/phones/guests'
import { HOUR, openRoom } from '../../host/room'
import { closeCodeFor } from '../../pairing'
import { sha256 } from '../../releases/kept'
import { Schema6 } from '../../releases/schema-6'

/** A migration goes by the real clock. */
async function upgraded(hoursLeft) {
  const room = await openRoom()
  return room.restart(() => {
    room.folder = tempFolder()
    room.world.setClockOn(Date.now() - room.world.now())
    const old = new Schema6(databaseIn(room.folder))
    old.evening()
    for (const name of old.checkedIn(['Ann', 'Bo'])) {
      old.put('phones', { id: `${name}’s`, token_hash: sha256(name), player_id: name })
    }
    const until = Date.now() + hoursLeft * HOUR
    old.setting('door', {
      on: true,
      mode: 'ask',
      code: 'BCDFG',
      until,
      present: [],
      remotes: ['Ann’s'],
    })
    old.bookmark('tv', 'television')
    old.db.close()
  })
}

test('a phone that ran the panel this evening is staff, and a TV can be revoked', async () => {
  const room = await upgraded(3)
  const { paired } = room.referee.devices
  expect(paired.map(({ name }) => name)).toEqual(['TV 1', 'Ann’s phone'])
  expect((await asStaff(room, { token: 'Ann' })).received.at(-1).role).toBe('staff')
  expect(await closeCodeFor(room, 'Bo')).toBe(UNKNOWN_TOKEN)
  await room.referee.do('devices.revoke', { deviceId: paired[0].id })
  expect(await closeCodeFor(room, 'television')).toBe(UNKNOWN_TOKEN)
})

test('one that ran it on an earlier evening is not', async () => {
  expect((await upgraded(-30)).referee.devices.paired).toMatchObject([{ name: 'TV 1' }])
})
