import type { Event, Move, Options, View } from '@shared/games/three-three/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type ThreeThreeMatch = PeopleMatch<Options, View, Event>

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}
