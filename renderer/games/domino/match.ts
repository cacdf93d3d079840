import type { Side } from '@shared/games/domino/grid'
import type { Event, Move, Options, View } from '@shared/games/domino/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type DominoMatch = PeopleMatch<Options, View, Event>

/** Words, since a drawn arrow invites the arrow keys, which stand for a presenter's clicker. */
export const SIDE_LABELS: Record<Side, { word: string; key: string }> = {
  left: { word: 'Left', key: 'L' },
  right: { word: 'Right', key: 'R' },
  up: { word: 'Up', key: 'U' },
  down: { word: 'Down', key: 'D' },
}

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}
