import type { Basics } from '../basics'
import { FreeTables } from '../sittings'
import type { DueHeat } from './heat-plan'
import { tonightsTournaments } from './lookup'

/**
 * Those of one tournament's heats that there are tables for. Its count of tables is the host's word
 * that the room has so many, but several count the same tables: together they get the largest of
 * their counts, or more where the venue lists more that are free.
 */
export function withRoomFor(basics: Basics, due: DueHeat[]): DueHeat[] {
  if (due.length === 0) return due
  const counts = tonightsTournaments(basics).map(({ setup }) => setup.venue.tables)
  if (counts.length < 2) return due
  const free = new FreeTables(basics)
  const held = basics.store.sittings.seated().filter(({ heat }) => heat).length
  let unlisted = Math.max(...counts) - held - free.count
  return due.filter(({ playerIds }) => {
    if (free.existingFor(playerIds.length) !== undefined) return true
    unlisted -= 1
    return unlisted >= 0
  })
}
