import { ref } from 'vue'
import { counted, listed } from '@shared/base/text'
import { useOverdue } from '@renderer/features/extra-time/overdue'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'

const MOST_NAMED = 8

export const listingOverdue = ref(false)

export function overdueTables(): QueueItem[] {
  const { tables } = useOverdue()
  if (tables.length === 0) return []
  const names = tables.map(
    ({ name, inExtraTime }) => `${isolated(name)}${inExtraTime ? ' (in extra time)' : ''}`,
  )
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  const { atTable, page } = useNavigation()
  return [
    {
      id: 'overdue',
      text: 'Time is up.',
      detail: `Still playing: ${listed([...names.slice(0, MOST_NAMED), ...rest])}.`,
      brief: `${counted(tables.length, 'table')} still playing`,
      action: { label: 'See who is playing', act: () => (listingOverdue.value = true) },
      needs: 'time.extend',
      inView:
        !atTable &&
        page === 'tournaments' &&
        tables.every(
          ({ sitting }) => sitting.heat && sitting.heat.tournamentId === useRoom().tournament?.id,
        ),
    },
  ]
}
