import type { Day } from '@shared/base/calendar'
import type { Rewrite } from '@shared/base/free-text'
import type { HeatRef } from '@shared/protocol/tournaments'
import { hasFigures, type LiveSheet, type SheetPlayer } from '@shared/score-sheets/live-sheet'
import { derived } from '../platform/changes'
import type { Queries } from './queries'
import { IS_VOIDED } from './results/changes'
import type { SittingStore } from './tables/sittings'

/** What a sheet is for. With none of these it is the host's, for a game at no table. */
export interface Purpose {
  sittingId: string | null
  /** `entrants` says who was drawn into it, so that the sheet does not pass to others. */
  heat: (HeatRef & { entrants: string }) | null
  /** A version of a result. */
  corrects: number | null
  /** The report that it puts right. */
  reportId: string | null
  /** The guest whose own it is. Nobody else sees it. */
  guestId: string | null
}

export interface StoredPlayer extends SheetPlayer {
  /** Null for a name that is nobody's yet. */
  playerId: string | null
  /** Who the table had in this place, if it came from the table. */
  sitterId: string | null
}

/** All but its cells, so that what is made from it is left alone as people type. */
export interface SheetHeading extends Purpose {
  id: string
  evening: Day
  begun: boolean
  setup: Omit<LiveSheet, 'players' | 'cells'>
  players: StoredPlayer[]
}

interface Row extends Omit<SheetHeading, 'heat' | 'begun' | 'setup' | 'players'> {
  tournamentId: string | null
  heat: number
  entrants: string
  begun: number
  setup: string
}

/** Undoing its result opens a sheet again. Making that void does not. */
const IS_OPEN = `
  (result_id IS NULL OR NOT EXISTS (SELECT 1 FROM results WHERE id = result_id AND status = 'current')
                        AND NOT ${IS_VOIDED})`

const NO_PURPOSE: Purpose = {
  sittingId: null,
  heat: null,
  corrects: null,
  reportId: null,
  guestId: null,
}

/** The score sheets that are being typed. Write within a transaction. */
export class ScoreSheetStore {
  /** Oldest first. */
  readonly open = derived((): SheetHeading[] => {
    // With none, nothing else is read, and so no result or player can make this out of date.
    if (!this.sql.get('SELECT 1 FROM score_sheets')) return []
    const rows = this.sql.all<Row>(
      `SELECT id, evening, setup, begun, sitting_id AS sittingId, tournament_id AS tournamentId, heat,
              entrants, corrects, report_id AS reportId, guest_id AS guestId
       FROM score_sheets WHERE ${IS_OPEN} ORDER BY rowid`,
    )
    return rows.map(({ tournamentId, heat, entrants, begun, setup, ...row }) => ({
      ...row,
      heat: tournamentId === null ? null : { tournamentId, heat, entrants },
      begun: begun === 1,
      setup: JSON.parse(setup) as SheetHeading['setup'],
      players: this.playersOn(row.id),
    }))
  })

  constructor(
    private readonly sql: Queries,
    private readonly sittings: SittingStore,
  ) {}

  byId(id: string): SheetHeading | undefined {
    return this.open().find((sheet) => sheet.id === id)
  }

  /** A table's own sheet, which its tablet, its players and the panel share. */
  ofSitting(sittingId: string): SheetHeading | undefined {
    return this.open().findLast((sheet) => sheet.sittingId === sittingId && !sheet.reportId)
  }

  isBegunAt(sittingId: string): boolean {
    return this.ofSitting(sittingId)?.begun ?? false
  }

  ofHeat({ tournamentId, heat }: HeatRef): SheetHeading | undefined {
    return this.open().findLast(
      (sheet) =>
        sheet.heat?.tournamentId === tournamentId && sheet.heat.heat === heat && !sheet.reportId,
    )
  }

  ofTable({
    sittingId,
    heat,
  }: {
    sittingId: string | null
    heat: HeatRef | null
  }): SheetHeading | undefined {
    return heat ? this.ofHeat(heat) : this.ofSitting(sittingId ?? '')
  }

  /** That of whoever sits at a table now. */
  at(tableId: number): SheetHeading | undefined {
    const sitting = this.open().length > 0 ? this.sittings.at(tableId) : undefined
    return sitting && this.ofTable({ sittingId: sitting.id, heat: sitting.heat })
  }

  /** The ids of an evening's sheets that have been saved, by the ids of their results. */
  savedOn(evening: Day): Map<string, string> {
    const sql = 'SELECT result_id, id FROM score_sheets WHERE evening = ? AND result_id NOT NULL'
    return new Map(this.sql.lists<[string, string]>(sql, evening))
  }

  read({ id, setup, players }: SheetHeading): LiveSheet {
    const sql = 'SELECT cell, text FROM sheet_cells WHERE sheet_id = ?'
    return {
      ...setup,
      players: players.map(({ key, name, team, off }) => ({ key, name, team, off })),
      cells: Object.fromEntries(this.sql.lists<[string, string]>(sql, id)),
    }
  }

