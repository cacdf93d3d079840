import { computed, type ComputedRef } from 'vue'
import { nameKey } from '@shared/base/text'
import type { Fields } from '@shared/protocol/commands'
import type { EntrantView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'

export type Entry = Fields<'entrant.add'>['entrants'][number]

interface Entering {
  /** The name keys of every player who has entered, alone or in a team. */
  entered: ComputedRef<Set<string>>
  /** Whether the host took them. If not, it took none and the panel says why. */
  enter: (entrants: Entry[], now?: boolean) => Promise<boolean>
  /** All at once, or not at all. */
  regroup: (old: EntrantView[], entrants: Entry[]) => Promise<boolean>
  remove: (entrantId: string) => Promise<boolean>
}

/** Entries to the open tournament. */
export function useEntering(): Entering {
  const room = useRoom()
  const tournamentId = (): string => room.tournament?.id ?? ''
  const players = computed(() => room.tournament?.entrants.flatMap((each) => each.players) ?? [])
  return {
    entered: computed(() => new Set(players.value.map(({ name }) => nameKey(name)))),
    enter: async (entrants, now) =>
      (await send('entrant.add', { tournamentId: tournamentId(), entrants, now })) !== undefined,
    async regroup(old, entrants) {
      const fields = { tournamentId: tournamentId(), entrants, replacing: old.map(({ id }) => id) }
      return (await send('entrant.add', fields)) !== undefined
    },
    remove: async (entrantId) =>
      (await send('entrant.remove', { tournamentId: tournamentId(), entrantId })) !== undefined,
  }
}
