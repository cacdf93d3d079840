import type { StandingRow } from './figures'

export const FIRST_RATING = 1000
/** A rating is provisional until it rests on this many games. */
export const GAMES_TO_ESTABLISH = 10

export const PROVISIONAL_NOTE = `? marks a provisional rating, from fewer than ${GAMES_TO_ESTABLISH} games`

type Rated = Pick<StandingRow, 'rating' | 'rated'>

export function isProvisional({ rated }: Rated): boolean {
  return rated < GAMES_TO_ESTABLISH
}

/** "1348", or "1460?" while it is provisional. */
export function ratingText(row: Rated): string {
  return `${row.rating}${isProvisional(row) ? '?' : ''}`
}

/** A provisional rating is believed in part, by the games that it rests on. For the rest, they are a newcomer. */
export function seedingRating({ rating, rated }: Rated): number {
  return FIRST_RATING + (rating - FIRST_RATING) * Math.min(1, rated / GAMES_TO_ESTABLISH)
}
