import { refuse } from '@shared/base/refusal'
import { gistOf } from '@shared/league/gist'
import type { Scored } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { Sheet } from '@shared/score-sheets/figures'
import { asShown, type ShownResult } from '@shared/league/shown-result'
import type { Account, WaitingReport } from '@shared/protocol/reports'
import type { Submission, StoredReport } from '../../store/reports'
import type { Store } from '../../store/store'
import { named } from '../players'
import type { ReportingTable } from './tables'

/** The submissions that say the same thing. */
export interface Agreed extends Account {
  submissions: Submission[]
  gist: string
}

/** All that one table has reported about one game. */
export class Report {
  private read?: Submission[]
  private agreed?: Agreed[]
  private outcome?: { result: ShownResult; gist: string } | null

  constructor(
    private readonly store: Store,
    readonly row: StoredReport,
    readonly table: ReportingTable,
  ) {}

  get waiting(): boolean {
    return this.row.resultId === null && !this.row.rejected
  }

  /** The one that its result is for. The release's reports did not say. */
  get sittingId(): string | null {
    return this.row.sittingId ?? this.table.sittingId
  }

  get submissions(): Submission[] {
    return (this.read ??= this.store.reports.submissionsOn(this.row.id))
  }

  /** False once the table has been reseated, or two of its players have been merged. */
  get stands(): boolean {
    const holds = ({ whole, sheet }: Submission): boolean =>
      whole && this.table.holds(playersOn(sheet))
    return this.submissions.length > 0 && this.submissions.every(holds)
  }

  /** In the order in which they were first given. */
  get accounts(): Agreed[] {
    if (this.agreed) return this.agreed
    const byGist = new Map<string, Agreed>()
    for (const submission of this.submissions.filter(({ whole }) => whole)) {
      const { sheet, reporterId } = submission
      const scored = scoreSheet(sheet)
      const gist = gistOf(scored)
      const first = { gist, result: this.shown(scored) }
      const account = byGist.get(gist) ?? { ...first, by: [], submissions: [] }
      account.by.push(reporterId === null ? 'the tablet' : this.nameOf(reporterId))
      account.submissions.push(submission)
      byGist.set(gist, account)
    }
    return (this.agreed = [...byGist.values()])
  }

  /** The result that settled it, as that now stands. */
  get settlement(): { result: ShownResult; gist: string } | null {
    if (this.outcome !== undefined) return this.outcome
    const result = this.row.resultId === null ? null : this.store.results.current(this.row.resultId)
    return (this.outcome = result && { result: this.shown(result), gist: gistOf(result) })
  }

  get forReferee(): WaitingReport {
    const { title, heat } = this.table
    const accounts = this.accounts.flatMap(({ by, result, submissions: [first] }) =>
      first ? { by, result, submissionId: first.id } : [],
    )
    return { id: this.row.id, title, heat, sittingId: this.sittingId, accounts }
  }

  /** Without an id, the first. */
  submission(id?: string): Submission {
    return (
      this.submissions.find((each) => id === undefined || each.id === id) ??
      refuse('stale', `${this.table.title} has changed its report. Look at it again.`)
    )
  }

  /** With its players' names as they are now. */
  sheetOf({ sheet }: Submission): Sheet {
    const lines = sheet.lines.map((line) => {
      return { ...line, players: line.players.map((id) => this.nameOf(id)) }
    })
    return { ...sheet, lines }
  }

  private shown(scored: Scored): ShownResult {
    const sideOf = (who: string): string | undefined =>
      this.table.sides.find(({ players }) => players.some(({ id }) => id === who))?.name
    return asShown(scored, (who) => sideOf(who) ?? this.nameOf(who))
  }

  private nameOf(playerId: string): string {
    return named(this.store, playerId).name
  }
}

export function playersOn({ lines }: Sheet): string[] {
  return lines.flatMap(({ players }) => players)
}
