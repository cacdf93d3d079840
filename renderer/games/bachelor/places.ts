import { at, type Seat } from '@shared/base/seats'
import type { Phase, Suitor } from '@shared/games/bachelor/state'
import type { CardId } from '@shared/games/people/cards'
import { namer } from '@renderer/ui/wording'
import type { Laid } from '../people/laid'
import { aboveTheHand, asACouple, BESIDE_BACHELOR, HAND, inARing, type Box } from './layout'
import type { BachelorMatch } from './match'
import { wordsOf } from './words'

/** A card on the table, or the space that waits for one. */
export interface Place {
  /** A card keeps its key from the hand to the end of the turn, so that it glides. */
  key: string
  box: Box
  /** Whose it is. */
  caption: string
  role?: string
  laid?: Laid
  /** What an empty space says. */
  note?: string
  active?: boolean
}

export function featuredIn(phase: Phase): Suitor | null {
  if (phase.kind === 'pitching') return at(phase.suitors, -1)
  return phase.kind === 'settled' ? phase.winner : null
}

export function placesOf(match: BachelorMatch): Place[] {
  const { phase, bachelor, rivals, hands } = match.view.table
  if (phase.kind === 'over') return []
  const nameOf = namer(match.names)
  const suitors = 'suitors' in phase ? phase.suitors : []
  const mover = 'seat' in phase ? phase.seat : bachelor
  const featured = featuredIn(phase)
  const handIsOpen = phase.kind === 'introducing' || phase.kind === 'choosing'
  const seats = handIsOpen || featured ? rivals : suitors.map(({ seat }) => seat)
  const layout = (handIsOpen ? aboveTheHand : featured ? asACouple : inARing)(seats.length)

  function middle(): Place {
    const place = { box: layout.bachelor, caption: nameOf(bachelor), role: wordsOf(match).role }
    if (!('card' in phase)) return { ...place, key: 'middle', note: 'Who are you?', active: true }
    const tone = phase.kind === 'settled' && featured ? 'good' : 'lit'
    return { ...place, ...holding({ card: phase.card, tone }) }
  }

  function around(seat: Seat, index: number): Place {
    const place = { box: at(layout.suitors, index), caption: nameOf(seat) }
    const order = suitors.findIndex((suitor) => suitor.seat === seat)
    if (order < 0) {
      const passed = phase.kind === 'settled' || index < rivals.indexOf(mover)
      const note = seat === mover ? 'Choosing' : passed ? 'Skipped' : 'To come'
      return { ...place, key: `seat ${seat}`, note, active: seat === mover }
    }
    // While a hand is open, the only numbers to call out are its own.
    const laid = { card: at(suitors, order).card, number: handIsOpen ? undefined : order + 1 }
    const settled = phase.kind === 'settled'
    if (seat !== featured?.seat)
      return { ...place, ...holding({ ...laid, tone: settled ? 'dim' : undefined }) }
    const tone = settled ? 'good' : undefined
    return { ...place, box: BESIDE_BACHELOR, ...holding({ ...laid, tone }) }
  }

  function inHand(card: CardId, index: number): Place {
    const caption = index === 0 ? `${nameOf(mover)}’s hand` : ''
    return { box: at(HAND, index), caption, ...holding({ card, number: index + 1 }) }
  }

  return [middle(), ...seats.map(around), ...(handIsOpen ? at(hands, mover).map(inHand) : [])]
}

function holding(laid: Laid): Pick<Place, 'key' | 'laid'> {
  return { key: `card ${laid.card}`, laid }
}
