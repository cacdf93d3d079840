import { refuse } from '@shared/base/refusal'
import type { ResultKind } from '@shared/engine/result'
import { at } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import { gameNamed } from '@shared/games/titles'
import { sideNames, type Scored, type ScoredSide } from '@shared/league/ledger'
import { PLAYER_DETAILS, RESULT_DETAILS, SIDE_DETAILS, type RowDetails } from '../../result-details'
import { firstRepeat, type PlayerRow } from './group-rows'
import { agreed, agreedOutcome, teamsOf } from './rank-play'

/** A player's row with all the columns that our own export has. */
export interface WrittenRow extends PlayerRow, RowDetails {
  kind: ResultKind | null
  /** As this row spells it. */
  game: string
}

/** A result whose rows give its kind is taken as it is written, and not ranked again. */
export function writtenResult(rows: readonly WrittenRow[]): Scored {
  const { kind, game } = at(rows, 0)
  if (kind === null || rows.some((row) => row.kind !== kind)) {
    refuse('kind', 'The rows of this match are not all of one kind.')
  }
  const repeated = firstRepeat(rows.filter(isPlayer))
  if (repeated)
    refuse('repeated-name', `${repeated.name} is in this match again on line ${repeated.line}.`)

  const isOneSide = kind === 'co-operative' && rows.every(({ team }) => team === '')
  const sides = teamsOf(isOneSide ? rows.map((row) => ({ ...row, team: '1' })) : rows).map(sideOf)
  const open = sides.find(({ place, outcome }) => place === null && outcome === null)
  if (open && kind !== 'unranked') {
    refuse('sheet', `Give a place or an outcome for ${listed(sideNames(open, String))}.`)
  }
  return { game: gameNamed(game), kind, ...RESULT_DETAILS.among(rows), sides }
}

/** A team with nobody in it has one row, with no name. */
function isPlayer({ name }: WrittenRow): boolean {
  return name !== ''
}

function sideOf(team: WrittenRow[]): ScoredSide {
  return {
    players: team
      .filter(isPlayer)
      .map((row) => ({ who: row.name, ...PLAYER_DETAILS.among([row]) })),
    score: agreed(team, 'score'),
    place: agreed(team, 'place'),
    outcome: agreedOutcome(team),
    ...SIDE_DETAILS.among(team),
  }
}
