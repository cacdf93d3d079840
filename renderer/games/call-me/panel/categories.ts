import { categoriesInPlay, unplayed, type Theme } from '@shared/games/call-me/packs'
import { useRoom } from '@renderer/link/room'

export function inPlay(): Theme[] {
  const { packs, settings } = useRoom()
  return categoriesInPlay(packs.list, settings.builtInCategories)
}

/** `also` adds those of the match in hand. */
export function playedTonight(also: readonly string[] = []): string[] {
  return [...useRoom().packs.played, ...also]
}

export function stillFresh(also: readonly string[] = []): Theme[] {
  return unplayed(inPlay(), playedTonight(also))
}
