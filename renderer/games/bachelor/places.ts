import { at, type Seat } from '@shared/base/seats'
import type { Phase, Suitor } from '@shared/games/bachelor/state'
import type { CardId } from '@shared/games/people/cards'
import { namer } from '@renderer/ui/wording'
import type { Box } from '../people/box'
import type { Laid } from '../people/laid'
import { aboveTheHand, asACouple, BESIDE_BACHELOR, HAND, inARing } from './layout'
import type { BachelorMatch } from './match'
import { wordsOf } from './words'

/** A card on the table, or the space that waits for one. */
export interface Place {
  /** A card keeps its key from the hand to the end of the turn, so that it glides. */
  key: string
  box: Box
  /** Whose it is. */
  caption: string
  player?: string
  role?: string
  laid?: Laid
  /** A suitor who was not picked. */
  turned?: boolean
  /** What an empty space says. */
  note?: string
  active?: boolean
}

export function featuredIn(phase: Phase): Suitor | null {
  if (phase.kind === 'pitching') return at(phase.suitors, -1)
  return phase.kind === 'settled' ? phase.winner : null
}

/** While a pick is being told, the suitors keep their ring, and `stage` of them have turned over. */
export function placesOf(match: BachelorMatch, stage: number | null): Place[] {
  const { phase, bachelor, rivals, hands } = match.view.table
  if (phase.kind === 'over') return []
  const nameOf = namer(match.names)
  const suitors = 'suitors' in phase ? phase.suitors : []
  const mover = 'seat' in phase ? phase.seat : bachelor
  const chosen = featuredIn(phase)
  const featured = stage === null ? chosen : null
  const losers = phase.kind === 'settled' ? suitors.filter(({ seat }) => seat !== chosen?.seat) : []
  const turned = losers.slice(0, stage ?? Infinity).map(({ seat }) => seat)
  const handIsOpen = phase.kind === 'introducing' || phase.kind === 'choosing'
  const seats = handIsOpen || featured ? rivals : suitors.map(({ seat }) => seat)
  const waiting = seats.filter((seat) => seat !== featured?.seat)
  const layout = (handIsOpen ? aboveTheHand : featured ? asACouple : inARing)(waiting.length)
  const owner = (seat: Seat): Pick<Place, 'caption' | 'player'> => ({
    caption: nameOf(seat),
    player: match.names[seat],
  })

  function middle(): Place {
    const place = { box: layout.bachelor, ...owner(bachelor), role: wordsOf(match).role }
    if (!('card' in phase)) return { ...place, key: 'middle', note: 'Who are you?', active: true }
    return { ...place, ...holding({ card: phase.card, tone: 'lit' }) }
  }

  function around(seat: Seat, index: number): Place {
    const box = layout.suitors[waiting.indexOf(seat)] ?? BESIDE_BACHELOR
    const place = { box, ...owner(seat) }
    const order = suitors.findIndex((suitor) => suitor.seat === seat)
    if (order < 0) {
      const passed = phase.kind === 'settled' || index < rivals.indexOf(mover)
      const note = seat === mover ? 'Choosing' : passed ? 'Skipped' : 'To come'
      return { ...place, key: `seat ${seat}`, note, active: seat === mover }
    }
    // While a hand is open, the only numbers to call out are its own.
    const laid = { card: at(suitors, order).card, number: handIsOpen ? undefined : order + 1 }
    const isLeft =
      phase.kind === 'settled' && seat === chosen?.seat && (stage ?? Infinity) > losers.length
    const tone = isLeft ? 'lit' : undefined
    return { ...place, turned: turned.includes(seat), ...holding({ ...laid, tone }) }
  }

  function inHand(card: CardId, index: number): Place {
    const tab =
      index === 0 ? { ...owner(mover), caption: `${nameOf(mover)}’s hand` } : { caption: '' }
    return { box: at(HAND, index), ...tab, ...holding({ card, number: index + 1 }) }
  }

  return [middle(), ...seats.map(around), ...(handIsOpen ? at(hands, mover).map(inHand) : [])]
}

function holding(laid: Laid): Pick<Place, 'key' | 'laid'> {
  return { key: `card ${laid.card}`, laid }
}
