import { randomInt } from 'node:crypto'
import { shallowReactive, shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { PAIRING_MINUTES } from '@shared/protocol/devices'
import type { World } from '../../platform/world'
import type { Route } from '../../server/route'
import { hashOf, isCode, newCode, newToken } from './codes'

const WRONG_TRIES = 20
/** A tablet for every live table, and the staff's. */
const MOST_ASKING = 40
/** A page that is asking dials twice a second, but an old TV is slow to load it. */
const SILENCE_MS = 30_000

interface Ask {
  number: number
  tokenHash: string
  /** Whether its page has dialled. A browser may fetch an address that nobody goes on to open. */
  heard: boolean
  cancelEnd: () => void
}

/** The pairing code, and the browsers that have given it. Each waits with a token that opens nothing yet. */
export class Pairing {
  private readonly issued = shallowRef<string | null>(null)
  private readonly asks = shallowReactive(new Map<number, Ask>())
  private triesLeft = 0
  private cancelEnd: (() => void) | undefined

  constructor(private readonly world: World) {}

  get code(): string | null {
    return this.issued.value
  }

  /** Their numbers, oldest first. */
  get asking(): number[] {
    return [...this.asks.values()].filter(({ heard }) => heard).map(({ number }) => number)
  }

  invite(): void {
    this.cancelEnd?.()
    this.cancelEnd = this.world.after(PAIRING_MINUTES * 60_000, () => (this.issued.value = null))
    if (this.code !== null) return
    this.issued.value = newCode()
    this.triesLeft = WRONG_TRIES
  }

  ask(typed: string): { number: number; token: string } {
    this.checkCode(typed)
    if (this.asks.size >= MOST_ASKING) {
      refuse('too-often', 'Too many devices are asking to pair. Try again in a minute.')
    }
    let number: number
    do number = randomInt(10, 100)
    while (this.asks.has(number))
    const token = newToken()
    this.keep({ number, tokenHash: hashOf(token), heard: false })
    return { number, token }
  }

  /** Notes that a page has dialled with this token, and says whether it is asking to pair. */
  hear(token: string): boolean {
    const wanted = hashOf(token)
    const ask = [...this.asks.values()].find(({ tokenHash }) => tokenHash === wanted)
    if (ask) this.keep({ ...ask, heard: true })
    return ask !== undefined
  }

  /** The device goes on asking if `pair` throws. */
  answer(number: number, pair: (tokenHash: string) => void): void {
    const ask = this.asks.get(number)
    if (!ask) refuse('no-such-device', 'That device has stopped asking. Give it the code again.')
    pair(ask.tokenHash)
    this.drop(number)
  }

  drop(number: number): void {
    this.asks.get(number)?.cancelEnd()
    this.asks.delete(number)
  }

  close(): void {
    this.cancelEnd?.()
    this.issued.value = null
    for (const number of [...this.asks.keys()]) this.drop(number)
  }

  private keep(ask: Omit<Ask, 'cancelEnd'>): void {
    this.asks.get(ask.number)?.cancelEnd()
    const cancelEnd = this.world.after(SILENCE_MS, () => this.drop(ask.number))
    this.asks.set(ask.number, { ...ask, cancelEnd })
  }

  private checkCode(typed: string): void {
    if (this.code !== null && isCode(typed, this.code)) return
    this.triesLeft -= 1
    if (this.triesLeft === 0) this.issued.value = null
    refuse(
      'no-such-code',
      'That address does not work. On the host’s computer, choose Add a device for a new one.',
    )
  }
}

/** Every device waits on the screen's page, which is the lightest, and which a TV has to bookmark. */
export const pairingRoute: Route<{ pairing: Pairing }> = {
  method: 'GET',
  path: /^\/pair(?:\/(\w*))?\/?$/i,
  open: true,
  answer({ pairing }, { params: [typed = ''] }) {
    const { number, token } = pairing.ask(typed)
    return { redirect: `/screen/#token=${token}&number=${number}` }
  },
}
