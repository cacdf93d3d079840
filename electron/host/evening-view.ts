import type { Day } from '@shared/league/calendar'
import { covers, type Season } from '@shared/league/season'
import type { Evening } from '@shared/protocol/evening'
import { localDate } from '../store/sessions'
import { Night } from './night'
import { resultRecord } from './result-records'
import type { Services } from './services'

type Clocked = Pick<Services, 'store' | 'world'>

export function eveningView(services: Services): Evening {
  const { store, world } = services
  const session = store.sessions.current(world.now()) ?? null
  const night = session && new Night(store, session.id)
  return {
    session,
    date: tonightsDate(services),
    unused: session !== null && store.sessions.isUnused(session.id),
    attendees: night?.attendees ?? [],
    seating: night?.seating ?? null,
    tableSize: store.seating.lastSize(),
    openMatchIds: night?.openMatchIds ?? [],
    results: night?.results.map((result) => resultRecord(store, result)) ?? [],
    seasons: store.seasons.list(),
    seasonId: tonightsSeason(services)?.id ?? null,
  }
}

export function tonightsDate({ store, world }: Clocked): Day {
  return store.sessions.current(world.now())?.date ?? localDate(world.now())
}

/** Of the seasons that cover tonight, the one that was chosen, or else the last to start. */
export function tonightsSeason(services: Clocked): Season | null {
  const date = tonightsDate(services)
  const running = services.store.seasons.list().filter((season) => covers(season, date))
  const { seasonId } = services.store.settings.preferences()
  return running.find(({ id }) => id === seasonId) ?? running[0] ?? null
}
