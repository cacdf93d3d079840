import { computed, type ComputedRef } from 'vue'
import { gameKey, gameNamed, titleOf } from '@shared/games/titles'
import type { UsualLength } from '@shared/library/lengths'
import { keysOf } from '@shared/library/library'
import type { ListedGame } from '@shared/library/shelf-game'
import type { SittingView } from '@shared/protocol/tables'
import { useAnswer } from '@renderer/link/questions'
import { useRoom } from '@renderer/link/room'

export interface Shelf {
  /** Null until the host has answered. */
  games: ComputedRef<ListedGame[] | null>
  /** By its title or any other spelling. */
  find: (title: string) => ListedGame | undefined
  /** The library's spelling of a title, or else the title itself. */
  spelt: (title: string) => string
}

export function useShelf(): Shelf {
  const answer = useAnswer('library.list', () => ({}), ['library'])
  const games = computed(() => answer.value?.games ?? null)
  const byKey = computed(
    () => new Map(games.value?.flatMap((game) => keysOf(game).map((key) => [key, game]))),
  )
  const find: Shelf['find'] = (title) => byKey.value.get(gameKey(title))
  return { games, find, spelt: (title) => find(title)?.title ?? titleOf(gameNamed(title)) }
}

/** By title, or by our id. Null until the host has answered. */
export function useUsualLengths(): ComputedRef<Map<string, UsualLength> | null> {
  const answer = useAnswer('library.lengths', () => ({}), ['library'])
  return computed(() => answer.value && new Map(answer.value.lengths))
}

/** Those that have a table, and so a copy of their game. */
export function useSittings(): ComputedRef<SittingView[]> {
  const room = useRoom()
  return computed(() => room.tables.tables.flatMap(({ sitting }) => sitting ?? []))
}
