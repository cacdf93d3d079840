import { titleOf } from '@shared/games/titles'
import type { SittingView, VenueTable } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { isolated } from '@renderer/ui/wording'
import type { QueueAction, QueueItem } from '../item'

export type DealtTable = VenueTable & { sitting: SittingView }

export function dealtTables(): DealtTable[] {
  return useRoom().tables.tables.filter((table): table is DealtTable => !!table.sitting?.matchId)
}

export function goTo({ id, name }: VenueTable): QueueAction {
  return { label: `Go to ${isolated(name)}`, act: () => useNavigation().goToTable(id) }
}

export function free({ sitting }: DealtTable): QueueAction {
  return { label: 'Free the table', act: () => send('sitting.end', { sittingId: sitting.id }) }
}

/** A venue with one table never has to think of freeing it. */
export function finishedMatches(): QueueItem[] {
  if (useRoom().tables.tables.length === 1) return []
  return dealtTables()
    .filter(({ sitting }) => sitting.finished && !sitting.heat)
    .map((table) => ({
      id: `finished ${table.sitting.id}`,
      text: `${isolated(table.name)} has finished ${titleOf(table.sitting.game ?? '')}.`,
      detail: 'They can play again, or give up the table.',
      brief: `${isolated(table.name)} has finished`,
      action: goTo(table),
      others: [free(table)],
      needs: 'sitting.end',
      tableId: table.id,
    }))
}

/** The room's only match is one press away from every page, so it is not queued. */
export function unshownMatches(): QueueItem[] {
  if (useNavigation().onlyTable) return []
  const unshown = useRoom().scores.flatMap(({ tableId, shown }) => (shown ? [] : tableId))
  return dealtTables()
    .filter(({ id, sitting }) => unshown.includes(id) && !sitting.finished)
    .map((table) => ({
      id: `unshown ${table.sitting.id}`,
      text: `${isolated(table.name)} cannot see its game of ${titleOf(table.sitting.game ?? '')}.`,
      detail: 'Referee it here, or give it a screen or a tablet.',
      brief: `${isolated(table.name)} cannot see its game`,
      action: goTo(table),
      needs: 'table.look',
      tableId: table.id,
    }))
}
