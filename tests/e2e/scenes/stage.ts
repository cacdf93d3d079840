import { randomUUID } from 'node:crypto'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { test as base } from '@playwright/test'
import { out, scriptOut } from '../../../build/paths.mjs'
import { HOST_NAME, PHONE } from '../phones'
import { expect, newPage, Venue } from '../venue'
import { fitLead } from './lead'

const LAPTOP = { viewport: { width: 1280, height: 720 } }

/** Runs in the page, before its own scripts. A reload within a test keeps what the page stored. */
function forgetIfAsked() {
  if (window.name !== 'afresh') return
  window.name = ''
  localStorage.clear()
  sessionStorage.clear()
}

/** A worker's panel, big screen and phone. A new page costs three times as much as loading one. */
class Pages {
  byKind = new Map()
  faults = []
  port = 0

  constructor(browser, context) {
    Object.assign(this, { browser, context })
  }

  /** Loads one of them with nothing left over from the test before. */
  async load(kind, url) {
    const page = this.byKind.get(kind) ?? (await this.add(kind))
    await page.evaluate(() => (window.name = 'afresh'))
    await page.setViewportSize((kind === 'phone' ? PHONE : LAPTOP).viewport)
    await page.emulateMedia({ media: null, reducedMotion: 'reduce' })
    await page.mouse.move(0, 0)
    // An address that differs only after its # would not be loaded, so each has a query of its own.
    await page.goto(Object.assign(new URL(url), { search: randomUUID() }).href)
    await page.locator('main').first().waitFor()
    return page
  }

  async add(kind) {
    const context = kind === 'phone' ? await this.browser.newContext(PHONE) : this.context
    const page = await newPage(context, this.faults)
    await page.addInitScript(forgetIfAsked)
    await page.addInitScript(fitLead)
    this.byKind.set(kind, page)
    return page
  }
}

/** A venue whose host is in the test's own process, and whose pages serve one test after another. */
class Stage extends Venue {
  loaded = {}
  guests = []
  seed = 0

  constructor(pages) {
    super(pages.context)
    this.pages = pages
    this.faults = pages.faults
  }

  async serve() {
    const bundle = join(scriptOut('host'), 'host.cjs')
    const { startHost, inThisThread, realWorld } = createRequire(import.meta.url)(bundle)
    // Every run deals, draws and tosses the same.
    const world = { ...realWorld, newSeed: () => (this.seed += 1) }
    const options = { world, dataFolder: this.folder, pagesFolder: join(out, 'renderer') }
    const start = (port) =>
      startHost({ ...options, port, workers: inThisThread, allowHosts: [HOST_NAME] })
    // On the last one's port, if it is still free, the browser has the pages compiled already.
    this.host = await start(this.pages.port).catch(() => start(0))
    const { refereeUrl, screenUrl, phoneUrl } = this.host
    this.pages.port = Number(new URL(refereeUrl).port)
    Object.assign(this, { refereeUrl, screenUrl, phoneUrl })
  }

  async kill() {
    for (const page of Object.values(this.loaded)) await page.evaluate(() => window.lead?.close())
    this.host.close()
  }

  async openPanel() {
    return (this.loaded.panel = await this.pages.load('panel', this.refereeUrl))
  }

  /** Only the first time loads it. After `closeScreen` it is plugged in again. */
  async openScreen() {
    if (this.loaded.screen) await this.loaded.screen.evaluate(() => window.lead.plugIn())
    this.loaded.screen ??= await this.pages.load('screen', this.screenUrl)
    await this.caughtUp()
    return this.loaded.screen
  }

  async closeScreen() {
    await this.loaded.screen.evaluate(() => window.lead.close())
    await expect.poll(async () => (await this.view('screen')).screens, { intervals: [10] }).toBe(0)
    await this.caughtUp()
  }

  /** A guest with no page: `guest.play(move)`, `guest.do(type, fields)`, `guest.match`. */
  async join(name) {
    if (this.guests.length === 0) {
      await this.send('phones.turn', { on: true })
      await this.send('phones.admission', { mode: 'open' })
    }
    const { code } = await this.view('phones')
    const guest = await this.dial('/ws/phone', { type: 'knock', code })
    this.guests.push(guest)
    const { token } = await guest.do('join', { name })
    async function play(...moves) {
      for (const move of moves) {
        await guest.caughtUp()
        await guest.do('move', { prompt: guest.match.prompt, move })
      }
    }
    return Object.assign(guest, { token, play })
  }

  /** The one phone, as this guest's. With no guest it has just scanned the code. */
  async openPhone(guest) {
    const url = Object.assign(new URL(this.phoneUrl), { hostname: HOST_NAME }).href
    const phone = (this.loaded.phone ??= await this.pages.load('phone', url))
    if (!guest) return phone
    const hello = JSON.stringify({ type: 'hello', token: guest.token })
    await phone.evaluate((text) => window.lead.plugIn(text), hello)
    return phone
  }

  async caughtUp() {
    for (const page of Object.values(this.loaded)) await page.evaluate(() => window.lead.caughtUp())
  }
}

export const test = base.extend({
  pages: [
    async ({ browser }, use) => {
      const context = await browser.newContext()
      await context.addInitScript(() => (window.realFrame = requestAnimationFrame.bind(window)))
      await context.clock.install()
      await use(new Pages(browser, context))
    },
    { scope: 'worker' },
  ],
  venue: async ({ pages }, use) => {
    await pages.context.clock.setSystemTime(Date.now())
    await pages.context.clock.resume()
    const stage = new Stage(pages)
    await stage.serve()
    await use(stage)
    await stage.close()
  },
})
