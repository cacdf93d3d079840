import type { Seat } from '@shared/base/seats'
import type { Event, PileMoved } from '@shared/games/call-me/events'
import type { StackView } from '@shared/games/call-me/round-view'

export interface Flight extends PileMoved {
  top: StackView['top']
  /** A prize or a fine is announced where it lands. A pile that is passed on is not. */
  kind: 'prize' | 'fine' | 'passed'
}

/** The cards that an event sends across the table, given the stacks as they were before it. */
export function flightsOf(event: Event, stacks: StackView[]): Flight[] {
  const topOf = (from: Seat): Flight['top'] => stacks.find(({ seat }) => seat === from)?.top ?? null
  switch (event.type) {
    case 'won': {
      const { loser: from, winner: to, cards } = event
      return [{ from, to, cards, top: topOf(from), kind: 'prize' }]
    }
    case 'unlocked': {
      const { victim: from, seat: to, cards } = event
      return [{ from, to, cards, top: { kind: 'safe', void: false }, kind: 'prize' }]
    }
    case 'fined': {
      const { offender: from, receivers } = event
      return receivers.map((to) => ({ from, to, cards: 1, top: 'face-down', kind: 'fine' }))
    }
    case 'rotated':
      return event.piles.map((pile) => ({ ...pile, top: topOf(pile.from), kind: 'passed' }))
    default:
      return []
  }
}
