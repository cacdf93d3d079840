import { onScopeDispose, ref, watch, type Ref } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { ResultRecord } from '@shared/protocol/results'
import type { OpenSheet, SheetSubject } from '@shared/protocol/score-sheets'
import { useRoom } from '@renderer/link/room'

/** What the staff have asked for a score sheet of. */
export type Opening =
  | Exclude<SheetSubject, { kind: 'result' }>
  | { kind: 'result'; result: ResultRecord }
  | { kind: 'open'; sheetId: string }

interface Opened {
  /** Null until the host has answered. */
  sheetId: Ref<string | null>
  /** Whether the sheet was there already. */
  carriedOn: Ref<boolean>
  problem: Ref<string>
}

/** Finds the sheet at once if it is open. Otherwise it asks the host, as soon as that can be reached. */
export function useOpening(opening: Opening): Opened {
  const room = useRoom()
  const found = room.scoreSheets.findLast((view) => isFor(opening, view))
  const sheetId = ref(opening.kind === 'open' ? opening.sheetId : (found?.id ?? null))
  const problem = ref('')
  let [isAsked, isWanted] = [sheetId.value !== null, true]

  async function ask(): Promise<void> {
    if (isAsked || opening.kind === 'open' || room.status !== 'online') return
    isAsked = true
    try {
      // Not as a press, whose guard would drop a first figure that is the same as the table's key.
      const reply = await room.request('sheet.open', { subject: subjectOf(opening) })
      sheetId.value = reply.sheetId
      if (!isWanted && opening.kind !== 'sitting' && opening.kind !== 'heat') {
        await room.request('sheet.discard', reply)
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem.value = error.message
    }
  }

  watch(() => room.status, ask, { immediate: true })
  onScopeDispose(() => (isWanted = false))
  return { sheetId, carriedOn: ref(sheetId.value !== null), problem }
}

function subjectOf(opening: Exclude<Opening, { kind: 'open' }>): SheetSubject {
  if (opening.kind !== 'result') return opening
  return { kind: 'result', resultId: opening.result.id, version: opening.result.version }
}

function isFor(opening: Opening, { sittingId, heat, corrects, reportId }: OpenSheet): boolean {
  switch (opening.kind) {
    case 'sitting':
      return !reportId && sittingId === opening.sittingId
    case 'heat':
      return !reportId && heat?.tournamentId === opening.tournamentId && heat.heat === opening.heat
    case 'result':
      return corrects?.version === opening.result.version
    case 'report': {
      // With several accounts, there is no telling which of them was copied.
      const report = useRoom().reports.find(({ id }) => id === opening.reportId)
      return reportId === opening.reportId && report?.accounts.length === 1
    }
    default:
      return false
  }
}
