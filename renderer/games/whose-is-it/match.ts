import type { Event, Move, View } from '@shared/games/whose-is-it/state'
import type { MatchView } from '@shared/protocol/matches'
import { useTable } from '@renderer/table/table'

export type WhoseMatch = MatchView<View, Event>

export function play(move: Move, newcomer?: string): Promise<boolean> {
  return useTable().play(move, newcomer)
}
