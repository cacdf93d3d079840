import type { Seat } from '@shared/base/seats'
import type { Admission } from '../devices'
import type { LiveMatch } from '../matches'
import type { TableNeeds } from '../tables'

export interface TabletNeeds extends TableNeeds {
  admission: Admission
}

/** Those whose phone has been here tonight. One that is asleep counts, since phones sleep all the time. */
export function playersWithPhones({ admission }: TabletNeeds): string[] {
  const { on, present } = admission.settings
  return on ? present.flatMap((phoneId) => admission.playerOf(phoneId) ?? []) : []
}

export function privateSeats(needs: TabletNeeds, match: LiveMatch): Seat[] {
  const seats = playersWithPhones(needs).flatMap((id): Seat | [] => match.seatOf(id) ?? [])
  return [...new Set(seats)].sort((a, b) => a - b)
}
