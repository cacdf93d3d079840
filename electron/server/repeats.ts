import { saveIfPossible } from '../platform/faults'
import { Recent } from './recent'

const REMEMBERED = 200

/**
 * The commands that are not stored under their id, which a panel sends again after a dropped
 * connection. Only a device's token outlasts the launch, so only its commands need saving.
 */
export class Repeats {
  private readonly obeyed = new Recent(REMEMBERED)
  /** The answers that are still being worked out. */
  private readonly underWay = new Map<string, Promise<unknown>>()

  constructor(
    private fromDevices: string[],
    private readonly save: (fromDevices: string[]) => void,
  ) {}

  /** Gives the reply of `obey`, or a promise of it, unless the command has been obeyed already. */
  once(commandId: string, fromDevice: boolean, obey: () => unknown): unknown {
    if (this.obeyed.has(commandId) || this.fromDevices.includes(commandId)) return null
    if (this.underWay.has(commandId)) return this.underWay.get(commandId)
    const noted = (reply: unknown): unknown => {
      // A command with a reply either only reads, or is stored with what it changed.
      if (reply === null) this.note(commandId, fromDevice)
      return reply
    }
    const reply = obey()
    if (!(reply instanceof Promise)) return noted(reply)
    const settled = reply.then(noted).finally(() => this.underWay.delete(commandId))
    this.underWay.set(commandId, settled)
    return settled
  }

  private note(commandId: string, fromDevice: boolean): void {
    if (!fromDevice) return void this.obeyed.set(commandId, true)
    this.fromDevices = [...this.fromDevices, commandId].slice(-REMEMBERED)
    saveIfPossible(() => this.save(this.fromDevices))
  }
}
