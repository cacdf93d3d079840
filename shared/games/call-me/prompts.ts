import type { Seat } from '../../base/seats'
import { foldText } from '../../base/text'
import type { Event } from './events'
import type { Move } from './moves'
import { isChallenge, type State } from './state'
import { awaitsRuling, ownerTapped } from './taps'

/** Players take their own names and play their own action cards. Every ruling is the referee's. */
export function mayMove({ phase }: State, seat: Seat, move: Move): boolean {
  if (move.type === 'take-name') return move.seat === seat
  const open = phase.kind === 'dealing' ? phase.round.open : null
  if (!open || isChallenge(open) || open.seat !== seat) return false
  const played = move.type === 'rename' || move.type === 'swap-names' ? 'change-name' : move.type
  return played === open.kind
}

export function mayTap({ phase }: State, seat: Seat, choice: number | null): boolean {
  return phase.kind === 'dealing' && ownerTapped(phase.round, seat, choice) !== null
}

/**
 * Everybody names themselves at once. In a quiet round, one player's fine or wrong name must not
 * spoil a tap that is on its way, and whatever changes a list or the cards in play must.
 */
export function prompt({ phase }: State): string | null {
  if (phase.kind === 'naming') return phase.asked ? `names ${foldText(phase.asked.category)}` : null
  if (phase.kind !== 'dealing' || !phase.round.quiet) return null
  const { deck, last, open, waitingPairs, competitors } = phase.round
  return JSON.stringify([
    deck.length,
    last?.recipient,
    open?.kind,
    isChallenge(open) ? open.closeCall?.replays : waitingPairs.length,
    awaitsRuling(phase.round),
    competitors.length,
  ])
}

/** A name, or taps that came to nothing but fines and wrong names. */
export function isOneOfMany({ type }: Move, events: Event[]): boolean {
  const settles = events.some((event) => event.type === 'won' || event.type === 'close-call')
  return type === 'take-name' || (type === 'race' && !settles)
}
