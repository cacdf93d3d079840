import { expect } from '@playwright/test'
import { pageOf } from './app'
import { LAPTOP, PROJECTOR, test } from './desk'
import { cardsOn, deal, startRoundOf } from './table'

test('both windows come back to the same card after a crash', async ({ desk, folder, launch }) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app, panel } = await launch()
  const bigScreen = await pageOf(app, 'screen')
  await startRoundOf(panel, ['cube', 'octahedron', 'tetrahedron'])
  await deal(panel, folder)
  await expect.poll(() => cardsOn(bigScreen)).toHaveLength(1)
  const dealt = await cardsOn(bigScreen)

  // Playwright gives up on a page that has crashed, so Electron does the looking.
  await app.evaluate(async ({ BrowserWindow }) => {
    for (const { webContents } of BrowserWindow.getAllWindows()) {
      await new Promise((resolve) => {
        webContents.once('render-process-gone', () => webContents.once('dom-ready', resolve))
        process.kill(webContents.getOSProcessId(), 'SIGKILL')
      })
    }
  })
  const shown = () =>
    app.evaluate(({ BrowserWindow }) => {
      // Chromium drops keys that come before a page is first painted.
      const cards = `performance.getEntriesByType('paint').length === 2 &&
        [...document.querySelectorAll('.seat-stack img')].map(({ alt }) => alt)`
      const windows = BrowserWindow.getAllWindows()
      return Promise.all(windows.map(({ webContents }) => webContents.executeJavaScript(cards)))
    })
  await expect.poll(shown).toEqual([dealt, dealt])
  await deal(panel, folder, () => desk.tool('xdotool', 'key', 'space'))
})
