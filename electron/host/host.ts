import { EventEmitter } from 'node:events'
import { parseOrRefuse } from '@shared/engine/refusal'
import { envelopeSchema, type Envelope } from '@shared/protocol/commands'
import type { HostMessage, Role } from '@shared/protocol/messages'
import { logError } from '../log/log'
import type { Store } from '../store/store'
import type { Hire } from '../work/hire'
import { BoardKeeper } from './board-keeper'
import { Chores } from './chores'
import { dispatch } from './commands/dispatch'
import { Erasures } from './erasures'
import { EveningClock } from './evening-clock'
import { League } from './league'
import { Clocks } from './phones/clocks'
import { Microphones } from './microphones'
import { Door } from './phones/door'
import { Floor } from './phones/night/floor'
import { Phones } from './phones/phones'
import { Polls } from './phones/polls'
import { Races } from './phones/races'
import { parseJson, refusalMessage } from './refusals'
import { Repeats } from './repeats'
import { ScreenInvitation } from './screen-invitation'
import type { Services } from './services'
import { SystemClock } from './system-clock'
import { Table } from './table'
import { messageAbout, topicsFor, withFollowers, type Sources, type Topic } from './topics'
import { Uploads } from './uploads'
import type { World } from './world'

export interface Client {
  role: Role
  send(text: string): void
  /** For a panel on a guest's phone, which lasts only as long as the referee allows. */
  remote?: { phoneId: string; hangUp(): void }
}

/** What outlasts a host, since it belongs to no one store. */
type Premises = Pick<Services, 'network' | 'privateEvents' | 'tvs'>

/** The only authority: it takes commands from clients, and tells each what it may know. */
export class Host {
  readonly table: Table
  readonly services: Services
  readonly phones: Phones
  /** Says `change` after every publication, for the desktop shell to follow. */
  readonly events = new EventEmitter<{ change: [] }>()
  screenUrl = ''
  private closed = false
  private readonly clock: EveningClock
  private readonly board: BoardKeeper
  private readonly clients = new Set<Client>()
  private readonly obeyed: Repeats
  /** The answers that are still being worked out, by command id. */
  private readonly underWay = new Map<string, Promise<unknown>>()

  constructor(store: Store, world: World, hire: Hire, premises: Premises) {
    const publish = (...topics: Topic[]): void => this.publish(...topics)
    const systemClock = new SystemClock({ store, world, publish })
    const report = (error: unknown): void => {
      const refusal = refusalMessage(null, error)
      for (const panel of this.clientsIn('referee')) send(panel, refusal)
    }
    const table = new Table(store, world, {
      publish,
      report,
      foresee: (match, entry) => this.services.polls.foresee(match, entry),
    })
    const league = new League(store, hire)
    const chores = new Chores(() => publish('chore'))
    const uploads = new Uploads(hire)
    const microphones = new Microphones(world, () => publish('microphone'))
    this.table = table
    const racing = { clocks: new Clocks(world), races: new Races(table, world) }
    const floor = new Floor({ store, world })
    const keepers = { systemClock, table, floor, league, microphones, chores, uploads }
    const basics = { ...premises, ...racing, ...keepers, store, world, hire, publish }
    const invitation = new ScreenInvitation(world, () => publish('phones'))
    const door = new Door(basics)
    const polls = new Polls({ ...basics, door }, (phoneId) => this.phones.isConnected(phoneId))
    this.services = { ...basics, invitation, door, polls, erasures: new Erasures(basics) }
    this.phones = new Phones(this.services)
    this.obeyed = new Repeats(store.settings)
    this.clock = new EveningClock(this.services)
    this.board = new BoardKeeper(
      this.services,
      () => this.clients.size > 0 || this.phones.anyConnected,
    )
  }

  get pages(): Client[] {
    return [...this.clients]
  }

  connect(client: Client): void {
    this.services.systemClock.follow()
    this.clients.add(client)
    this.clock.start()
    if (client.role === 'screen') this.publish('stage')
    if (client.remote) this.publish('phones')
    this.show(client.role, [client], topicsFor(client.role))
    send(client, { type: 'ready', role: client.role })
    this.board.catchUp()
  }

