import { z } from 'zod'
import { shuffle, type Random } from '../../base/random'
import { refuse } from '../../base/refusal'

/** A person's place in the match's deck. Moves and events hold this, and never a name. */
export type CardId = number

/** Kept back from a game that uses the whole deck, if it is large enough. */
export const SPARES = 8

export const cardSchema = z.int().min(0)

/** Takes up to `count` cards from the top of a pile, which is its start. */
export function draw(pile: CardId[], count: number): CardId[] {
  return pile.splice(0, Math.max(0, count))
}

/**
 * Stacks a deck so that drawing whole hands, seat by seat, gives what dealing one card at a time
 * would. `turns` has each seat's place in that deal.
 */
export function sharedOut(cards: CardId[], turns: number[], handSize: number): CardId[] {
  const inHands = cards.slice(0, turns.length * handSize)
  const hands = turns.map((turn) => inHands.filter((_, place) => place % turns.length === turn))
  return [...hands.flat(), ...cards.slice(inHands.length)]
}

/** Draws a hand back up to `size`. Given `discards`, it shuffles them back in when it runs out. */
export function refill(
  hand: CardId[],
  size: number,
  pile: CardId[],
  reuse?: { discards: CardId[]; random: Random },
): void {
  hand.push(...draw(pile, size - hand.length))
  if (hand.length >= size || !reuse) return
  pile.push(...shuffle(reuse.random, reuse.discards.splice(0)))
  hand.push(...draw(pile, size - hand.length))
}

/** Refuses unless `cards` are all different and all in `pile`. `where`: "on the table". */
export function checkAmong(cards: CardId[], pile: readonly CardId[], where: string): void {
  if (new Set(cards).size < cards.length) refuse('repeated-card', 'Each card can be chosen once.')
  if (cards.some((card) => !pile.includes(card)))
    refuse('no-such-card', `That card is not ${where}.`)
}

/** Takes chosen cards out of a pile, after `checkAmong`. */
export function take(cards: CardId[], pile: CardId[], where: string): void {
  checkAmong(cards, pile, where)
  for (const card of cards) pile.splice(pile.indexOf(card), 1)
}
