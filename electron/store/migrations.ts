import { matches } from './migrations/1-matches'
import { leagues } from './migrations/2-leagues'
import { tournaments } from './migrations/3-tournaments'
import { phones } from './migrations/4-phones'
import { decks } from './migrations/5-decks'
import { runningOrder } from './migrations/6-running-order'
import { corrections } from './migrations/7-corrections'
import { room } from './migrations/8-room'
import { shelf } from './migrations/9-shelf'
import { competitions } from './migrations/10-competitions'

/**
 * Each entry takes the database up one `user_version`. A released entry is never edited.
 * Times are milliseconds since 1970. Moves and scores refer to seats: names live in `players` alone.
 */
export const MIGRATIONS: readonly string[] = [
  matches,
  leagues,
  tournaments,
  phones,
  decks,
  runningOrder,
  corrections,
  room,
  shelf,
  competitions,
]
