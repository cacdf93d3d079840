import type { End, Event, Move, Options, View } from '@shared/games/chainlink/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type ChainlinkMatch = PeopleMatch<Options, View, Event>

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}

/** What people call an end by. It stays the same when the chain grows or changes hands. */
export function endNumber({ chain, side }: End): number {
  return 2 * chain + (side === 'left' ? 1 : 2)
}
