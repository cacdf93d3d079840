import type { OrderView } from '@shared/protocol/agenda'
import { slotNow, slotsToCome } from '@shared/agenda/timetable'
import type { Heading } from '../summary/slides'

/** Null when the running order has nothing to tell the room. */
export function orderHeading({ slots, name }: OrderView): Heading | null {
  const now = slotNow(slots)
  if (now?.kind === 'break') return { title: now.title }
  return slotsToCome(slots).length > 0 ? { title: 'Up next', aside: name } : null
}
