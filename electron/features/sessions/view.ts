import type { Evening } from '@shared/protocol/evening'
import type { Basics } from '../basics'
import { tonightsDate, tonightsSeason } from '../league'
import { resultRecords } from '../results'
import { sessionIfAny } from './tonight'

export function eveningView(basics: Basics): Evening {
  const { store } = basics
  const session = sessionIfAny(basics)
  const heading = session?.heading ?? null
  return {
    session: heading,
    date: tonightsDate(basics),
    unused: heading !== null && store.sessions.isUnused(heading.id),
    attendees: session?.attendees ?? [],
    tableSize: store.seating.lastSize(),
    openMatchIds: session ? store.sessions.openMatches(session.id).map(({ id }) => id) : [],
    results: resultRecords(store, session?.results ?? []),
    seasons: store.seasons.list(),
    seasonId: tonightsSeason(basics)?.id ?? null,
  }
}
