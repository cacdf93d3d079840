import type { Event, Move, Options, View } from '@shared/games/bachelor/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type BachelorMatch = PeopleMatch<Options, View, Event>

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}
