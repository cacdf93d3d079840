import type { Rewrite } from '@shared/base/free-text'
import { refuse } from '@shared/base/refusal'
import type { ResultVersion } from '@shared/league/ledger'
import { isEmptySeries } from '@shared/league/penalties'
import type { Queries } from '../queries'
import type { SeasonStore } from '../seasons'
import type { Draws } from '../tournaments/draws'
import { PLAYER, RESULT, SIDE, typedColumn } from './result-columns'
import { ResultReader } from './results'
import type { RulingStore } from './rulings'

/** The pending import that a result comes in with, and what that knows it by. */
export interface Imported {
  importId: string
  importKey: string
}

const ADD_RESULT = `
  INSERT INTO results (id, status, import_id, import_key, ${RESULT.names})
  VALUES (?, 'current', ?, ?, ${RESULT.placeholders})`
const ADD_SIDE = `
  INSERT INTO result_sides (version_id, side, typed, ${SIDE.names})
  VALUES (?, ?, ?, ${SIDE.placeholders})`
const ADD_PLAYER = `
  INSERT INTO result_players (version_id, side, position, ${PLAYER.names})
  VALUES (?, ?, ?, ${PLAYER.placeholders})`

export class ResultStore extends ResultReader {
  private written = new Set<string>()

  constructor(
    sql: Queries,
    private readonly draws: Draws,
    private readonly seasons: SeasonStore,
    private readonly rulings: RulingStore,
  ) {
    super(sql)
  }

  /**
   * The one writer of results: a new version supersedes the last, and null voids it.
   * It is given as it was typed or played, and its rulings are applied here.
   * Any heat that it is for follows, as do the seasons' weights. A live match's result has the match's id.
   * Gives the new version's number.
   */
  write(id: string, given: ResultVersion | null, imported?: Imported): number | null {
    if (imported) return this.supersede(id, given, given, imported)
    const played = given && this.draws.withoutExcused(id, given)
    const { typed = null, ruled: version = null } = played ? this.rulings.applyTo(id, played) : {}
    if (version && version !== played && isEmptySeries(version)) {
      refuse('sheet', 'Say how the first game went.')
    }
    this.written.add(id)
    this.draws.follow(id, version)
    const number = this.bySession.following(id, () => this.supersede(id, version, typed))
    if (version) this.seasons.copyLengthOf(version)
    return number
  }

  /** For when its rulings have changed. A void result gets them when it comes back. */
  ruleAgain(id: string): void {
    const current = this.current(id)
    if (!current) return
    const typed = this.asTyped(current)
    // A series that a ruling alone decided is to be played after all.
    const isUnplayed = isEmptySeries(this.rulings.applyTo(id, typed).ruled)
    const version = this.write(id, isUnplayed ? null : typed)
    this.sql.run('UPDATE results SET by_ruling = 1 WHERE version_id = ?', version)
  }

  private supersede(
    id: string,
    version: ResultVersion | null,
    typed: ResultVersion | null,
    imported?: Imported,
  ): number | null {
    const status = version ? 'superseded' : 'void'
    this.sql.run(`UPDATE results SET status = ? WHERE id = ? AND status = 'current'`, status, id)
    if (!version) return null

    const values = [id, imported?.importId, imported?.importKey, ...RESULT.write(version)]
    const { lastInsertRowid: versionId } = this.sql.run(ADD_RESULT, ...values)
    for (const [number, side] of version.sides.entries()) {
      const before = typedColumn(typed?.sides[number] ?? side, side)
      this.sql.run(ADD_SIDE, versionId, number, before, ...SIDE.write(side))
      for (const [position, player] of side.players.entries()) {
        this.sql.run(ADD_PLAYER, versionId, number, position, ...PLAYER.write(player))
      }
    }
    return Number(versionId)
  }

  /** In every version. It is for an erasure, which is no change that could be reversed. */
  rewriteTeamNames(rewrite: Rewrite): void {
    const teams = this.sql.lists<[id: string, version: number, side: number, name: string]>(
      `SELECT id, version_id, side, team_name FROM result_sides JOIN results USING (version_id)
       WHERE team_name NOT NULL`,
    )
    for (const [id, version, side, name] of teams.filter((team) => rewrite(team[3]) !== team[3])) {
      const sql = 'UPDATE result_sides SET team_name = ? WHERE version_id = ? AND side = ?'
      this.sql.run(sql, rewrite(name), version, side)
      this.written.add(id)
    }
  }

  /** The ids written since this was last asked, imports apart. Some may have been rolled back. */
  takeWritten(): string[] {
    const ids = [...this.written]
    this.written = new Set()
    return ids
  }
}
