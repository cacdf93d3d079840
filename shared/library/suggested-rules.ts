import { gameKey } from '../games/titles'
import { PRESETS } from '../ranking/presets'
import type { RuleSet } from '../ranking/rule-set'
import { CATALOGUE } from './catalogue'
import { keysOf } from './library'

/** By the catalogue's titles. */
const BY_TITLE: Record<string, RuleSet> = {
  Carcassonne: PRESETS.carcassonne,
  Catan: PRESETS.catan,
  Chess: PRESETS.chess,
  Commander: PRESETS.pods,
  'Disney Lorcana': PRESETS['card-game'],
  'Magic: The Gathering': PRESETS['card-game'],
  'Pokémon TCG': PRESETS['card-game'],
  'Star Wars: Unlimited': PRESETS['card-game'],
  'Yu-Gi-Oh!': PRESETS['card-game'],
}

const BY_KEY = new Map(
  CATALOGUE.flatMap((game) => keysOf(game).map((key) => [key, BY_TITLE[game.title]])),
)

/** The preset that a game is usually played under. `spellings` are the others that the venue has for it. */
export function suggestedRules(title: string, spellings: readonly string[] = []): RuleSet {
  const found = [title, ...spellings].map((text) => BY_KEY.get(gameKey(text))).find(Boolean)
  return found ?? PRESETS['close-call']
}
