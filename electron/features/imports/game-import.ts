import type { GamesReport } from '@shared/protocol/game-imports'
import type { GameList } from '../../files/games/game-list'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { planGames, type GamesPlan } from './planning/games'

/** What the list would do to the library as it is now. */
export function planGameImport({ games }: Store, list: GameList): GamesPlan {
  return planGames(list, {
    library: games.library(),
    savedByHand: games.savedByHand(),
    used: games.used(),
  })
}

/** In one commit, or else it throws and changes nothing. */
export async function applyGameImport(
  { store, world }: Basics,
  list: GameList,
): Promise<GamesReport> {
  if (planGameImport(store, list).games.length > 0) {
    await store.backups.automatic('import', world.now())
  }
  // It is planned again, since the host may have changed a game during the backup.
  return store.transaction(() => saveGames(store, list))
}

/** For the games of imported results. Those that have been saved are left as they are. */
export function fillInPlayedGames(store: Store, list: GameList): void {
  const library = store.games.library()
  const games = list.games.filter(({ title }) => {
    const game = library.find(title)
    return game?.played && !game.saved
  })
  saveGames(store, { ...list, games })
}

function saveGames(store: Store, list: GameList): GamesReport {
  const { games, report } = planGameImport(store, list)
  const byHand = store.games.savedByHand()
  for (const game of games) store.games.save(game, { imported: !byHand.has(game.title) })
  return report
}
