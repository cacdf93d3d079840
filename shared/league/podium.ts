import { placesOf } from '../engine/result'
import { at } from '../base/seats'
import { byName } from '../base/text'
import { countsIn, openBooks } from './books'
import { playersIn, type Ledger } from './ledger'
import type { GameLength, SeasonFields } from './season'
import { playerIn, totalOf } from './totals'

/** Players level on points share a step, and use up the places below it: 1, 1, 3. */
export interface Step {
  place: number
  points: number
  names: string[]
}

/**
 * An average would crown somebody who won one game and went home. So under a season that averages,
 * tonight's points are added up, and weights keep short games from earning more in its place.
 */
export function forThePodium(season: SeasonFields, lengths: GameLength[]): SeasonFields {
  if (!season.scoring.averageEvenings) return season
  const scoring = {
    ...season.scoring,
    weights: season.scoring.weights ?? [],
    averageEvenings: false,
  }
  return { lengths, ...season, scoring }
}

/** Best first. `evening` holds only that evening's results, tournaments, bonuses and penalties. */
export function podiumOf(evening: Omit<Ledger, 'visits'>, season: SeasonFields | null): Step[] {
  // An evening spent on games that the season leaves out still has its winners.
  const played = evening.results.filter((result) => playersIn(result).length > 0)
  const counted = !season || played.some(countsIn(season))
  const books = openBooks({ ...evening, visits: [] }, counted ? season : { ...season, games: null })
  const totals = [...books.pages]
    .filter(([, pages]) => pages.some(({ matches }) => matches.length > 0))
    .map(([id, pages]) => ({ ...playerIn(books, id), points: totalOf(pages, books.scoring) }))
    // Where only wins count, half the room would otherwise share a step with nothing.
    .filter(({ points }) => points > books.scoring.attendancePoints)
    .sort((a, b) => b.points - a.points || byName(a, b))

  const places = placesOf(totals.map(({ points }) => points))
  return [1, 2, 3].flatMap((place) => {
    const level = totals.filter((_, index) => places[index] === place)
    if (level.length === 0) return []
    return { place, points: at(level, 0).points, names: level.map(({ name }) => name) }
  })
}
