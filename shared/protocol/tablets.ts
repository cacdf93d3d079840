import type { Seat } from '../base/seats'
import type { Named } from '../league/ledger'
import type { ShownResult } from '../league/shown-result'
import type { Through } from './going-on'

/** What a table's tablet is told, beyond its table and its match. */
export interface TabletView {
  /** The seats whose player has a phone tonight, awake or not. The tablet gets none of their secrets. */
  privateSeats: Seat[]
  closed: boolean
  /** The heat that has the table, such as "Autumn Cup, Final". */
  heatTitle: string | null
  /** Who goes on from the heat that was just played here, until they have played again. */
  lastHeat: (Through & { title: string; resultId: string | null }) | null
  /** Those at the table, and then those who are free. Empty while the table is in a match or a heat. */
  people: (Named & { hasPhone: boolean })[]
  /** Whether the deck in play is of real people, for whom some games are worded differently. */
  realPeople: boolean
}

/** A heat that has ended on a tablet. It counts nowhere until staff confirm it. */
export interface UnconfirmedHeat {
  matchId: string
  revision: number
  /** Where it is, or last was. */
  tableId: number | null
  title: string
  /** Null if it was ended before anybody had scored, so that confirming has it played again. */
  result: ShownResult | null
}
