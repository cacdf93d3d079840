import type { Poll } from '../../engine/poll'
import { at } from '../../base/seats'
import { personAt } from './chains'
import type { Play } from './state'

/** Whoever stands to lose their chain is involved too. */
export function poll({ phase, player, chains }: Play): Poll | null {
  if (phase.kind !== 'claimed') return null
  const { onto, cards, text } = phase
  if (!onto) return { about: 'chain', involved: [player], cards, text }
  const involved = [...new Set([player, at(chains, onto.chain).owner])]
  return { about: 'chain', involved, cards: [personAt(chains, onto), ...cards], text }
}
