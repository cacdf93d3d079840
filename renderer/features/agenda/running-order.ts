import { defineStore } from 'pinia'
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { StepDetail } from '@shared/protocol/agenda'
import type { Link } from '@shared/agenda/order'
import { fewestFor } from '@shared/agenda/grouping'
import { slotNow, slotsToCome, type Slot } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { send } from '@renderer/link/commands'
import { useTonight } from '@renderer/features/tonight/tonight'
import { useNavigation } from '@renderer/table/navigation'
import { useNotices } from '@renderer/link/notices'
import { useStarting } from './starting'

/** The one thing to do next. */
interface Lead {
  label: string
  detail?: string
  act: () => unknown
}

export const useRunningOrder = defineStore('running-order', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const tonight = useTonight()
  const notices = useNotices()
  const starting = useStarting()

  const detailOf = ({ id }: Slot): StepDetail | undefined => room.order.planning?.details[id]

  const now = computed(() => slotNow(room.order.slots))
  const next = computed(() => slotsToCome(room.order.slots)[0])
  const begun = computed(() => room.order.slots.some(({ startedAt }) => startedAt !== null))
  const underWay = computed(() => begun.value && room.order.tonight)
  /** The match, tables or tournament that the evening is waiting for. */
  const playing = computed(() => {
    const link = now.value && detailOf(now.value)?.link
    return link && link.kind !== 'break' ? link : null
  })

  const lead = computed((): Lead | null => {
    if (playing.value) return wayBackTo(playing.value)
    if (next.value) return startOf(next.value)
    if (!underWay.value) return null
    return {
      label: 'End the evening',
      detail: 'With the podium',
      act: () => tonight.endEvening(finish),
    }
  })

  function wayBackTo(link: Exclude<Link, { kind: 'break' }>): Lead {
    const label = `Back to the ${link.kind}`
    if (link.kind === 'match') return { label, act: () => navigation.resume(link.matchId) }
    if (link.kind === 'tables') return { label, act: () => navigation.open('tonight') }
    return { label, act: () => starting.openTournament(link.tournamentId) }
  }

  function startOf(slot: Slot): Lead | null {
    const step = detailOf(slot)?.step
    if (!step) return null
    const label = `Start: ${isolated(slot.title)}`
    const lacking = step.kind === 'game' ? fewestFor(step) - tonight.present.length : 0
    if (lacking <= 0) {
      return { label, detail: `${slot.minutes} min`, act: () => starting.start(slot.id, step) }
    }
    const detail = `Check in ${counted(lacking, 'more player')} first`
    function askForPlayers(): void {
      tonight.checkingIn = true
      navigation.open('tonight')
      notices.show(`${detail}.`)
    }
    return { label, detail, act: askForPlayers }
  }

  async function finish(): Promise<boolean> {
    await send('order.finish', {})
    if (!(await send('session.end', {}))) return false
    navigation.page = 'tonight'
    showOnThisDisplay('automatic')
    return true
  }

  async function go(): Promise<void> {
    await lead.value?.act()
  }

  return { now, next, begun, underWay, playing, lead, detailOf, go }
})
