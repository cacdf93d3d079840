import { nameKey } from '../base/text'
import { everybodyIn, type Lineup, type Rules } from './lineup'

/** No two begin with the same letter, so that they are told apart across a loud room. */
const ANIMALS = 'Owl Fox Bear Hippo Panda Tiger Whale Koala Llama Seal Crab Duck Moose Newt Robin'

/** One for each team. None is also the name of somebody in the match. */
export function teamNames({ lead }: Rules, lineup: Lineup): string[] {
  const taken = new Set(everybodyIn(lineup).map(nameKey))
  const offered = [...(lead?.sides ?? []), ...ANIMALS.split(' ').map((animal) => `Team ${animal}`)]
  const free = offered.filter((name) => !taken.has(nameKey(name)))
  return lineup.teams.map((_, team) => free[team] ?? `Team ${team + 1}`)
}
