import { awardsOf, type PlayedResult } from '@shared/league/awards'
import { countsIn } from '@shared/league/books'
import type { Day } from '@shared/base/calendar'
import { playersIn, type Ledger } from '@shared/league/ledger'
import { podiumOf } from '@shared/league/podium'
import type { Ladder, Standings } from '@shared/league/figures'
import type { SeasonFields } from '@shared/league/season'
import { asShown } from '@shared/league/shown-result'
import type { Summary } from '@shared/protocol/summary'

/** Years of past players must not keep the room waiting. Tonight's are shown wherever they are. */
const LEADERS_SHOWN = 100

export interface Tonight {
  date: Day
  season: SeasonFields | null
  /** Newest first. */
  results: PlayedResult[]
}

export type SummaryFigures = Pick<Summary, 'results' | 'standings' | 'averaged' | 'podium' | 'awards'>

export function summaryFigures(
  { date, season, results }: Tonight,
  { rows, dates }: Standings,
  { players, adjustments }: Pick<Ledger, 'players' | 'adjustments'>,
): SummaryFigures {
  const moves = dates.at(-1) === date ? rows : rows.map((row) => ({ ...row, moved: null }))
  const here = new Set(results.flatMap(playersIn))
  const given = adjustments.filter((adjustment) => adjustment.date === date)
  const names = new Map(players.map(({ id, name }) => [id, name]))
  const nameOf = (id: string): string => names.get(id) ?? ''
  return {
    results: results.filter(countsIn(null)).map((result) => asShown(result, nameOf)),
    standings: moves
      .filter(({ playerId }, index) => index < LEADERS_SHOWN || here.has(playerId))
      .map(({ name, place, moved, played, points }) => ({ name, place, moved, played, points })),
    averaged: season?.scoring.averageEvenings ?? false,
    podium: podiumOf({ players, results, adjustments: given }, season),
    // Somebody who stayed at home can rise on another's penalty, but has earned no award.
    awards: awardsOf({
      players,
      results,
      moves: moves.filter(({ playerId }) => here.has(playerId)),
    }),
  }
}

export function ladderOf({ rows }: Standings): Ladder {
  return {
    playerIds: rows.map(({ playerId }) => playerId),
    places: rows.map(({ place }) => place),
    played: rows.map(({ played }) => played),
    points: rows.map(({ points }) => points),
  }
}
