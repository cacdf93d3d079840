import type { Event, Move, Options, PublicPhase, View } from '@shared/games/dream/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type DreamMatch = PeopleMatch<Options, View, Event>
export type During<Kind extends PublicPhase['kind']> = Extract<PublicPhase, { kind: Kind }>

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}
