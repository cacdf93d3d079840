import type { ResultVersion, ScoredSide, SidePlayer } from '@shared/league/ledger'
import { Columns, flag, optional, optionalJson, plain } from '../columns'

/** In `results`. `playedAs` is worked out from the match's options. */
export const RESULT = new Columns<Omit<ResultVersion, 'sides' | 'playedAs'>>({
  sessionId: plain('session_id'),
  matchId: plain('match_id'),
  sittingId: plain('sitting_id'),
  playedAt: plain('played_at'),
  timed: flag('timed'),
  game: plain('game'),
  kind: plain('kind'),
  lowestWins: flag('lowest_wins'),
  form: optionalJson('form'),
})

/** In `result_sides`. */
export const SIDE = new Columns<Omit<ScoredSide, 'players'>>({
  score: plain('score'),
  place: plain('place'),
  outcome: plain('outcome'),
  teamName: optional('team_name'),
  rounds: optionalJson('rounds'),
  cells: optionalJson('cells'),
  tieBreaks: optionalJson('tie_breaks'),
  games: optionalJson('games'),
  awarded: optional('awarded'),
})

type Figures = Omit<ScoredSide, 'players'>
type Finish = Pick<Figures, 'score' | 'place' | 'outcome' | 'awarded'>

/** For `result_sides.typed`: all that a ruling can change, or null if it has not. */
export function typedColumn(typed: ScoredSide, ruled: ScoredSide): string | null {
  const finishOf = ({ score, place, outcome, awarded }: Finish): string =>
    JSON.stringify({ score, place, outcome, awarded })
  return typed === ruled || finishOf(typed) === finishOf(ruled) ? null : finishOf(typed)
}

export function typedSide(ruled: Figures, column: unknown): Figures {
  if (typeof column !== 'string') return ruled
  const { awarded, ...played } = ruled
  return { ...played, ...(JSON.parse(column) as Finish) }
}

/** In `result_players`. */
export const PLAYER = new Columns<SidePlayer>({
  who: plain('player_id'),
  rated: flag('rated'),
})
