import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { clickMenu, pageOf } from './app'
import { LAPTOP, PROJECTOR, test } from './desk'
import { deal, startRoundOf } from './table'

const logIn = (folder) => () => {
  const file = join(folder, 'errors.log')
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

async function answerDialog(desk, title) {
  await desk.dismiss(title, 'Return')
  await expect(() => {
    expect(desk.tool('xdotool', 'getactivewindow', 'getwindowname')).toBe('Close Call')
  }).toPass({ timeout: 30_000 })
}

/** Playwright gives up on a page that has crashed, so Electron does the looking. */
const cardsInEachWindow = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const count = `document.querySelectorAll('.seat-stack img').length`
    const windows = BrowserWindow.getAllWindows()
    return Promise.all(windows.map(({ webContents }) => webContents.executeJavaScript(count)))
  })

test('errors in the main process stop nothing, and the menu opens their log', async ({
  desk,
  folder,
  launch,
}) => {
  const { app, panel } = await launch()
  await clickMenu(app, 'log')
  await answerDialog(desk, 'Error log')
  await startRoundOf(panel, ['cube', 'octahedron'])

  await app.evaluate(({ app, shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '')
    setTimeout(() => JSON.parse('Zelda'))
    setTimeout(() => Promise.reject(new Error('Zelda')))
    const helper = app.getAppMetrics().find(({ type }) => type === 'GPU')
    process.kill(helper.pid, 'SIGKILL')
  })
  for (const entry of ['was not caught', 'was not handled', 'The GPU process stopped']) {
    await expect.poll(logIn(folder)).toContain(entry)
  }
  expect(logIn(folder)()).not.toContain('Zelda')
  await deal(panel, folder, () => desk.tool('xdotool', 'key', 'space'))
  await clickMenu(app, 'log')
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toBe(join(folder, 'errors.log'))
})

test('a hung window comes back, and one that keeps stopping is named @release', async ({
  desk,
  folder,
  launch,
}) => {
  await desk.plug([LAPTOP, PROJECTOR])
  const { app, panel } = await launch()
  await pageOf(app, 'screen')
  await startRoundOf(panel, ['cube', 'octahedron'])
  await deal(panel, folder)
  await expect.poll(() => cardsInEachWindow(app)).toEqual([1, 1])

  const untilReloaded = (surface, fault) =>
    app.evaluate(
      ({ BrowserWindow }, [surface, fault]) => {
        const window = BrowserWindow.getAllWindows().find(({ webContents }) =>
          webContents.getURL().includes(surface),
        )
        const { webContents } = window
        if (fault === 'crash') process.kill(webContents.getOSProcessId(), 'SIGKILL')
        else {
          // Waiting on a request that is held up hangs a page as a loop does, and burns no core.
          webContents.session.webRequest.onBeforeRequest({ urls: ['*://*/held'] }, () => undefined)
          const hang = `const held = new XMLHttpRequest(); held.open('GET', '/held', false); held.send()`
          void webContents.executeJavaScript(hang)
        }
        // Chromium does not say this of a page that a debugger is attached to.
        if (fault === 'hang') window.emit('unresponsive')
        return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()))
      },
      [surface, fault],
    )

  await Promise.all([
    untilReloaded('/screen/', 'hang'),
    untilReloaded('/referee/', 'hang'),
    answerDialog(desk, 'Close Call is not answering'),
  ])
  await untilReloaded('/screen/', 'crash')
  await untilReloaded('/screen/', 'crash')
  await answerDialog(desk, 'Close Call has a problem')
  await expect.poll(() => cardsInEachWindow(app)).toEqual([1, 1])
  expect(logIn(folder)()).toMatch(/The big screen hung[^]*The big screen stopped: killed/)
})
