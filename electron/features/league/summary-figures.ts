import type { Day } from '@shared/base/calendar'
import { awardsOf, type PlayedResult } from '@shared/league/awards'
import type { Ladder, Standings } from '@shared/league/figures'
import { playersIn, type LeagueResult, type Ledger } from '@shared/league/ledger'
import { podiumOf } from '@shared/league/podium'
import type { SeasonFields } from '@shared/league/season'
import type { Summary } from '@shared/protocol/summary'

/** Years of past players must not keep the room waiting. Tonight's are shown wherever they are. */
const LEADERS_SHOWN = 100

export interface Tonight {
  date: Day
  season: SeasonFields | null
  /** Newest first. */
  resultIds: string[]
  /** Those of dealt matches, with what the ledger does not have. */
  dealt: PlayedResult[]
}

export type SummaryFigures = Pick<Summary, 'standings' | 'averaged' | 'podium' | 'awards'>

export function summaryFigures(
  { date, season, resultIds, dealt }: Tonight,
  ledger: ReadonlyMap<string, LeagueResult>,
  { rows, dates }: Standings,
  { players, adjustments }: Pick<Ledger, 'players' | 'adjustments'>,
): SummaryFigures {
  const played = new Map(dealt.map((result) => [result.id, result]))
  const results = resultIds.flatMap((id): PlayedResult | [] => {
    const result = ledger.get(id)
    return played.get(id) ?? (result ? { ...result, feats: [] } : [])
  })
  const moves = dates.at(-1) === date ? rows : rows.map((row) => ({ ...row, moved: null }))
  const here = new Set(results.flatMap(playersIn))
  const given = adjustments.filter((adjustment) => adjustment.date === date)

  return {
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
