import type { WebSocket } from 'ws'
import { attempt } from '@shared/engine/refusal'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { phoneHelloSchema } from '@shared/protocol/phone-commands'
import { PHONES_OFF, TOO_MANY_CODES, WRONG_CODE } from '@shared/protocol/phone-messages'
import { Allowance, Allowances } from '../allowance'
import type { Host } from '../host'
import { LIMITS } from '../limits'
import { parseJson } from '../refusals'
import type { Admit } from '../sockets'
import { Crowd, type Caller } from './crowd'
import { Line } from './line'
import { Pacing } from './pacing'

/** What a WebSocket's own ping or pong counts as, in messages. */
const PING_COST = 0.1
const SERVICE_RESTART = 1012

/** Lets in a socket whose first message has a known token or the room's code, and tells no other anything. */
export class PhoneSockets {
  private readonly crowd = new Crowd()
  private readonly sockets = new Set<WebSocket>()
  private readonly wrongCodes: Allowances
  private readonly allWrongCodes: Allowance

  constructor(private readonly host: Host) {
    const now = (): number => host.services.world.uptime()
    this.wrongCodes = new Allowances(LIMITS.wrongCodesByAddress, now)
    this.allWrongCodes = new Allowance(LIMITS.wrongCodesInAll, now)
  }

  arrive(socket: WebSocket, address: string): Admit {
    const { phones, services } = this.host
    const line = new Line(socket, address)
    const caller: Caller = {
      address,
      isAdmitted: () => Boolean(line.phoneId && services.door.guest(line.phoneId)?.playerId),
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
      if (socket.readyState !== socket.OPEN) return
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
    const { door } = this.host.services
    if (!door.settings.on) return PHONES_OFF
    const hello = phoneHelloSchema.safeParse(attempt(() => parseJson(firstMessage))).data
    if (hello?.type === 'knock') return this.checkCode(hello.code, line.address)
    line.phoneId = (hello && door.holderOf(hello.token)?.id) ?? null
    return line.phoneId ? null : UNKNOWN_TOKEN
  }

  private checkCode(code: string, address: string): number | null {
    const allowances = [this.wrongCodes.of(address), this.allWrongCodes]
    // The right code is turned down too, or the guessing could simply go on.
    if (allowances.some(({ isSpent }) => isSpent)) return TOO_MANY_CODES
    if (this.host.services.door.opensTo(code)) return null
    for (const allowance of allowances) allowance.spend()
    return WRONG_CODE
  }
}
