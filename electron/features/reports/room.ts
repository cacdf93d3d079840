import { refuse } from '@shared/base/refusal'
import { titleOf } from '@shared/games/titles'
import type { Session } from '@shared/protocol/evening'
import type { Blank } from '@shared/protocol/phone-table'
import type { WaitingReport } from '@shared/protocol/reports'
import { heatName, type TournamentView } from '@shared/protocol/tournaments'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { hasCheckIn, sessionIfAny, type SessionState } from '../sessions'
import { sittingView } from '../sittings'
import { idsOnShow, tournamentView } from '../tournaments'
import type { Report } from './report'
import { reviewReports, type Review } from './review'
import {
  groupTables,
  heatTable,
  noTables,
  playerIdsAt,
  tableIdOf,
  type ReportingTable,
} from './tables'
import { ALONE, entriesAmong, tablePost, type Entry, type Post } from './whereabouts'

/** Beyond this, a table waits for the referee before it reports another game. */
export const MOST_WAITING = 3

/** Every table and report in the room at one moment, indexed so that one player's are found at once. */
export class Room {
  readonly heading: Session | undefined
  readonly session: SessionState | null
  readonly hasCheckIn: boolean

  /** Those on show. */
  readonly tournaments: TournamentView[]
  /** By player, in whichever of their tournaments needs them most. */
  readonly entries: Map<string, Entry>

  readonly tables: ReportingTable[]
  readonly review: Review
  private readonly tablesByPlayer = new Map<string, ReportingTable[]>()
  private readonly reportsByTable = new Map<ReportingTable, Report[]>()
  private readonly lastSittings = new Map<string, SeatedSitting>()
  private readonly tableIds = new Map<ReportingTable, string>()

  constructor(private readonly basics: Basics) {
    const { store } = basics
    const session = (this.session = sessionIfAny(basics))
    this.heading = session?.heading
    const ids = idsOnShow(basics)
    this.tournaments = ids.flatMap((id) => tournamentView(basics, 'screen', id) ?? [])
    this.hasCheckIn = hasCheckIn(basics)
    // Once the evening has ended, one that is unfinished calls nobody to a table.
    const calling = this.tournaments.filter(({ tonight, step }) => tonight || step !== 'playing')
    this.entries = entriesAmong(calling, store.tables.names())

    const rows = store.reports.of(session?.id ?? null, ids)
    this.tables = [
      ...(session ? [...groupTables(store, session), ...noTables(store, session, rows)] : []),
      ...this.tournaments.flatMap((view) =>
        view.heats.map((heat) => heatTable(view, heat, heatName(view, heat, this.tournaments))),
      ),
    ]
    for (const sitting of session?.sittings ?? []) {
      for (const { id } of playersAt(sitting)) this.lastSittings.set(id, sitting)
    }
    this.review = reviewReports(store, rows, this.tables)
    for (const report of this.reports) file(this.reportsByTable, report.table, report)
    for (const table of this.tables) {
      for (const id of playerIdsAt(table)) file(this.tablesByPlayer, id, table)
    }
  }

  /** Whether or not it is on show. Null once it has been deleted. */
  tournament(id: string): TournamentView | null {
    const onShow = this.tournaments.find((view) => view.id === id)
    return onShow ?? tournamentView(this.basics, 'screen', id)
  }

  /** Oldest first. */
  get reports(): Report[] {
    return this.review.left
  }

  get waiting(): WaitingReport[] {
    return this.reports.filter(({ waiting }) => waiting).map(({ forReferee }) => forReferee)
  }

  /** Where a player sits, unless that is for a heat, or for a match at the venue's only table with no check-in. */
  postOf(playerId: string): Post | null {
    const { store } = this.basics
    const sitting = store.sittings.ofPlayer(playerId)
    if (!sitting || sitting.heat) return null
    if (sitting.matchId && !this.hasCheckIn && store.tables.all().length === 1) return null
    return tablePost(sittingView(store, sitting), store.tables.nameOf(sitting.tableId), playerId)
  }

  /** Whether they are in a game that is no heat, which a tournament has to wait for. */
  isPlaying(playerId: string): boolean {
    const sitting = this.basics.store.sittings.ofPlayer(playerId)
    return sitting !== undefined && !sitting.heat && !sitting.finished
  }

  /** For somebody with no table, whose last game tonight is a match that waits to be resumed. */
  setAsidePostOf(playerId: string): Post | null {
    const last = this.lastSittings.get(playerId)
    if (!last?.matchId || last.finished || this.basics.store.sittings.ofPlayer(playerId))
      return null
    return { ...ALONE, whereabouts: { kind: 'set-aside' }, game: last.game && titleOf(last.game) }
  }

  /** In order of play. */
  tablesOf(playerId: string): ReportingTable[] {
    return this.tablesByPlayer.get(playerId) ?? []
  }

  reportsAt(table: ReportingTable): Report[] {
    return this.reportsByTable.get(table) ?? []
  }

  waitingReport(id: string): Report {
    return (
      this.reports.find((report) => report.row.id === id && report.waiting) ??
      refuse('stale', 'That report is no longer waiting.')
    )
  }

  /** The waiting or rejected report of one of a table's games. With none, that has to be its next game. */
  reportFor(table: ReportingTable, turn: number): Report | undefined {
    const report = this.reportsAt(table).find(({ row }) => row.turn === turn && !row.resultId)
    if (report || turn === this.nextTurn(table)) return report
    refuse('settled', 'The host has dealt with that game already. Tell them if it is wrong.')
  }

  /** The game that a table would report next, if it can report one. A heat has only one. */
  nextTurn(table: ReportingTable): number | null {
    const reports = this.reportsAt(table).filter(({ row }) => !row.rejected || row.resultId)
    const waiting = reports.filter((report) => report.waiting).length
    if (!table.open || waiting >= (table.heat ? 1 : MOST_WAITING)) return null
    return 1 + Math.max(table.results + waiting, ...reports.map(({ row }) => row.turn))
  }

  tableId(table: ReportingTable): string {
    const id = this.tableIds.get(table) ?? tableIdOf(table)
    this.tableIds.set(table, id)
    return id
  }

  blank(table: ReportingTable, turn: number, playerId: string): Blank {
    const { title, game } = table
    const { sittings, scoreSheets } = this.basics.store
    const isReported = this.reportsAt(table).some(({ row }) => row.turn === turn)
    return {
      tableId: this.tableId(table),
      turn,
      title,
      here: sittings.ofPlayer(playerId)?.firstId === table.key,
      game: game && titleOf(game),
      sheetId: isReported ? null : (scoreSheets.ofTable(table)?.id ?? null),
    }
  }
}

function file<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}
