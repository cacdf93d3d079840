import { randomPlayer } from '../shared/games/call-me/random-player'
import { serve, type Served } from './served'
import type { Viewer } from './viewer'

const SEATS = ['Amara', 'Ben', 'Chen', 'Dita', 'Emeka', 'Farah']
const ENDLESS = { scenario: { kind: 'rounds', rounds: 1000 } }

/** One address may hold only so many phones. */
export const addressOf = (phone: number): string => `127.0.0.${2 + (phone % 4)}`

export async function joinByPhone(host: Served, code: string, name: string, from?: string) {
  const phone = await host.phone({ type: 'knock', code }, from)
  const { token } = await phone.do('join', { name })
  return Object.assign(phone, { token })
}

/** Call Me on a host of its own, before 8 viewers: the panel, the big screen and six seated phones. */
export class Table {
  private readonly choose = randomPlayer(1, { upsets: false })

  private constructor(
    readonly host: Served,
    readonly referee: Viewer,
    readonly screen: Viewer,
    readonly phones: (Viewer & { token: string })[],
  ) {}

  static async open(nodeArgs?: string[]): Promise<Table> {
    const host = await serve(undefined, nodeArgs)
    const referee = await host.referee()
    await referee.do('phones.turn', { on: true })
    await referee.do('phones.admission', { mode: 'open' })
    const phones = []
    for (const name of SEATS)
      phones.push(await joinByPhone(host, referee.view('phones').code, name))
    return new Table(host, referee, await host.screen(), phones)
  }

  /** A table that has played a match of each of these lengths, and is still at the last. */
  static async after(...matches: number[]): Promise<Table> {
    const table = await Table.open()
    for (const moves of matches) {
      await table.start()
      for (let made = 0; made < moves; made += 1) await table.move()
    }
    return table
  }

  async start(options: object = ENDLESS, seats = SEATS.length): Promise<void> {
    const players = SEATS.slice(0, seats)
    await this.toAll(() => this.referee.do('match.start', { game: 'call-me', players, options }))
  }

  /** Makes a legal move at random. Gives the time until the last viewer had it. */
  move = async (): Promise<number> => {
    const { id, revision, view } = this.referee.view('match')
    const fields = { matchId: id, revision, move: this.choose(view) }
    const time = await this.toAll(() => this.referee.do('match.move', fields))
    if (this.viewers.some((viewer) => viewer.view('match').revision !== revision + 1)) {
      throw new Error('A viewer was timed on a view that was not of the move.')
    }
    return time
  }

  private get viewers(): Viewer[] {
    return [this.referee, this.screen, ...this.phones]
  }

  private toAll(send: () => Promise<unknown>): Promise<number> {
    return timeToAll(this.viewers, send)
  }
}

export async function timeToAll(viewers: Viewer[], send: () => unknown): Promise<number> {
  const arrivals = Promise.all(viewers.map((viewer) => viewer.arrival('match')))
  const sentAt = performance.now()
  const [times] = await Promise.all([arrivals, send()])
  return Math.max(...times) - sentAt
}
