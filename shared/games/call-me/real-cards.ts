import { counted } from '../../base/text'
import { deckOf, type CardCounts } from './cards'
import { sum } from './scoring'

/** Why counts from a physical deck cannot be right. Real cards get lost, so these only warn. */
export function countWarnings(cards: number[], keys: number[], deck: CardCounts): string[] {
  const warnings: string[] = []
  const inStacks = deckOf(deck).length - deck.key
  const missing = inStacks - sum(cards)
  if (missing !== 0) {
    const gap = `${Math.abs(missing)} too ${missing > 0 ? 'few' : 'many'}`
    warnings.push(`The stacks should hold ${inStacks} cards. These make ${sum(cards)}: ${gap}.`)
  }
  const spent = deck.key - sum(keys)
  if (spent < 0) {
    warnings.push(`The deck has ${counted(deck.key, 'Key')}. These make ${sum(keys)}.`)
  } else if (spent % 2 === 1) {
    warnings.push(`Keys are spent in pairs, so ${sum(keys)} of ${deck.key} cannot be left.`)
  } else if (spent > 2 * deck.safe) {
    const fewest = counted(deck.key - 2 * deck.safe, 'Key')
    warnings.push(
      `With ${counted(deck.safe, 'Safe')} in the deck, at least ${fewest} must be left. These make ${sum(keys)}.`,
    )
  }
  return warnings
}
