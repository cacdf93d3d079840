import { playersOf, sittingTitle } from '@renderer/features/tonight/tables/wording'
import { useTonight } from '@renderer/features/tonight/tonight'
import { useRoom } from '@renderer/link/room'
import type { QueueItem } from '../item'

/** Of those who have left their table. Once their phones report it, the report stands for it. */
export function awaitedResults(): QueueItem[] {
  const { tables, tableNames, reports } = useRoom()
  return tables.awaited
    .filter(({ id }) => !reports.some(({ sittingId }) => sittingId === id))
    .map((sitting) => ({
      id: `awaited ${sitting.id}`,
      text: `${sittingTitle(sitting, tableNames)} has no result yet.`,
      detail: `Ask ${playersOf(sitting)}.`,
      brief: `a result to enter for ${sittingTitle(sitting, tableNames)}`,
      action: { label: 'Enter the result', act: () => useTonight().enterResult(sitting) },
      needs: 'result.enter',
    }))
}
