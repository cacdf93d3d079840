import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import WebSocket from 'ws'
import { out } from '../../build/paths.mjs'
import { greeted, tokenOf, INTERRUPTING } from '../electron/page-end'
import { spawnServer } from '../electron/server-process'
import { pace } from './pacing'

export { expect }
export const CLI = join(out, 'cli.cjs')
export const FOUR = ['Amara', 'Ben', 'Chen', 'Dita']

/** A page that adds to `faults` what it throws, and what the security policy blocks. */
export async function newPage(context, faults) {
  const page = pace(await context.newPage())
  page.on('pageerror', (error) => faults.push(error.message))
  await page.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) => {
      throw new Error(`The security policy blocked ${event.blockedURI}`)
    }),
  )
  return page
}

/** The real `close-call serve` on a data folder of its own, and the pages open on it. */
export class Venue {
  folder = mkdtempSync(join(tmpdir(), 'close-call-e2e-'))
  faults = []

  constructor(context, allowedHost) {
    this.standingFlags = allowedHost ? ['--allow-host', allowedHost] : []
    this.context = context
  }

  /** On the port that it had before, so that open pages find it again. */
  serve(...flags) {
    const port = this.refereeUrl ? new URL(this.refereeUrl).port : '0'
    return this.launch('--port', port, ...flags)
  }

  async launch(...flags) {
    const command = [process.execPath, CLI, 'serve', '--data', this.folder]
    this.host = spawnServer([...command, ...this.standingFlags, ...flags])
    const { referee, screen, phone } = await this.host.addresses
    Object.assign(this, { refereeUrl: referee, screenUrl: screen, phoneUrl: phone })
  }

  kill() {
    return this.host.stop('SIGKILL')
  }

  async close() {
    await this.kill()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(this.faults.splice(0)).toEqual([])
  }

  async open(url, context = this.context) {
    const page = await newPage(context, this.faults)
    await page.goto(url)
    await expect(page.getByRole('main')).toBeVisible()
    return page
  }

  openPanel() {
    return this.open(this.refereeUrl)
  }

  openScreen() {
    return this.open(this.screenUrl)
  }

  dial(path, hello) {
    return greeted(new WebSocket(`ws://${new URL(this.refereeUrl).host}${path}`), hello)
  }

  /** It hangs up each time, since the host acts on whether any panel is open. */
  async asReferee(work) {
    const referee = await this.dial('/ws', { type: 'hello', token: tokenOf(this.refereeUrl) })
    try {
      return await work(referee)
    } finally {
      referee.socket.close()
    }
  }

  /** Sends one command as a second referee would, to set a scene. */
  send(type, fields = {}) {
    return this.asReferee((referee) =>
      referee.do(type, { ...(referee.match && referee.target), ...fields }),
    )
  }

  /** What a panel that opened now would be told of a topic. */
  view(topic) {
    return this.asReferee((referee) => referee[topic])
  }

  play(...moves) {
    return this.asReferee((referee) => referee.play(...moves))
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

export const test = base.extend({
  allowedHost: '',
  venue: async ({ context, allowedHost }, use) => {
    const venue = new Venue(context, allowedHost)
    await venue.serve()
    await use(venue)
    await venue.close()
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
