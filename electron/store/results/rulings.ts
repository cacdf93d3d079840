import type { Day } from '@shared/base/calendar'
import type { Rewrite } from '@shared/base/free-text'
import { playersIn, type ResultVersion, type StoredResult } from '@shared/league/ledger'
import {
  isLoss,
  withAwarded,
  withPenalties,
  type Penalised,
  type Penalty,
} from '@shared/league/penalties'
import type { Infraction } from '@shared/protocol/rulings'
import type { Heat } from '@shared/tournament/tournament'
import { Columns, flag, plain } from '../columns'
import type { Queries } from '../queries'

/** How a ruling finds its game. See the table's definition. */
export interface RuledGame {
  sittingId: string | null
  tournamentId: string | null
  round: string | null
  resultId: string | null
}

export interface Ruling extends Penalised, RuledGame {
  id: string
  date: Day
  infraction: Infraction
  note: string | null
  stands: boolean
  /** What takes its points off the league's standings. */
  adjustmentId: string | null
  /** Whether it took them out: a disqualification of the tournament, a match loss of its heat. */
  withdrew: boolean
}

const RULING = new Columns<Ruling>({
  id: plain('id'),
  date: plain('date'),
  playerId: plain('player_id'),
  infraction: plain('infraction'),
  penalty: plain('penalty'),
  points: plain('points'),
  note: plain('note'),
  stands: flag('stands'),
  sittingId: plain('sitting_id'),
  tournamentId: plain('tournament_id'),
  round: plain('round'),
  resultId: plain('result_id'),
  adjustmentId: plain('adjustment_id'),
  withdrew: flag('withdrew'),
})

const HAS_NO_RESULT = `NOT EXISTS (
  SELECT 1 FROM results WHERE id = rulings.result_id AND status = 'current' AND kind != 'unranked')`

/** A table that sat down, and then chose or changed its game, has a new sitting for it. */
const GAVE_WAY = `sitting_id IN (
  SELECT before.id FROM sittings AS now JOIN sittings AS before USING (session_id, first_id)
  WHERE now.id = @sittingId AND before.number < now.number AND NOT before.owes_result)`

/** Its player has been moved from its table, or that table's round was taken back or drawn again. */
const MOVED_ON = `tournament_id IS NULL AND EXISTS (
  SELECT 1 FROM sittings AS now JOIN sittings AS before USING (session_id)
  WHERE now.id = @sittingId AND before.id = rulings.sitting_id AND NOT EXISTS (
    SELECT 1 FROM sitting_players WHERE sitting_id = before.id AND player_id = rulings.player_id))`

const IS_NEW = `result_id IS NULL AND NOT EXISTS (
  SELECT 1 FROM results WHERE id = @resultId AND kind != 'unranked')`

const THEIRS = 'player_id IN (SELECT value FROM json_each(@players))'

const WAS_FORFEITED = `(penalty = 'match-loss' AND withdrew)`

/** Those that a result of this game is to get. */
const AWAITING = `${THEIRS} AND ${HAS_NO_RESULT} AND NOT ${WAS_FORFEITED} AND (
  sitting_id = @sittingId OR (tournament_id = @tournamentId AND round = @round)
  OR (${IS_NEW} AND round IS NULL
      AND (tournament_id = @tournamentId OR ${GAVE_WAY} OR (${MOVED_ON}))))`

export function roundOf({ bracket, round }: Heat): string {
  return `${bracket} ${round}`
}

export class RulingStore {
  constructor(private readonly sql: Queries) {}

  add(ruling: Ruling): void {
    const sql = `INSERT INTO rulings (${RULING.names}) VALUES (${RULING.placeholders})`
    this.sql.run(sql, ...RULING.write(ruling))
  }

  byId(id: string): Ruling | undefined {
    return this.read('id = ?', id)[0]
  }

  /** The undone too. */
  ofPlayer(playerId: string): Ruling[] {
    return this.read('player_id = ?', playerId)
  }

  standingIn(tournamentId: string): Ruling[] {
    return this.read('tournament_id = ? AND stands', tournamentId)
  }

