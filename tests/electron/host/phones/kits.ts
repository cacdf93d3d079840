import { BUILT_IN_DECK } from '@shared/decks/deck'
import { randomMatch } from '../../../shared/games/people/random-match'
import { range } from '../../../shared/games/people/table'

/** The rulebook's account of each people game. */
export const KITS = Object.values(
  import.meta.glob('../../../shared/games/*/kit.ts', { eager: true, import: 'kit' }),
)

export const playersOf = ({ seats }) => range(0, seats).map((seat) => `Player ${seat}`)

export function someMatch(kit, seed) {
  return randomMatch(kit, Math.max(kit.game.players.min, 4), seed, BUILT_IN_DECK.people.length)
}

export function startMatch(room, game, match) {
  room.world.newSeed = () => match.seed
  const { options } = match
  return room.referee.do('match.start', { game: game.id, players: playersOf(match), options })
}
