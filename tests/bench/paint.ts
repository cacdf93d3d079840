import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { SHAPES } from '@shared/games/call-me/cards'
import { findBrowser } from '../../build/find-browser.mjs'
import type { Measure } from './measure'
import { serve } from './served'
import { median, ms, percentile } from './statistics'

const FRAME_MS = 1000 / 60
const ROUNDS = 4
/** No two in a row match, so every press deals. */
const DECK = Array.from({ length: 25 }, (_, card) => SHAPES[card % SHAPES.length])
const PACE_MS = 800
const PATIENCE_MS = 10_000

/** Runs in the panel. */
function notePresses(): void {
  const note = ({ timeStamp }) => (globalThis.pressedAt = performance.timeOrigin + timeStamp)
  addEventListener('keydown', note, { capture: true })
}

/**
 * Runs in the big screen. The browser says when an element with `elementtiming` reached the
 * display, so one is added in the same task as the change, and is painted in the same frame.
 */
function awaitPaint(): void {
  const mark = Object.assign(document.createElement('div'), { textContent: '.' })
  mark.setAttribute('elementtiming', 'deal')
  Object.assign(mark.style, { position: 'fixed', top: '0', left: '0' })
  const changes = new MutationObserver(() => {
    changes.disconnect()
    document.body.append(mark)
  })
  changes.observe(document.querySelector('main'), { subtree: true, childList: true })
  globalThis.paintedAt = new Promise((resolve) => {
    new PerformanceObserver((entries, paints) => {
      paints.disconnect()
      mark.remove()
      resolve(performance.timeOrigin + entries.getEntries()[0].startTime)
    }).observe({ type: 'element' })
  })
}

export const paintFrames: Measure = {
  key: 'paintFrames',
  what: 'frames from the deal key to the big screen’s first paint, 95th percentile',
  target: 3,
  async take() {
    // Playwright cannot be bundled.
    const { chromium } = createRequire(__filename)('@playwright/test')
    const host = await serve()
    const referee = await host.referee()
    const browser = await chromium.launch({ executablePath: findBrowser() })
    async function open(url: string, width: number, height: number) {
      const page = await browser.newPage({ viewport: { width, height } })
      await page.goto(url)
      await page.getByRole('main').waitFor()
      return page
    }
    const screen = await open(host.urls.screen, 1920, 1080)
    const panel = await open(host.urls.referee, 1366, 768)
    await panel.evaluate(notePresses)

    const times = []
    for (let round = 0; round < ROUNDS; round += 1) {
      const players = ['Amara', 'Ben', 'Chen', 'Dita']
      const fields = { game: 'call-me', players, options: { decks: [DECK] } }
      await referee.do('match.start', { ...fields, confirmed: ['confirm-interrupt'] })
      const move = { type: 'start-round', category: 'Fruit', words: 1 }
      await referee.do('match.move', { ...referee.target, move })
      for (let card = 1; card <= DECK.length; card += 1) {
        await sleep(PACE_MS)
        await screen.evaluate(awaitPaint)
        const dealt = referee.arrival('match')
        await panel.keyboard.press('Space')
        if (!(await Promise.race([dealt, sleep(PATIENCE_MS, 0, { ref: false })]))) {
          throw new Error('The panel dropped a press of the deal key: is the computer busy?')
        }
        const paintedAt = await screen.evaluate('paintedAt')
        const time = paintedAt - (await panel.evaluate('pressedAt'))
        const { cardsLeft } = referee.view('match').view.phase
        if (time <= 0 || cardsLeft !== DECK.length - card) throw new Error('That was not a deal.')
        times.push(time)
      }
    }
    await browser.close()
    await host.stop()
    const slow = percentile(times, 0.95)
    const notes = [
      `${times.length} deals: median ${ms(median(times))}, 95th percentile ${ms(slow)}`,
    ]
    return { figure: Number((slow / FRAME_MS).toFixed(1)), notes }
  },
}