  /** Those of any tournament that stand, and have had no result. */
  unplayed(...penalties: Penalty[]): Ruling[] {
    const which = `stands AND tournament_id NOT NULL AND result_id IS NULL
      AND penalty IN (SELECT value FROM json_each(?))`
    return this.read(which, JSON.stringify(penalties))
  }

  /** Those that take points off a score which this result does not have. */
  idleIn(result: StoredResult): Ruling[] {
    const unscored = result.sides.filter(({ score }) => score === null || result.form?.bestOf)
    if (unscored.length === 0) return []
    const players = JSON.stringify(playersIn({ ...result, sides: unscored }))
    const which = `${THEIRS} AND result_id = @id AND penalty = 'score' AND stands`
    return this.read(which, { players, id: result.id })
  }

  setRound(id: string, round: string | null): void {
    this.sql.run('UPDATE rulings SET round = ? WHERE id = ?', round, id)
  }

  setStands(id: string, stands: boolean): void {
    this.sql.run('UPDATE rulings SET stands = ? WHERE id = ?', Number(stands), id)
  }

  setWithdrew(id: string, withdrew: boolean): void {
    this.sql.run('UPDATE rulings SET withdrew = ? WHERE id = ?', Number(withdrew), id)
  }

  /** The round of the tournament that a result was played in. */
  heatOf(resultId: string): Pick<RuledGame, 'tournamentId' | 'round'> {
    const sql = `
      SELECT heats.tournament_id, heats.heat FROM heat_results JOIN heats
        ON heats.tournament_id = heat_results.tournament_id AND heats.id = heat_results.heat
      WHERE result_id = ?`
    const [[tournamentId = null, heat = null] = []] = this.sql.lists<string[]>(sql, resultId)
    return { tournamentId, round: heat && roundOf(JSON.parse(heat) as Heat) }
  }

  /** For a game that has no result yet. The undone too. */
  awaiting(game: RuledGame, playerIds: string[]): Ruling[] {
    return this.read(AWAITING, { ...game, players: JSON.stringify(playerIds) })
  }

  /**
   * A result that is about to be written, without its rulings and with them. It takes over those that
   * await it or whose own result is void, so that each bears on one result at a time.
   */
  applyTo(resultId: string, given: ResultVersion): Record<'typed' | 'ruled', ResultVersion> {
    const players = JSON.stringify(playersIn(given))
    if (given.kind === 'unranked' || this.read(THEIRS, { players }).length === 0) {
      return { typed: given, ruled: given }
    }
    const game = { resultId, players, sittingId: given.sittingId, ...this.heatOf(resultId) }
    const claim = 'result_id = @resultId, sitting_id = @sittingId, round = @round'
    this.sql.run(`UPDATE rulings SET ${claim} WHERE ${AWAITING}`, game)
    const rulings = this.read(`${THEIRS} AND result_id = @resultId`, game)
    // An open sheet shows the games that rulings award, which must not count again as typed.
    const typed = rulings.some(({ penalty }) => isLoss(penalty)) ? withAwarded(given, []) : given
    const standing = rulings.filter(({ stands }) => stands)
    return { typed, ruled: withPenalties(typed, standing) }
  }

  /** Of the player's own, only what other people's results and places rest on is kept. */
  erase(playerId: string, rewrite: Rewrite): void {
    const idle = `player_id = ? AND (penalty = 'warning' OR NOT stands)`
    this.sql.run(`DELETE FROM rulings WHERE ${idle}`, playerId)
    const blank = `UPDATE rulings SET infraction = 'other', note = NULL WHERE player_id = ?`
    this.sql.run(blank, playerId)
    for (const { id, note } of this.read('note NOT NULL')) {
      this.sql.run('UPDATE rulings SET note = ? WHERE id = ?', rewrite(note ?? ''), id)
    }
  }

  /** Oldest first. */
  private read(which: string, ...values: unknown[]): Ruling[] {
    const sql = `SELECT ${RULING.names} FROM rulings WHERE ${which} ORDER BY number`
    return this.sql.lists(sql, ...values).map((row) => RULING.read(row, 0))
  }
}
