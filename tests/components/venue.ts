import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { test as base, expect } from 'vitest'
import { out } from '../../build/paths.mjs'
import { startHost } from '../../electron/app/start'
import { connect, INTERRUPTING } from '../electron/client'
import { migratedFolder } from '../electron/data-folder'
import { stillWorld } from '../electron/host/room'
import { inThisThread } from '../electron/workers'
import './harness/matchers'
import { Page } from './harness/page'

export { expect }
export const FOUR = ['Amara', 'Ben', 'Chen', 'Dita']

/** How much of the room's time a check may wait for, and the most that passes between two looks. */
const PATIENCE_MS = 15_000
const STEP_MS = 250

/** A real host in this process, and the built pages open on it in happy-dom. All share one clock. */
class Venue {
  folder = migratedFolder()
  world = stillWorld()
  pages = new Set()
  faults = []

  /** On the port that it had before, so that open pages find it again. */
  async serve(options = {}) {
    this.running = await startHost({
      dataFolder: this.folder,
      pagesFolder: join(out, 'renderer'),
      port: this.refereeUrl ? Number(new URL(this.refereeUrl).port) : 0,
      world: this.world,
      workers: inThisThread,
      ...options,
    })
    const { refereeUrl, screenUrl, phoneUrl } = this.running
    Object.assign(this, { refereeUrl, screenUrl, phoneUrl })
  }

  async kill() {
    this.running?.close()
    this.running = null
    await this.settle()
  }

  /** Waits until the host and the pages have nothing more to say to each other. It takes no time. */
  async settle() {
    const networks = () => [...this.pages].map((page) => page.network)
    const traffic = () => networks().reduce((sum, network) => sum + network.traffic, 0)
    for (let before, owed; owed || before !== traffic();) {
      before = traffic()
      await nextTurn()
      this.world.pass(0)
      owed = (await Promise.all(networks().map((network) => network.caughtUp()))).includes(true)
    }
  }

  async pass(ms) {
    for (let left = ms; left > 0; left -= STEP_MS) {
      this.world.pass(Math.min(left, STEP_MS))
      await this.settle()
    }
  }

  /** Lets time pass until `check` is true, and says whether it came to be. */
  async until(check) {
    for (let waited = 0, step = 16; !(await check()); step = Math.min(2 * step, STEP_MS)) {
      if ((waited += step) > PATIENCE_MS) return false
      await this.pass(step)
    }
    return true
  }

  async open(url) {
    const page = new Page(this)
    this.pages.add(page)
    await page.goto(url)
    await expect(page.locator('main')).toBeVisible()
    return page
  }

  openPanel = () => this.open(this.refereeUrl)
  openScreen = () => this.open(this.screenUrl)

  /** Lends a second referee's end of the protocol, which has the latest views. */
  async asReferee(work) {
    const referee = await connect(this.refereeUrl)
    try {
      return await work(referee)
    } finally {
      referee.socket.close()
      await referee.closed
      await this.settle()
    }
  }

  view = (topic) => this.asReferee((referee) => referee[topic])
  send = (type, fields) =>
    this.asReferee((referee) =>
      referee.do(type, { ...(referee.match && referee.target), ...fields }),
    )

  async play(...moves) {
    for (const move of moves) await this.send('match.move', { move })
  }

  deal = (cards = 1) => this.play(...Array(cards).fill({ type: 'deal' }))
  start = (options = {}, players = FOUR) =>
    this.send('match.start', { game: 'call-me', players, options, ...INTERRUPTING })
  freeTable = () => this.asReferee((referee) => referee.freeTable())
  set = (settings) => this.send('settings.change', { settings })

  /** Four players named after fruit, with Amara dealing this deck, starting with Ben. */
  async startRound(deck, options = {}) {
    await this.start({ decks: [deck], ...options })
    const names = ['Fig', 'Kiwi', 'Lime', 'Plum']
    await this.play({ type: 'start-round', category: 'Fruit', words: 1, names })
  }
}

/** Guests' phones. Phones are on, and anybody is let in. */
class Phones {
  constructor(venue) {
    this.venue = venue
  }

  open = (url = this.venue.phoneUrl) => this.venue.open(url)

  async join(name) {
    const page = await this.open()
    await page.getByLabel('Your name').fill(name)
    await page.getByRole('button', { name: 'Join', exact: true }).tap()
    await expect(page.getByLabel('Your name')).toBeHidden()
    return page
  }

  async joinAll(names) {
    const pages = []
    for (const name of names) pages.push(await this.join(name))
    return pages
  }
}

export const test = base.extend({
  venue: async ({ onTestFinished }, use) => {
    const venue = new Venue()
    onTestFinished(() => venue.running?.close())
    await venue.serve()
    await use(venue)
    for (const page of venue.pages) page.unload()
    expect(venue.faults).toEqual([])
  },
  phones: async ({ venue }, use) => {
    await venue.send('phones.turn', { on: true })
    await venue.send('phones.admission', { mode: 'open' })
    await use(new Phones(venue))
  },
})

export const bigScreen = (page) => page.getByRole('region', { name: 'Big screen' })
export const controls = (page) => page.getByRole('region', { name: 'Referee panel' })
export const logOf = (page) => page.getByRole('region', { name: 'Log' })
export const seatOf = (page, name) => bigScreen(page).getByRole('group', { name, exact: true })

export const step = (panel, key = 'Space') => panel.keyboard.press(key)

export async function typeLines(page, lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line)
    await page.keyboard.press('Enter')
  }
}
