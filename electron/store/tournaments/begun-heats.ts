import type { HeatRef } from '@shared/protocol/tournaments'
import type { ReportStore } from '../reports'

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
  /** By panel. Each keeps its own pads, and tells of them again whenever it connects. */
  private readonly typed = new Map<string, HeatRef[]>()

  constructor(private readonly reports: ReportStore) {}

  noteTyped(panelId: string, heats: HeatRef[]): void {
    if (heats.length > 0) this.typed.set(panelId, heats)
    else this.typed.delete(panelId)
  }

  /** Each heat once. Some may have been given a result since. */
  of(tournamentId: string): Begun[] {
    const begun = new Map<number, Begun>()
    for (const { tournamentId: id, heat } of [...this.typed.values()].flat()) {
      if (id === tournamentId) begun.set(heat, { heat, reported: null })
    }
    for (const { id, tableKey, resultId, rejected, voided } of this.reports.of(
      null,
      tournamentId,
    )) {
      if (resultId !== null || rejected || voided) continue
      const heat = Number(tableKey.split(',').at(-1))
      const lines = this.reports.submissionsOn(id).flatMap(({ sheet }) => sheet.lines)
      begun.set(heat, { heat, reported: lines.flatMap(({ players }) => players) })
    }
    return [...begun.values()].sort((a, b) => a.heat - b.heat)
  }
}
