import { randomPlayer } from '../shared/games/call-me/random-player'
import { serve, type Served } from './served'
import type { Viewer } from './viewer'

const SEATS = ['Amara', 'Ben', 'Chen', 'Dita', 'Emeka', 'Farah']
const ENDLESS = { scenario: { kind: 'rounds', rounds: 1000 } }

const namesAt = (tableId: number): string[] => SEATS.map((name) => `${name} ${tableId}`)

/** One address may hold only so many phones. */
export const addressOf = (phone: number): string => `127.0.0.${2 + (phone % 4)}`

export async function joinByPhone(host: Served, code: string, name: string, from?: string) {
  const phone = await host.phone({ type: 'knock', code }, from)
  const { token } = await phone.do('join', { name })
  return Object.assign(phone, { token })
}

/** Call Me at one table, before 8 viewers: a panel, a screen and six seated phones. */
export class Table {
  private readonly choose = randomPlayer(1, { upsets: false })

  private constructor(
    readonly host: Served,
    readonly id: number,
    readonly referee: Viewer,
    readonly screen: Viewer,
    readonly phones: (Viewer & { token: string })[],
  ) {}

  /** On a host of its own. */
  static async open(nodeArgs?: string[]): Promise<Table> {
    return Table.at(await serve(undefined, nodeArgs), 1)
  }

  static async at(host: Served, id: number): Promise<Table> {
    const referee = await host.referee()
    await referee.do('phones.turn', { on: true })
    await referee.do('phones.admission', { mode: 'open' })
    const phones = []
    for (const name of namesAt(id)) {
      phones.push(await joinByPhone(host, referee.view('phones').code, name, addressOf(id)))
    }
    const screenId = `table-${id}`
    const screen = await host.screen(screenId)
    await referee.do('venue.change-table', { tableId: id })
    await referee.do('screen.show', { screenId, showing: { kind: 'table', tableId: id } })
    return new Table(host, id, referee, screen, phones)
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
    const players = namesAt(this.id).slice(0, seats)
    const fields = { game: 'call-me', players, options, tableId: this.id }
    await this.referee.do('match.start', { ...fields, confirmed: ['confirm-interrupt'] })
    await Promise.all(this.viewers.map((viewer) => viewer.do('ping')))
  }

  /** Makes a legal move at random. Gives the time until the last viewer had it. */
  move = async (): Promise<number> => {
    const { id, revision, view } = this.referee.view('match')
    const fields = { matchId: id, revision, move: this.choose(view) }
    const time = await timeToAll(this.viewers, () => this.referee.do('match.move', fields))
    if (this.viewers.some((viewer) => viewer.view('match').revision !== revision + 1)) {
      throw new Error('A viewer was timed on a view that was not of the move.')
    }
    return time
  }

  private get viewers(): Viewer[] {
    return [this.referee, this.screen, ...this.phones]
  }
}

export async function timeToAll(viewers: Viewer[], send: () => unknown): Promise<number> {
  const arrivals = Promise.all(viewers.map((viewer) => viewer.arrival('match')))
  const sentAt = performance.now()
  const [times] = await Promise.all([arrivals, send()])
  return Math.max(...times) - sentAt
}
