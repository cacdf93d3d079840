import type { Day } from '@shared/base/calendar'
import type { Rewrite } from '@shared/base/free-text'
import { playersIn, type ResultVersion } from '@shared/league/ledger'
import type { Penalised } from '@shared/league/penalties'
import type { Infraction } from '@shared/protocol/rulings'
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

const IS_NEW = `result_id IS NULL AND NOT EXISTS (
  SELECT 1 FROM results WHERE id = @resultId AND kind != 'unranked')`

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

  setStands(id: string, stands: boolean): void {
    this.sql.run('UPDATE rulings SET stands = ? WHERE id = ?', Number(stands), id)
  }

  setWithdrew(id: string, withdrew: boolean): void {
    this.sql.run('UPDATE rulings SET withdrew = ? WHERE id = ?', Number(withdrew), id)
  }

  /** The round of the tournament that a result was played in. */
  heatOf(resultId: string): Pick<RuledGame, 'tournamentId' | 'round'> {
    const sql = `
      SELECT heats.tournament_id AS tournamentId,
             (heats.heat ->> 'bracket') || ' ' || (heats.heat ->> 'round') AS round
      FROM heat_results JOIN heats
        ON heats.tournament_id = heat_results.tournament_id AND heats.id = heat_results.heat
      WHERE result_id = ?`
    return this.sql.get(sql, resultId) ?? { tournamentId: null, round: null }
  }

  /**
   * Gives a result that is about to be written the rulings that await it, or whose own result is
   * void, and returns all that stand on it. So each bears on one result at a time.
   */
  claimFor(resultId: string, version: ResultVersion): Ruling[] {
    const players = JSON.stringify(playersIn(version))
    const theirs = 'player_id IN (SELECT value FROM json_each(@players))'
    if (version.kind === 'unranked' || this.read(theirs, { players }).length === 0) return []
    const game = { resultId, players, sittingId: version.sittingId, ...this.heatOf(resultId) }
    this.sql.run(
      `UPDATE rulings SET result_id = @resultId, sitting_id = @sittingId, round = @round
       WHERE ${theirs} AND ${HAS_NO_RESULT} AND (
         sitting_id = @sittingId OR (tournament_id = @tournamentId AND round = @round)
         OR (${IS_NEW} AND round IS NULL AND (tournament_id = @tournamentId OR ${GAVE_WAY})))`,
      game,
    )
    return this.read(`${theirs} AND result_id = @resultId AND stands`, game)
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
