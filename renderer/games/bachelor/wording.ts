import { namer } from '@renderer/ui/wording'
import { cardName } from '../people/match'
import type { BachelorMatch } from './match'
import { wordsOf } from './words'

/**
 * Whose move it is and what to do, for the big screen and the panel alike. While a pick
 * `isBeingTold`, it does not say who has won.
 */
export function cueOf(match: BachelorMatch, isBeingTold: boolean): string {
  const { phase, bachelor } = match.view.table
  const { role, suitor, pair } = wordsOf(match)
  const nameOf = namer(match.names)
  switch (phase.kind) {
    case 'introducing':
      return `${nameOf(bachelor)}, you are the ${role}. Who will you be?`
    case 'choosing':
      return `${nameOf(phase.seat)}, choose a ${suitor} for ${cardName(phase.card)}`
    case 'pitching':
      return `${nameOf(phase.seat)}, why are these two ${pair}?`
    case 'picking':
      return `${nameOf(bachelor)}, pick the best ${suitor} for ${cardName(phase.card)}`
    case 'settled':
      if (isBeingTold) return `${nameOf(bachelor)} picks…`
      return phase.winner
        ? `${nameOf(phase.winner.seat)} keeps the pair: ${pair}!`
        : `No ${suitor} for ${cardName(phase.card)} this time`
    case 'over':
      return ''
  }
}
