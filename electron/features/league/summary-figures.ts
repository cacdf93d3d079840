import type { Day } from '@shared/base/calendar'
import { awardsOf, type PlayedResult } from '@shared/league/awards'
import type { Ladder, Standings } from '@shared/league/figures'
import { playersIn, type LeagueResult, type Ledger } from '@shared/league/ledger'
import { forThePodium, podiumOf } from '@shared/league/podium'
import type { GameLength, SeasonFields } from '@shared/league/season'
import type { Summary } from '@shared/protocol/summary'

/** Years of past players must not keep the room waiting. Tonight's are shown wherever they are. */
const LEADERS_SHOWN = 100

export interface Tonight {
  date: Day
  season: SeasonFields | null
  /** Those of tonight's games, where the season averages. */
  lengths: GameLength[]
  /** Newest first. */
  resultIds: string[]
  /** Those of dealt matches, with what the ledger does not have. */
  dealt: PlayedResult[]
}

export type SummaryFigures = Pick<Summary, 'standings' | 'weighed' | 'podium' | 'awards'>

export function summaryFigures(
  { date, season, lengths, resultIds, dealt }: Tonight,
  ledger: ReadonlyMap<string, LeagueResult>,
  { rows, dates }: Standings,
  { players, adjustments, tournaments }: Omit<Ledger, 'results' | 'visits'>,
): SummaryFigures {
  const played = new Map(dealt.map((result) => [result.id, result]))
  const results = resultIds.flatMap((id): PlayedResult | [] => {
    const result = ledger.get(id)
    return played.get(id) ?? (result ? { ...result, feats: [] } : [])
  })
  const moves = dates.at(-1) === date ? rows : rows.map((row) => ({ ...row, moved: null }))
  const here = new Set(results.flatMap(playersIn))
  const given = adjustments.filter((adjustment) => adjustment.date === date)
  const finished = tournaments?.filter((tournament) => tournament.date === date)
  const counting = season && forThePodium(season, lengths)

  return {
    standings: moves
      .filter(({ playerId }, index) => index < LEADERS_SHOWN || here.has(playerId))
      .map(({ name, place, moved, played, points }) => ({ name, place, moved, played, points })),
    weighed: counting?.scoring.weights !== undefined,
    podium: podiumOf({ players, results, adjustments: given, tournaments: finished }, counting),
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
