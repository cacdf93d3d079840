import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { patched } from '@shared/protocol/patch'

export const PLAYERS = ['North', 'East', 'South']
export const START_ROUND = { type: 'start-round', category: 'Fruit', words: 1 }

/** For a command that takes people from a game which they have not finished. */
export const INTERRUPTING = { confirmed: ['confirm-interrupt'] }

const inFragment = (url, name) => new URLSearchParams(new URL(url).hash.slice(1)).get(name)
export const tokenOf = (url) => inFragment(url, 'token') ?? ''
export const screenKeyOf = (url) => inFragment(url, 'screen') ?? undefined

export async function greeted(socket, hello) {
  const client = new Client(socket)
  await once(client.socket, 'open')
  client.socket.send(JSON.stringify(hello))
  await client.next((message) => message.type === 'ready')
  return client
}

/** A page's end of the protocol. Each topic's latest view is a field, such as `match`. */
class Client {
  received = []
  /** Kept apart from the rest, since a summary comes in its own time. */
  summaries = []
  waiting = new Set()

  constructor(socket) {
    this.socket = socket
    this.closed = new Promise((resolve) => socket.on('close', resolve))
    socket.on('error', () => undefined)
    socket.on('message', (data) => {
      const message = JSON.parse(data)
      if (message.patch) message[message.type] = patched(this[message.type], message.patch)
      if (message.type === 'summary') this.summaries.push(message.summary)
      else this.received.push(message)
      if (message.type in message) this[message.type] = message[message.type]
      for (const check of this.waiting) check(message)
    })
  }

  /** The one that it last opened or made, or else the first that it is told of. */
  get tournament() {
    const all = this.tournaments ?? {}
    return (this.opened === undefined ? Object.values(all)[0] : all[this.opened]) ?? null
  }

  get phase() {
    return this.match.view.phase
  }

  get target() {
    return { matchId: this.match.id, revision: this.match.revision }
  }

  next(wanted) {
    return new Promise((resolve, reject) => {
      const check = (message) => {
        if (!wanted(message)) return
        this.waiting.delete(check)
        resolve(message)
      }
      this.waiting.add(check)
      this.closed.then((code) => reject(new Error(`Closed with ${code}`)))
    })
  }

  /** The host's answer, be it an acknowledgement or a refusal. */
  async send(type, fields = {}, id = randomUUID()) {
    this.socket.send(JSON.stringify({ ...fields, type, id }))
    const answer = await this.next((message) => message.id === id)
    this.noteAnswer({ ...fields, type }, answer)
    return answer
  }

  noteAnswer(command, answer) {
    if (answer.type !== 'ack') return
    if (command?.type === 'tournament.open') this.opened = command.tournamentId
    if (command?.type === 'tournament.create') this.opened = answer.reply.tournamentId
  }

  /** The reply to a command that has to succeed. */
  async do(type, fields, id) {
    const answer = await this.send(type, fields, id)
    if (answer.type !== 'ack') throw new Error(`${type} was refused: ${answer.message}`)
    return answer.reply
  }

  /** Waits for all that the host has sent so far, which the answer to a ping has to follow. */
  async caughtUp() {
    // A host in this process sends what has changed at the end of the turn.
    await nextTurn()
    this.socket.ping()
    await once(this.socket, 'pong')
    return this
  }

  async start(options = {}, players = PLAYERS) {
    const fields = { game: 'call-me', players, options, ...INTERRUPTING }
    return (await this.do('match.start', fields)).matchId
  }

  /** The one that it is at. An unfinished match is set aside. */
  async freeTable() {
    if (this.table?.sitting) await this.do('sitting.end', { sittingId: this.table.sitting.id })
  }

  /** Those that are at a table, by its number. */
  get sittings() {
    return this.tables.tables.flatMap(({ sitting }) => sitting ?? [])
  }

  async play(...moves) {
    for (const move of moves) await this.do('match.move', { ...this.target, move })
  }

  /** Plays on while `choose` finds a move in the view. Whoever joins is called after their seat. */
  async playOn(choose) {
    for (let move = choose(this.match.view); move; move = choose(this.match.view)) {
      const newcomer = move.type === 'join' ? `Late ${this.match.names.length}` : undefined
      await this.do('match.move', { ...this.target, move, newcomer })
    }
  }

  /** A whole round with real cards, which is the shortest way to a score. */
  scoreRound(cards) {
    const counts = { type: 'count-cards', cards, keys: cards.map(() => 0) }
    return this.play({ ...START_ROUND, realCards: true }, counts)
  }

  undo() {
    return this.do('match.undo', this.target)
  }

  redo() {
    return this.do('match.redo', this.target)
  }

  /** The open matches, and then the latest finished ones, each newest first. */
  async history() {
    const { results } = await this.do('result.page', { withVoidMatches: true })
    const finished = results
      .filter(({ matchId }) => matchId)
      .map(({ matchId }) => this.do('history.match', { matchId }))
    return [...this.openMatches, ...(await Promise.all(finished))]
  }

  idOf(name) {
    return this.players.find((player) => player.name === name).id
  }
}
