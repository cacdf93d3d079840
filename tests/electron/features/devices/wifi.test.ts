import { expect, test } from 'vitest'
import { wifiCode } from '../../../../renderer/screen/joining/wifi-code'
import { connect } from '../../client'
import { roomWithPhones } from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'
import { start } from '../../host/private-events/events'

const wifi = { name: ' Café ', password: 'open sesame ' }

test('a screen is told the Wi-Fi only while it has the join scene to show, and no phone is', async () => {
  const room = await roomWithPhones(['North'], AT_THE_CAFE)
  const { referee } = room
  const door = await connect(`${room.running.screenUrl}&screen=door`)
  const show = (scenes) =>
    referee.do('screen.show', { screenId: 'door', showing: { kind: 'scenes', scenes } })
  await show(['standings'])
  await referee.start()
  await referee.do('devices.wifi', { wifi })
  for (const page of [door, room.screen, room.guests[0]]) {
    expect(JSON.stringify((await page.caughtUp()).received)).not.toContain('sesame')
  }
  await show(['standings', 'joining'])
  expect((await door.caughtUp()).wifi).toEqual(wifi)
  await referee.do('phones.admission', { mode: 'locked' })
  expect((await door.caughtUp()).wifi).toBeNull()
})

test('a private event has the venue’s Wi-Fi', async () => {
  const room = await roomWithPhones([], AT_THE_CAFE)
  await room.referee.do('devices.wifi', { wifi })
  await start(room)
  expect((await room.screen.caughtUp()).wifi).toEqual(wifi)
})

test.each([
  [{ name: 'Café', password: 'pass word' }, 'WIFI:T:WPA;S:Café;P:pass word;;'],
  [{ name: 'Open', password: '' }, 'WIFI:T:nopass;S:Open;;'],
  [{ name: 'a;b,c', password: 'd:"e"\\' }, String.raw`WIFI:T:WPA;S:a\;b\,c;P:d\:\"e\"\\;;`],
])('the QR code for %j holds %s', (network, text) => {
  expect(wifiCode(network)).toBe(text)
})
