import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useBreakClock } from '@renderer/features/agenda/order-clock'
import { useRunningOrder } from '@renderer/features/agenda/running-order'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import type { QueueItem } from '../item'

/** A store, since a clock has to outlive each working out of the queue. */
const useBreak = defineStore('break', () => {
  const clock = useBreakClock()
  return { isRunning: computed(() => clock.value?.state === 'running') }
})

export function planStep(): QueueItem[] {
  const { underWay, playing, lead, next } = useRunningOrder()
  if (!underWay || playing || !lead || useBreak().isRunning) return []
  const { atTable, section } = useNavigation()
  return [
    {
      id: `plan ${next?.id ?? 'end'}`,
      text: next ? 'The plan’s next step is due.' : 'That was the plan’s last step.',
      detail: lead.detail && `${lead.detail}.`,
      brief: next ? 'the plan’s next step' : 'the end of the evening',
      action: lead,
      needs: next ? 'order.start' : 'session.end',
      inView: atTable ? useRoom().match?.finished : section === 'plan',
    },
  ]
}
