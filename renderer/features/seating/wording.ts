import { listed } from '@shared/base/text'
import type { UnmetWish, VenueTable } from '@shared/protocol/tables'
import { isolated } from '@renderer/ui/wording'

export function unmetText(wish: UnmetWish, tables: VenueTable[]): string {
  const tableOf = (id: number): VenueTable | undefined => tables.find((table) => table.id === id)
  const nameOf = (id: number): string => isolated(tableOf(id)?.name ?? '')
  const here = nameOf(wish.tableId)
  if (wish.kind === 'pin') {
    const wanted = nameOf(wish.pinnedTo) + (tableOf(wish.pinnedTo)?.closed ? ' (closed)' : '')
    return `${isolated(wish.player.name)} is pinned to ${wanted}, but is at ${here}.`
  }
  const pair = listed(wish.players.map(({ name }) => isolated(name)))
  const where = wish.kind === 'same-team' ? 'are in one team' : 'are both'
  return `${pair} should be kept apart, but ${where} at ${here}.`
}
