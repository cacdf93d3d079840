import type { Seat } from '@shared/base/seats'

export interface Score {
  seat: Seat
  /** A number, or a word such as a role. */
  value: number | string
  lit?: boolean
}