  /** It is empty until `change` fills it. */
  add(id: string, evening: Day, purpose: Partial<Purpose>): void {
    this.sql.run(`INSERT INTO score_sheets (id, evening, setup) VALUES (?, ?, '{}')`, id, evening)
    this.setPurpose(id, purpose)
  }

  setPurpose(id: string, purpose: Partial<Purpose>): void {
    const { sittingId, heat, corrects, reportId, guestId } = { ...NO_PURPOSE, ...purpose }
    this.sql.run(
      `UPDATE score_sheets SET sitting_id = ?, tournament_id = ?, heat = ?, entrants = ?,
                               corrects = ?, report_id = ?, guest_id = ? WHERE id = ?`,
      ...[sittingId, heat?.tournamentId, heat?.heat, heat?.entrants],
      ...[corrects, reportId, guestId, id],
    )
  }

  /** Writes only what differs. `idOf` gives the player that a name means, if any. */
  change(
    id: string,
    before: LiveSheet | null,
    after: LiveSheet,
    idOf: (name: string) => string | null,
  ): void {
    const { players, cells, ...setup } = after
    this.sql.run(
      `UPDATE score_sheets SET setup = @setup, begun = @begun
       WHERE id = @id AND (setup, begun) != (@setup, @begun)`,
      { id, setup: JSON.stringify(setup), begun: Number(hasFigures(after)) },
    )
    for (const player of players) {
      const old = before?.players.find(({ key }) => key === player.key)
      if (old !== player) this.putPlayer(id, player)
      if (old?.name !== player.name) this.name(id, player, idOf(player.name))
    }
    for (const cell of new Set([...Object.keys(before?.cells ?? {}), ...Object.keys(cells)])) {
      if (before?.cells[cell] !== cells[cell]) this.putCell(id, cell, cells[cell])
    }
  }

  /** Notes who the table had in a place on its sheet. */
  setSitter(id: string, key: string, playerId: string): void {
    const sql = 'UPDATE sheet_players SET sitter_id = ? WHERE sheet_id = ? AND key = ?'
    this.sql.run(sql, playerId, id, key)
  }

  removePlayer(id: string, key: string): void {
    this.sql.run('DELETE FROM sheet_players WHERE sheet_id = ? AND key = ?', id, key)
  }

  close(id: string, resultId: string): void {
    this.sql.run('UPDATE score_sheets SET result_id = ? WHERE id = ?', resultId, id)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM score_sheets WHERE id = ?', id)
  }

  /** Those that were saved on other evenings, and those that nobody but a guest or nobody at all typed on. */
  deleteLeftOvers(tonight: Day): void {
    this.sql.run(
      `DELETE FROM score_sheets WHERE evening != ?
       AND (NOT begun OR guest_id NOT NULL OR corrects NOT NULL OR NOT ${IS_OPEN})`,
      tonight,
    )
  }

  /** Their place stays, as a blank to fill in. A result that is being corrected keeps its stand-in. */
  erase(playerId: string, blankNames: Rewrite): void {
    this.sql.run('DELETE FROM score_sheets WHERE guest_id = ?', playerId)
    this.sql.run(
      `UPDATE sheet_players SET player_id = NULL WHERE player_id = ?
       AND sheet_id IN (SELECT id FROM score_sheets WHERE corrects IS NULL)`,
      playerId,
    )
    const typed = 'SELECT DISTINCT name FROM sheet_players WHERE name NOT NULL'
    for (const { name } of this.sql.all<{ name: string }>(typed)) {
      if (blankNames(name) === name) continue
      this.sql.run('UPDATE sheet_players SET name = NULL WHERE name = ?', name)
    }
  }

  private playersOn(id: string): StoredPlayer[] {
    const rows = this.sql.all<Omit<StoredPlayer, 'off'> & { off: number }>(
      `SELECT key, coalesce(players.name, sheet_players.name, '') AS name, team, off,
              player_id AS playerId, sitter_id AS sitterId
       FROM sheet_players LEFT JOIN players ON players.id = player_id
       WHERE sheet_id = ? ORDER BY sheet_players.rowid`,
      id,
    )
    return rows.map((row) => ({ ...row, off: row.off === 1 }))
  }

  private putPlayer(id: string, { key, team, off }: SheetPlayer): void {
    this.sql.run(
      `INSERT INTO sheet_players (sheet_id, key, team, off) VALUES (@id, @key, @team, @off)
       ON CONFLICT DO UPDATE SET team = @team, off = @off`,
      { id, key, team, off: Number(off) },
    )
  }

  private name(id: string, { key, name }: SheetPlayer, playerId: string | null): void {
    const sql = 'UPDATE sheet_players SET player_id = ?, name = ? WHERE sheet_id = ? AND key = ?'
    this.sql.run(sql, playerId, playerId ? null : name, id, key)
  }

  private putCell(id: string, cell: string, text?: string): void {
    if (text) this.sql.run('INSERT OR REPLACE INTO sheet_cells VALUES (?, ?, ?)', id, cell, text)
    else this.sql.run('DELETE FROM sheet_cells WHERE sheet_id = ? AND cell = ?', id, cell)
  }
}
