import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import WebSocket from 'ws'
import { out } from '../../build/paths.mjs'
import { spawnServer } from '../electron/server-process'
import { paceKeys } from './pacing'
import { patched } from '../../shared/protocol/patch'

export { expect }
export const CLI = join(out, 'cli.cjs')
export const FOUR = ['Amara', 'Ben', 'Chen', 'Dita']

/** The real `close-call serve` on a data folder of its own, and the pages open on it. */
class Venue {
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

  kill = () => this.host.stop('SIGKILL')

  async open(url, context = this.context) {
    const page = paceKeys(await context.newPage())
    page.on('pageerror', (error) => this.faults.push(error.message))
    await page.addInitScript(() =>
      document.addEventListener('securitypolicyviolation', (event) => {
        throw new Error(`The security policy blocked ${event.blockedURI}`)
      }),
    )
    await page.goto(url)
    await expect(page.getByRole('main')).toBeVisible()
    return page
  }

  openPanel = () => this.open(this.refereeUrl)
  openScreen = () => this.open(this.screenUrl)

  /** Sends one command as a second referee would, to set a scene. */
  async send(type, fields = {}) {
    const { host, hash } = new URL(this.refereeUrl)
    const socket = new WebSocket(`ws://${host}/ws`)
    let target = {}
    const answer = await new Promise((resolve, reject) => {
      socket.on('error', reject)
      socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: hash.slice(7) })))
      socket.on('message', (data) => {
        const message = JSON.parse(data)
        if (message.match) target = { matchId: message.match.id, revision: message.match.revision }
        if (message.match) this.match = message.match
        if (['tournament', 'phones'].includes(message.type)) {
          const { type, patch } = message
          this[type] = patch ? patched(this[type], patch) : message[type]
        }
        if (message.type === 'ready')
          socket.send(JSON.stringify({ ...target, ...fields, type, id: randomUUID() }))
        if ('id' in message) resolve(message)
      })
    })
    socket.close()
    if (answer.type !== 'ack') throw new Error(`${type} was refused: ${answer.message}`)
    return answer.reply
  }

  async play(...moves) {
    for (const move of moves) await this.send('match.move', { move })
  }

  deal = (cards = 1) => this.play(...Array(cards).fill({ type: 'deal' }))
  start = (options = {}, players = FOUR) =>
    this.send('match.start', { game: 'call-me', players, options })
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
    await venue.kill()
    rmSync(venue.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(venue.faults).toEqual([])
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
