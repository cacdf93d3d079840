import { gameKey } from '@shared/games/titles'
import { gistOf } from '@shared/league/gist'
import type { Scored } from '@shared/league/ledger'
import { scoreSheet, type Sheet } from '@shared/league/score-sheet'
import { asShown } from '@shared/league/shown-result'
import type { BoardResult } from '@shared/protocol/board'
import type { PhoneAccount } from '@shared/protocol/phone-night'
import type { WaitingSlip } from '@shared/protocol/slips'
import { saveIfPossible } from '../../../store/faults'
import type { StoredReport, StoredSlip } from '../../../store/slips'
import type { Store } from '../../../store/store'
import { named } from '../../result-records'
import type { Station } from './stations'

/** The reports that say the same thing. */
export interface Agreed extends PhoneAccount {
  reports: StoredReport[]
  gist: string
}

/** All that one table has reported about one game. */
export class Slip {
  private read?: StoredReport[]
  private agreed?: Agreed[]
  private outcome?: { result: BoardResult; gist: string } | null

  constructor(
    private readonly store: Store,
    readonly row: StoredSlip,
    readonly station: Station,
  ) {}

  get waiting(): boolean {
    return this.row.resultId === null && !this.row.rejected
  }

  get reports(): StoredReport[] {
    return (this.read ??= this.store.slips.reportsOn(this.row.id))
  }

  /** False once the table has been reseated, or two of its players have been merged. */
  get stands(): boolean {
    const holds = ({ whole, sheet }: StoredReport): boolean =>
      whole && this.station.holds(playersOn(sheet))
    return this.reports.length > 0 && this.reports.every(holds)
  }

  /** In the order in which they were first given. */
  get accounts(): Agreed[] {
    if (this.agreed) return this.agreed
    const byGist = new Map<string, Agreed>()
    for (const report of this.reports.filter(({ whole }) => whole)) {
      const { sheet, reporterId } = report
      const scored = scoreSheet(sheet)
      const gist = gistOf(scored)
      const first = { gist, decidedBy: sheet.decidedBy, result: this.shown(scored) }
      const account = byGist.get(gist) ?? { ...first, by: [], reports: [] }
      account.by.push(this.nameOf(reporterId))
      account.reports.push(report)
      byGist.set(gist, account)
    }
    return (this.agreed = [...byGist.values()])
  }

  /** The result that settled it, as that now stands. */
  get settlement(): { result: BoardResult; gist: string } | null {
    if (this.outcome !== undefined) return this.outcome
    const result = this.row.resultId === null ? null : this.store.results.current(this.row.resultId)
    return (this.outcome = result && { result: this.shown(result), gist: gistOf(result) })
  }

  get forReferee(): WaitingSlip {
    const { title, heat } = this.station
    const accounts = this.accounts.flatMap(({ by, result, reports: [first] }) =>
      first ? { by, result, reportId: first.id, sheet: this.sheetOf(first) } : [],
    )
    return { id: this.row.id, title, heat, accounts }
  }

  /** With its players' names as they are now. */
  sheetOf({ sheet }: StoredReport): Sheet {
    const lines = sheet.lines.map((line) => {
      return { ...line, players: line.players.map((id) => this.nameOf(id)) }
    })
    return { ...sheet, lines }
  }

  private shown(scored: Scored): BoardResult {
    const sideOf = (who: string): string | undefined =>
      this.station.sides.find(({ players }) => players.some(({ id }) => id === who))?.name
    return asShown(scored, (who) => sideOf(who) ?? this.nameOf(who))
  }

  private nameOf(playerId: string): string {
    return named(this.store, playerId).name
  }
}

/** Follows whatever has happened to the slips' tables, and gives the slips that are left. */
export function reviewSlips(store: Store, rows: StoredSlip[], stations: Station[]): Slip[] {
  const byKey = new Map(stations.map((station) => [station.key, station]))
  const slips = rows.flatMap((row) => {
    const station = byKey.get(row.tableKey)
    return station && !row.voided ? new Slip(store, row, station) : []
  })
  const settled = settle(slips)
  const left = slips.filter((slip) => slip.row.resultId !== null || slip.stands)
  const kept = new Set(left.map(({ row }) => row))
  const gone = rows.filter((row) => !kept.has(row))
  // If this is not saved, the next review comes to the same end.
  const save = (): void => {
    for (const [id, resultId] of settled) store.slips.settle(id, resultId)
    for (const { id } of gone) store.slips.delete(id)
  }
  if (settled.size + gone.length > 0) saveIfPossible(() => store.transaction(save))
  return left
}

/**
 * Gives each result that was entered at the laptop to one slip of its table: one that waits before
 * one that was rejected, and one for the same game before any other.
 */
function settle(slips: Slip[]): Map<string, string> {
  const taken = new Set(slips.map(({ row }) => row.resultId))
  const settled = new Map<string, string>()
  const inTurn = slips.toSorted((a, b) => Number(b.waiting) - Number(a.waiting))
  for (const anyGame of [false, true]) {
    for (const slip of inTurn) {
      const sheet = slip.row.resultId === null ? slip.reports[0]?.sheet : undefined
      if (!sheet) continue
      const result = slip.station
        .resultsSince(slip.row.since, playersOn(sheet))
        .find(
          ({ id, game }) => !taken.has(id) && (anyGame || gameKey(game) === gameKey(sheet.game)),
        )
      if (!result) continue
      taken.add(result.id)
      settled.set(slip.row.id, result.id)
      slip.row.resultId = result.id
    }
  }
  return settled
}

function playersOn({ lines }: Sheet): string[] {
  return lines.flatMap(({ players }) => players)
}
