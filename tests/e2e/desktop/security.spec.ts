import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect } from '@playwright/test'
import { test } from './app'

test('the panel is sandboxed, has only the bridge, and cannot leave, open a window or use a device', async ({
  launch,
}) => {
  const visits = []
  const elsewhere = createServer((request, response) => {
    visits.push(request.url)
    response.end()
  })
  await once(elsewhere.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${elsewhere.address().port}/`

  const { app, panel } = await launch()
  await panel.waitForLoadState()
  const globals = () => [typeof require, typeof process, Object.keys(window.closeCall).sort()]
  expect(await panel.evaluate(globals)).toEqual([
    'undefined',
    'undefined',
    ['onMenu', 'toggleFullScreen'],
  ])
  const settings = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows().find((w) => w.title === 'Close Call')
    return {
      ...webContents.getLastWebPreferences(),
      throttled: webContents.getBackgroundThrottling(),
      spellcheck: webContents.session.isSpellCheckerEnabled(),
    }
  })
  expect(settings).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    webSecurity: true,
    throttled: false,
    spellcheck: false,
  })

  expect(await panel.evaluate((url) => window.open(url), url)).toBeNull()
  expect(await panel.evaluate(() => Notification.requestPermission())).toBe('denied')

  const refused = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows().find((w) => w.title === 'Close Call')
    return new Promise((resolve) => {
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
      webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    })
  }, url)
  expect(refused).toBe(true)
  expect(await panel.evaluate(() => location.pathname)).toBe('/referee/')
  expect(visits).toEqual([])
  elsewhere.close()
})
