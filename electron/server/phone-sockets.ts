import type { WebSocket } from 'ws'
import { attempt } from '@shared/base/refusal'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { phoneHelloSchema } from '@shared/protocol/phone-commands'
import { PHONES_OFF, TOO_MANY_CODES, WRONG_CODE } from '@shared/protocol/phone-messages'
import type { World } from '../platform/world'
import { Allowance, Allowances } from './allowance'
import type { Channel } from './channel'
import { Crowd, type Caller } from './crowd'
import { LIMITS } from './limits'
import { Line } from './line'
import { Pacing } from './pacing'
import { Recent } from './recent'
import { parseJson } from './refusals'

/** Reads a socket's first message. Gives what is to hear the rest, or closes the socket. */
export type Admit = (firstMessage: string) => ((text: string) => void) | void

/** What the sockets have to know of who is let in. */
interface Gate {
  readonly isOn: boolean
  holderOf(token: string): { id: string } | undefined
  /** Null until the phone has been let in. */
  playerOf(phoneId: string): string | null
  opensTo(code: string): boolean
}

/** What a WebSocket's own ping or pong counts as, in messages. */
const PING_COST = 0.1
const SERVICE_RESTART = 1012
const WRONG_CODES_REMEMBERED = 100

/** Lets in a socket whose first message has a known token or the room's code, and tells no other anything. */
export class PhoneSockets {
  private readonly crowd = new Crowd()
  private readonly sockets = new Set<WebSocket>()
  private readonly triedCodes = new Recent(WRONG_CODES_REMEMBERED)
  private readonly wrongCodes: Allowances
  private readonly allWrongCodes: Allowance

  constructor(
    private readonly phones: Channel<Line>,
    private readonly gate: Gate,
    world: World,
  ) {
    const now = (): number => world.uptime()
    this.wrongCodes = new Allowances(LIMITS.wrongCodesByAddress, now)
    this.allWrongCodes = new Allowance(LIMITS.wrongCodesInAll, now)
  }

  arrive(socket: WebSocket, address: string): Admit {
    const { phones, gate } = this
    const line = new Line(socket, address)
    const caller: Caller = {
      address,
      isAdmitted: () => Boolean(line.phoneId && gate.playerOf(line.phoneId)),
      evict: () => socket.terminate(),
    }
    const pacing = new Pacing(() => {
      pacing.stop()
      caller.evict()
    })
    const pace = (cost: number, work: () => void): void => {
      if (socket.readyState === socket.OPEN) pacing.add(cost, work)
    }
    socket.on('ping', (data) => pace(PING_COST, () => line.pong(data)))
    socket.on('pong', () => pace(PING_COST, () => undefined))
    this.sockets.add(socket)
    socket.on('close', () => {
      this.sockets.delete(socket)
      pacing.stop()
      this.crowd.delete(caller)
      phones.disconnect(line)
    })
    if (!this.crowd.add(caller)) caller.evict()

    return (firstMessage) => {
      const objection = this.check(line, firstMessage)
      if (objection) return socket.close(objection)
      phones.connect(line)
      return (text) => pace(1, () => phones.receive(line, text))
    }
  }

  /** Each phone dials again, and learns from the next host whether it is welcome. */
  hangUpAll(): void {
    for (const socket of this.sockets) socket.close(SERVICE_RESTART)
  }

  /** Gives the code to hang up with, or null having noted whose line it is. */
  private check(line: Line, firstMessage: string): number | null {
    if (!this.gate.isOn) return PHONES_OFF
    const hello = phoneHelloSchema.safeParse(attempt(() => parseJson(firstMessage))).data
    if (hello?.type === 'knock') return this.checkCode(hello.code, line.address)
    line.phoneId = (hello && this.gate.holderOf(hello.token)?.id) ?? null
    return line.phoneId ? null : UNKNOWN_TOKEN
  }

  private checkCode(code: string, address: string): number | null {
    const allowances = [this.wrongCodes.of(address), this.allWrongCodes]
    // The right code is turned down too, or the guessing could simply go on.
    if (allowances.some(({ isSpent }) => isSpent)) return TOO_MANY_CODES
    if (this.gate.opensTo(code)) return null
    // A room that comes back with last week's code has made one guess between them.
    if (!this.triedCodes.has(code)) for (const allowance of allowances) allowance.spend()
    this.triedCodes.set(code, true)
    return WRONG_CODE
  }
}
