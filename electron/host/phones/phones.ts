import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import type { Seat } from '@shared/engine/seats'
import { envelopeSchema, type Envelope } from '@shared/protocol/commands'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import {
  OPEN_ELSEWHERE,
  PHONES_OFF,
  WRONG_CODE,
  type PhoneMessage,
  type PhoneTopic,
} from '@shared/protocol/phone-messages'
import { LIMITS } from '../limits'
import { Recent } from '../recent'
import { parseJson, refusalMessage } from '../refusals'
import type { Services } from '../services'
import type { Topic } from '../topics'
import { dispatchFromPhone } from './dispatch'
import type { Guest } from './door'
import type { Line } from './line'
import { Newcomers } from './newcomers'
import { Presence } from './presence'
import { phoneTopicsAfter, PhoneViewer } from './views'

const REPEATS_REMEMBERED = 2000

/** The phones that are connected: it takes their commands, and tells each what it may know. */
export class Phones {
  /** With the views that each was last sent, so that none is sent twice. */
  private readonly lines = new Map<Line, Map<PhoneTopic, string>>()
  /** A move's id is stored with it. This does for the commands that are not. */
  private readonly obeyed = new Recent(REPEATS_REMEMBERED)
  private readonly newcomers: Newcomers
  private readonly presence: Presence
  /** What the lines with no name yet came in by. */
  private code: string

  constructor(private readonly services: Services) {
    this.newcomers = new Newcomers(services)
    this.presence = new Presence(services)
    this.code = services.door.settings.code
  }

  /** The seats at the table whose player has a phone connected. */
  get seats(): Seat[] {
    const seats = [...this.lines.keys()].flatMap((line) => this.seatOf(line) ?? [])
    return [...new Set(seats)].sort((a, b) => a - b)
  }

  get anyConnected(): boolean {
    return this.lines.size > 0
  }

  isConnected(phoneId: string): boolean {
    return this.linesOf(phoneId).length > 0
  }

  connect(line: Line): void {
    if (line.phoneId) this.services.door.greet(line.phoneId)
    const others = line.phoneId ? this.linesOf(line.phoneId) : []
    this.lines.set(line, new Map())
    this.catchUp(line)
    send(line, { type: 'ready' })
    if (line.phoneId && others.length === 0) this.presence.changed(line.phoneId)
    if (others[0] && others.length >= LIMITS.socketsByPhone) this.hangUp(others[0], OPEN_ELSEWHERE)
  }

  disconnect(line: Line): void {
    const { phoneId } = line
    if (!this.lines.delete(line) || !phoneId) return
    if (!this.isConnected(phoneId)) this.presence.changed(phoneId)
  }

  receive(line: Line, text: string): void {
    if (!this.lines.has(line)) return
    let id: string | null = null
    try {
      const command = parseOrRefuse(envelopeSchema, parseJson(text), 'The message')
      id = command.id
      send(line, { type: 'ack', id, reply: this.obey(line, command) })
    } catch (error) {
      send(line, refusalMessage(id, error))
    }
  }

  /** Drops the phones that are no longer welcome. It comes before anything else is published. */
  review(topics: Topic[]): void {
    const { door } = this.services
    if (!topics.includes('phones')) return
    const codeChanged = this.code !== door.settings.code
    this.code = door.settings.code
    for (const line of this.lines.keys()) {
      const unknown = line.phoneId !== null && !door.guest(line.phoneId)
      if (!door.settings.on) this.hangUp(line, PHONES_OFF)
      else if (unknown) this.hangUp(line, UNKNOWN_TOKEN)
      else if (codeChanged && line.phoneId === null) this.hangUp(line, WRONG_CODE)
    }
  }

  /** The players first, who must not wait behind a room of onlookers. */
  publish(topics: Topic[]): void {
    if (this.lines.size === 0) return
    const lines = [...this.lines.keys()]
    const players = lines.filter((line) => this.seatOf(line) !== null)
    const onlookers = lines.filter((line) => !players.includes(line))
    this.tell([...players, ...onlookers], phoneTopicsAfter(topics))
  }

  close(): void {
    this.lines.clear()
    this.presence.stop()
  }

  private guestOn({ phoneId }: Line): Guest | undefined {
    return phoneId === null ? undefined : this.services.door.guest(phoneId)
  }

  private seatOf(line: Line): Seat | null {
    return this.services.table.match?.seatOf(this.guestOn(line)?.playerId ?? null) ?? null
  }

  private linesOf(phoneId: string): Line[] {
    return [...this.lines.keys()].filter((line) => line.phoneId === phoneId)
  }

  private hangUp(line: Line, code: number): void {
    this.lines.delete(line)
    line.hangUp(code)
  }

  private obey(line: Line, command: Envelope): unknown {
    switch (command.type) {
      case 'ping':
        return null
      case 'search':
        return this.newcomers.search(command)
      case 'alike':
        return this.newcomers.alike(command)
      case 'join':
        return this.newcomers.join(line, command)
      case 'withdraw':
        return this.newcomers.withdraw(line)
      default:
        return this.obeyPlayer(line, command)
    }
  }

  private obeyPlayer(line: Line, command: Envelope): unknown {
    const phone = this.guestOn(line)
    if (!phone?.playerId) refuse('not-admitted', 'Wait for the host to let you in.')
    // Under its own name, so that no phone can use up or ask after another's command id.
    const commandId = `${phone.id}:${command.id}`
    if (this.obeyed.has(commandId)) return null
    const reply = dispatchFromPhone({ ...this.services, commandId, phone }, command)
    if (reply === null) this.obeyed.set(commandId, true)
    return reply
  }

  private catchUp(line: Line): void {
    if (this.lines.has(line)) this.tell([line], phoneTopicsAfter(['phones']))
  }

  private tell(lines: Line[], topics: PhoneTopic[]): void {
    const viewer = new PhoneViewer(this.services)
    for (const line of lines) {
      if (line.isStalled) {
        line.onceCaughtUp(() => this.catchUp(line))
        continue
      }
      const guest = this.guestOn(line)
      const sent = this.lines.get(line)
      for (const topic of topics) {
        const text = viewer.message(topic, guest)
        if (text === null || text === sent?.get(topic)) continue
        sent?.set(topic, text)
        line.send(text)
      }
    }
  }
}

function send(line: Line, message: PhoneMessage): void {
  line.send(JSON.stringify(message))
}