  disconnect(client: Client): void {
    if (!this.clients.delete(client)) return
    if (client.role === 'screen') this.publish('stage')
    this.services.microphones.turnOff(client)
    if (client.remote) this.publish('phones')
    // Cards must not go on being dealt with nobody there to stop them.
    if (this.clientsIn('referee').length === 0) this.table.freeze(true)
  }

  receive(client: Client, text: string): void {
    // A socket may still hand over what it had read when the host closed.
    if (!this.clients.has(client)) return
    this.services.systemClock.follow()
    let id: string | null = null
    const refused = (error: unknown): void => send(client, refusalMessage(id, error))
    try {
      const command = parseOrRefuse(envelopeSchema, parseJson(text), 'The message')
      id = command.id
      if (command.type === 'ping') return send(client, { type: 'ack', id, reply: null })
      const acknowledge = (reply: unknown): void => {
        // A command with a reply either only reads, or is stored with what it changed.
        if (reply === null && !this.closed)
          this.obeyed.note(command.id, client.remote !== undefined)
        send(client, { type: 'ack', id: command.id, reply })
      }
      const reply = this.obey(client, command)
      if (reply instanceof Promise) reply.then(acknowledge, refused)
      else acknowledge(reply)
    } catch (error) {
      refused(error)
    }
  }

  close(): void {
    this.closed = true
    this.clients.clear()
    this.phones.close()
    this.clock.stop()
    this.services.systemClock.close()
    this.services.door.opening.close()
    this.services.invitation.close()
    this.services.races.close()
    this.services.erasures.close()
    this.table.close()
    this.board.close()
    this.services.league.close()
    this.services.uploads.close()
  }

  /** Gives the reply, or a promise of it. */
  private obey(sender: Client, command: Envelope): unknown {
    const { id } = command
    if (sender.role === 'referee' && this.obeyed.has(id)) return null
    if (sender.role === 'referee' && this.underWay.has(id)) return this.underWay.get(id)
    const reply = dispatch({ ...this.services, commandId: id, sender }, command)
    if (!(reply instanceof Promise)) return reply
    const settled = reply.finally(() => this.underWay.delete(id))
    this.underWay.set(id, settled)
    return settled
  }

  /** Never throws: what is published is already saved, and must not be reported as refused. */
  private publish(...topics: Topic[]): void {
    if (this.closed) return
    this.services.systemClock.follow()
    try {
      const changed = this.consequencesOf(topics)
      for (const role of ['screen', 'referee'] as const) {
        this.show(role, this.clientsIn(role), topicsFor(role, changed))
      }
      this.phones.publish(changed)
      this.events.emit('change')
    } catch (error) {
      logError('A change could not be shown', error)
    }
  }

  /** Brings all that is kept in memory up to date, and gives every topic that has changed. */
  private consequencesOf(topics: Topic[]): Topic[] {
    const { door, floor, polls } = this.services
    if (topics.includes('evening')) {
      this.clock.wind()
      this.board.outdate()
    } else if (topics.includes('phones')) this.board.catchUp()
    const changed = withFollowers(topics)
    if (changed.includes('lobby') && door.reread()) changed.push('phones', 'stage')
    if (changed.includes('phones')) this.dropRevokedRemotes()
    if (floor.review(changed)) changed.push('slips')
    this.phones.review(changed)
    if (polls.review()) changed.push('poll')
    return [...new Set(changed)]
  }

  private dropRevokedRemotes(): void {
    for (const client of this.clients) {
      if (!client.remote || this.services.door.isRemote(client.remote.phoneId)) continue
      client.remote.hangUp()
      this.disconnect(client)
    }
  }

  private show(role: Role, audience: Client[], topics: Topic[]): void {
    if (audience.length === 0) return
    const { services, phones, board, screenUrl } = this
    const sources: Sources = { ...services, phones, board, screenUrl, clients: this.pages }
    for (const topic of topics) {
      const text = messageAbout(topic, role, sources)
      for (const client of audience) client.send(text)
    }
  }

  private clientsIn(role: Role): Client[] {
    return [...this.clients].filter((client) => client.role === role)
  }
}

function send(client: Client, message: HostMessage): void {
  client.send(JSON.stringify(message))
}
