import { z } from 'zod'
import { wholeNumber } from '../base/fields'
import { id } from './fields'
import type { RoundTimer } from './tournaments'

export const MOST_EXTRA_MINUTES = 120

export const extraTimeSchemas = {
  /** Adds to the time that the table has left. With none left, or no timer, it counts from now. */
  'time.extend': z.object({
    sittingId: id,
    minutes: wholeNumber('Extra time', 1, MOST_EXTRA_MINUTES),
  }),
  /** All of the table's extra time. */
  'time.take-back': z.object({ sittingId: id }),
}

/** The time that one table has left: its round's, and any extra. */
export interface TableTimer extends RoundTimer {
  tableId: number
  extraMinutes: number
  /** The tournament's timer, if that is what the table plays to. */
  round: RoundTimer | null
}
