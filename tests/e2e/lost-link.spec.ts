import { bigScreen, expect, test } from './venue'

/** While it is down, an open socket dies without closing, and no new one opens. */
async function onFailingWifi(page) {
  const wifi = { up: true, sockets: 0 }
  await page.routeWebSocket(/\/ws$/, (near) => {
    if (!wifi.up) return near.close()
    wifi.sockets += 1
    const far = near.connectToServer()
    let alive = true
    near.onMessage((message) => (alive &&= wifi.up) && far.send(message))
    far.onMessage((message) => (alive &&= wifi.up) && near.send(message))
  })
  await page.reload()
  await expect(page.getByRole('main')).not.toBeEmpty()
  return wifi
}

test('a big screen and a panel whose Wi-Fi drops say so, and catch up when it is back', async ({
  venue,
}) => {
  await venue.context.clock.install()
  await venue.start()
  const pages = [await venue.openScreen(), await venue.openPanel()]
  const wifis = [await onFailingWifi(pages[0]), await onFailingWifi(pages[1])]
  const notes = pages.map((page) => page.getByRole('alert').filter({ hasText: 'Reconnecting' }))

  for (let jump = 0; jump < 12; jump += 1) await venue.context.clock.fastForward(16_000)
  expect(wifis.map(({ sockets }) => sockets)).toEqual([1, 1])

  for (const wifi of wifis) wifi.up = false
  await venue.start({}, ['Yara', 'Zed'])
  for (let beat = 0; beat < 16; beat += 1) await venue.context.clock.fastForward(500)
  for (const note of notes) await expect(note).toBeVisible()
  await expect(bigScreen(pages[0])).not.toContainText('Yara')

  for (const wifi of wifis) wifi.up = true
  await expect(bigScreen(pages[0])).toContainText('Yara')
  for (const note of notes) await expect(note).toBeHidden()
})
