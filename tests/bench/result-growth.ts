import { at } from '@shared/base/seats'
import { setTimeout as pause } from 'node:timers/promises'
import { PRESETS } from '@shared/ranking/presets'
import type { Measure } from './measure'
import { serve } from './served'
import { median, ms, ratio } from './statistics'
import type { Viewer } from './viewer'

const ENTRANTS = 256
const [EARLY, LATE] = [100, 1000]
/** So many results are timed on each side of those. */
const AROUND = 20
const APART_MS = 100

const SETUP = {
  name: 'Open',
  game: 'Chess',
  options: null,
  range: { min: 2, max: 2 },
  format: { kind: 'round-robin', cut: null },
  venue: { tables: 128, screens: 0, decks: 128 },
  rules: PRESETS['close-call'],
  minutes: 20,
}

/** A round robin on a host of its own, before a panel and a big screen. */
class RoundRobin {
  private tournamentId = ''
  private played = 0

  constructor(
    private readonly referee: Viewer,
    private readonly screen: Viewer,
  ) {}

  async start(): Promise<void> {
    const entrants = Array.from({ length: ENTRANTS }, (_, n) => ({ players: [`Player ${n}`] }))
    const made = await this.referee.do('tournament.create', { setup: SETUP, entrants })
    this.tournamentId = made.tournamentId
    await this.referee.do('round.start', made)
  }

  /** Gives the time until both had it and the panel had its answer. */
  async enterResult(): Promise<number> {
    const { referee, screen, tournamentId } = this
    const view = at(Object.values(referee.view('tournaments')), 0)
    const heat = view.heats.find(({ status }) => status === 'ready')
    if (!heat) {
      await referee.do('round.announce', { tournamentId, round: view.round + 1 })
      await screen.do('ping')
      return this.enterResult()
    }
    this.played += 1
    const lines = heat.seats.map(({ entrant }, seat) => ({
      players: [view.entrants[entrant].name],
      score: (this.played * (7 + seat * 4)) % 31,
    }))
    const sheet = { game: SETUP.game, decidedBy: 'highest', lines }
    const sentAt = performance.now()
    await Promise.all([
      screen.arrival('tournaments'),
      referee.do('result.enter', { sheet, heat: { tournamentId, heat: heat.id } }),
    ])
    return performance.now() - sentAt
  }

  async playUntil(results: number): Promise<void> {
    while (this.played < results) await this.enterResult()
    if (this.referee.view('evening').results.length !== results) {
      throw new Error('The panel was not told of each result.')
    }
  }

  /** The summary follows a result in its own time, and counts in the bytes. */
  async timeResult(): Promise<{ time: number; bytes: number }> {
    await pause(APART_MS)
    const before = this.referee.bytes
    const [time] = await Promise.all([this.enterResult(), this.referee.arrival('summary')])
    return { time, bytes: this.referee.bytes - before }
  }
}

async function openAfter(results: number) {
  const host = await serve()
  const [referee, screen] = [await host.referee(), await host.screen()]
  const tournament = new RoundRobin(referee, screen)
  await tournament.start()
  await tournament.playUntil(results)
  return { host, tournament }
}

export const resultGrowth: Measure = {
  key: 'resultGrowth',
  what: 'an evening’s 1,000th result over its 100th, in a round robin of 256',
  target: 1.5,
  async take() {
    const sides = []
    for (const number of [LATE, EARLY]) {
      sides.push({ number, ...(await openAfter(number - AROUND - 1)), timed: [] })
    }
    for (let turn = 0; turn <= 2 * AROUND; turn += 1) {
      for (const { tournament, timed } of sides) timed.push(await tournament.timeResult())
    }
    await Promise.all(sides.map(({ host }) => host.stop()))
    const medianOf = ({ timed }, what: string): number => median(timed.map((each) => each[what]))
    const notes = sides.map(
      (side) =>
        `result ${side.number}: ${ms(medianOf(side, 'time'))}, and ${medianOf(side, 'bytes')} bytes to the panel`,
    )
    return { figure: ratio(medianOf(sides[0], 'time'), medianOf(sides[1], 'time')), notes }
  },
}
