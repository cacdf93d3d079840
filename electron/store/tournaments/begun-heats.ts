import type { HeatRef } from '@shared/protocol/tournaments'
import type { ReportStore } from '../reports'
import type { ScoreSheetStore } from '../score-sheets'

/** A heat whose table has something to show for its game, which the draw does not hold yet. */
export interface Begun {
  heat: number
  /** The players in its waiting report. Null if it has only scores typed. */
  reported: string[] | null
}

/** What a heat's reports are filed under. */
export function tableKeyOf({ tournamentId, heat }: HeatRef): string {
  return [tournamentId, heat].join()
}

export class BegunHeats {
  constructor(
    private readonly reports: ReportStore,
    private readonly sheets: ScoreSheetStore,
  ) {}

  /** Each heat once. Some may have been given a result since. */
  of(tournamentId: string): Begun[] {
    const begun = new Map<number, Begun>()
    for (const { heat, begun: isTyped, reportId } of this.sheets.open()) {
      if (heat?.tournamentId !== tournamentId || !isTyped || reportId) continue
      begun.set(heat.heat, { heat: heat.heat, reported: null })
    }
    for (const report of this.reports.of(null, [tournamentId])) {
      if (report.resultId !== null || report.rejected || report.voided) continue
      const heat = Number(report.tableKey.split(',').at(-1))
      const lines = this.reports.submissionsOn(report.id).flatMap(({ sheet }) => sheet.lines)
      begun.set(heat, { heat, reported: lines.flatMap(({ players }) => players) })
    }
    return [...begun.values()].sort((a, b) => a.heat - b.heat)
  }
}
