import type { Day } from '@shared/base/calendar'
import { covers, type Season } from '@shared/league/season'
import { localDate } from '../../store/sessions/sessions'
import type { Basics } from '../basics'

export function tonightsDate({ store, world }: Basics): Day {
  return store.sessions.current(world.now())?.date ?? localDate(world.now())
}

/** Of the seasons that cover tonight, the one that was chosen, or else the last to start. */
export function tonightsSeason(basics: Basics): Season | null {
  const date = tonightsDate(basics)
  const running = basics.store.seasons.list().filter((season) => covers(season, date))
  const { seasonId } = basics.store.settings.preferences()
  return running.find(({ id }) => id === seasonId) ?? running[0] ?? null
}
