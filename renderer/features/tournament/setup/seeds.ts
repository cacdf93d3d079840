import { watch } from 'vue'
import type { Fields } from '@shared/protocol/commands'
import type { Seeding, TournamentView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'

export interface Seeds {
  seedBy(by: Seeding['by']): void
  arrange(entrantIds: string[]): void
  /** Whether everyone who has entered is now seeded. */
  settle(): Promise<boolean>
}

/** Seeds again whenever somebody enters, so that the list on show is always the one that starts. */
export function useSeeds(viewOf: () => TournamentView): Seeds {
  const room = useRoom()
  const tournamentId = viewOf().id
  let latest = Promise.resolve(true)

  async function seed(by: Fields<'entrant.seed'>['by']): Promise<boolean> {
    return (await send('entrant.seed', { tournamentId, by })) !== undefined
  }

  function seedAfresh(kind: Seeding['by']): Promise<boolean> {
    if (kind === 'hand') return seed({ kind, entrantIds: viewOf().entrants.map(({ id }) => id) })
    return seed(kind === 'draw' ? { kind } : { kind, seasonId: room.evening?.seasonId ?? null })
  }

  function settle(): Promise<boolean> {
    latest = latest.then(() => {
      const { by, stale } = viewOf().seeding
      return stale && by !== 'hand' ? seedAfresh(by) : true
    })
    return latest
  }

  function seedBy(by: Seeding['by']): void {
    latest = latest.then(() => seedAfresh(by))
  }

  function arrange(entrantIds: string[]): void {
    latest = latest.then(() => seed({ kind: 'hand', entrantIds }))
  }

  watch(() => viewOf().entrants, settle, { immediate: true })

  return { seedBy, arrange, settle }
}
