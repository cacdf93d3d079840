import type { Timer } from '../../engine/game'
import { clockwiseFrom, seatsUpTo, type Seat } from '../../base/seats'
import type { Move, Play } from './state'

const REVEAL_MS = 3000

export function votersOf({ dreamer, hands }: Play): Seat[] {
  return clockwiseFrom(dreamer, seatsUpTo(hands.length)).slice(0, -1)
}

/** Whom the table is waiting for, clockwise from the Dreamer. */
export function waitingFor(table: Play): Seat[] {
  const { phase } = table
  switch (phase.kind) {
    case 'dreaming':
    case 'telling':
      return [table.dreamer]
    case 'playing':
      return votersOf(table).filter((seat) => phase.played[seat] === undefined)
    case 'voting':
      return votersOf(table).filter((seat) => phase.votes[seat] === undefined)
    case 'revealed':
    case 'won':
      return []
  }
}

export function mayMove(table: Play, seat: Seat, move: Move): boolean {
  const { kind } = table.phase
  if (move.type === 'move-on') return kind === 'revealed' && seat === votersOf(table)[0]
  if (!waitingFor(table).includes(seat)) return false
  if (move.type === 'say-word') return kind === 'telling'
  if (move.type === 'vote') return kind === 'voting' && move.seat === seat
  return (
    move.type === 'play-card' && move.seat === seat && (kind === 'dreaming' || kind === 'playing')
  )
}

/** Cards and votes come from everyone at once. */
export function prompt({ phase: { kind } }: Play): string | null {
  return kind === 'playing' || kind === 'voting' ? kind : null
}

/** Votes that the players cast for themselves leave the referee nothing to check. */
export function timer(table: Play): Timer<Move> | null {
  const { phase } = table
  if (phase.kind !== 'voting' || phase.entered || waitingFor(table).length > 0) return null
  const anyCast = Object.values(phase.votes).some((card) => card !== null)
  return anyCast ? { move: { type: 'reveal' }, wait: REVEAL_MS } : null
}
