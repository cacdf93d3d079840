import { just, UNMASKING } from '../people/reveal'

/** A safe batch only falls away. */
export function revealSteps(match: { happened: unknown[] }): typeof UNMASKING {
  if (just(match, 'revealed')) return UNMASKING
  return just(match, 'friend-safe') ? [{ stage: 'clearing', ms: 700, sound: 'win' }] : []
}
