import { categoriesInPlay, unplayed, type Theme } from '@shared/games/call-me/packs'
import { useTable } from '@renderer/table/table'

export function inPlay(): Theme[] {
  const { packs, settings } = useTable()
  return categoriesInPlay(packs.list, settings.builtInCategories)
}

/** `also` adds those of the match in hand. */
export function playedTonight(also: readonly string[] = []): string[] {
  return [...useTable().packs.played, ...also]
}

export function stillFresh(also: readonly string[] = []): Theme[] {
  return unplayed(inPlay(), playedTonight(also))
}
