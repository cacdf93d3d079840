import { shuffle, type Random } from '../base/random'
import { nameKey } from '../base/text'
import { SPARES } from '../games/people/cards'
import { BUILT_IN_DECK, type Person } from './deck'

/**
 * The built-in people who make a deck up to what a game needs, with the spares that stand in for
 * withdrawn cards. Namesakes of the host’s own come last, since they would confuse the room.
 */
export function topUp(own: readonly Person[], needed: number, random: Random): Person[] {
  const taken = new Set(own.map(({ name }) => firstName(name)))
  const shuffled = shuffle(random, BUILT_IN_DECK.people)
  const isNamesake = ({ name }: Person): number => Number(taken.has(firstName(name)))
  return shuffled
    .sort((a, b) => isNamesake(a) - isNamesake(b))
    .slice(0, Math.max(0, needed - own.length) + SPARES)
}

function firstName(name: string): string {
  return nameKey(name).replace(/ .*/, '')
}
