import { useRunningOrder } from '@renderer/features/agenda/running-order'
import { useNavigation } from '@renderer/table/navigation'
import type { QueueItem } from '../item'

export function planStep(): QueueItem[] {
  const { underWay, playing, lead, next } = useRunningOrder()
  if (!underWay || playing || !lead) return []
  return [
    {
      id: `plan ${next?.id ?? 'end'}`,
      text: next ? 'The plan’s next step is due.' : 'That was the plan’s last step.',
      detail: lead.detail,
      brief: next ? 'the plan’s next step' : 'the end of the evening',
      action: lead,
      needs: next ? 'order.start' : 'session.end',
      inView: useNavigation().section === 'plan',
    },
  ]
}
