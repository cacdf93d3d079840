import type { Evening } from '@shared/protocol/evening'
import type { Basics } from '../basics'
import { tonightsDate, tonightsSeason } from '../league'
import { resultRecords } from '../results'
import { sessionIfAny } from './tonight'

export function eveningView(basics: Basics): Evening {
  const { store, world } = basics
  const heading = store.sessions.current(world.now()) ?? null
  const session = sessionIfAny(basics)
  return {
    session: heading,
    date: tonightsDate(basics),
    unused: heading !== null && store.sessions.isUnused(heading.id),
    attendees: session?.attendees ?? [],
    seating: session?.seating ?? null,
    tableSize: store.seating.lastSize(),
    openMatchIds: session?.openMatchIds ?? [],
    results: resultRecords(store, session?.results ?? []),
    seasons: store.seasons.list(),
    seasonId: tonightsSeason(basics)?.id ?? null,
  }
}
