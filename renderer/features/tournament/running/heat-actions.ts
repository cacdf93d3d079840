import type { HeatRef, HeatView } from '@shared/protocol/tournaments'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'

/** It may change places with a heat that has a screen, and then the host has to tell the players. */
export async function dealHeat(ref: HeatRef): Promise<void> {
  const room = useRoom()
  const heats = (): HeatView[] => room.tournaments[ref.tournamentId]?.heats ?? []
  const before = new Map(heats().map(({ id, table }) => [id, table]))
  if (!(await send('heat.deal', ref))) return
  const moves = heats()
    .filter(({ id, table }) => before.get(id) && before.get(id) !== table)
    .map(({ title, tableName }) =>
      tableName ? `${title} moves to ${isolated(tableName)}.` : `${title} goes back in the queue.`,
    )
  if (moves.length > 0) useNotices().show(moves.join(' '))
}

/** For heats that are held up. The host is asked before any game is interrupted. */
export function seatNow(
  tournamentId: string,
  heats: HeatView[],
): { label: string; act: () => unknown } {
  const areAbsent = heats.every(({ heldBy }) => heldBy.every(({ tableId }) => tableId === null))
  return {
    label: areAbsent ? 'They are here' : 'Seat them now',
    act: () => send('heat.seat', { tournamentId, heats: heats.map(({ id }) => id) }),
  }
}
