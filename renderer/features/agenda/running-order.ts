import { defineStore } from 'pinia'
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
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
  /** Starts the step with those who are in a game too. */
  withEverybody?: () => unknown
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
      detail: room.order.planning?.endsOnNames ? 'With everybody’s names' : 'With the podium',
      act: () => tonight.endEvening(finish),
    }
  })

  function wayBackTo(link: Exclude<Link, { kind: 'break' }>): Lead {
    const label = `Back to the ${link.kind}`
    if (link.kind === 'match') return { label, act: () => navigation.resume(link.matchId) }
    if (link.kind === 'tables') return { label, act: () => navigation.open('tonight') }
    return { label, act: () => starting.backToTournament(link.tournamentId) }
  }

  /** With whoever is free. If those are too few it is with everybody, and the host is asked first. */
  function startOf(slot: Slot): Lead | null {
    const step = detailOf(slot)?.step
    if (!step) return null
    const label = `Start: ${isolated(slot.title)}`
    const { free, everybody } = starting
    const startWith = (players: Named[]) => (): unknown => starting.start(slot.id, step, players)
    const fewest = step.kind === 'game' ? fewestFor(step) : 0
    const busy = step.kind === 'game' ? tonight.present.length - free.length : 0
    if (free.length >= fewest) {
      const usual = starting.teamsUp(step, free.length)
        ? 'In teams: phones are off'
        : `${slot.minutes} min`
      const detail = busy > 0 ? `With the ${free.length} who are free` : usual
      const more = busy > 0 && everybody.length > free.length
      return {
        label,
        detail,
        act: startWith(free),
        withEverybody: more ? startWith(everybody) : undefined,
      }
    }
    if (everybody.length >= fewest) {
      return {
        label,
        detail: `${counted(busy, 'player')} still in a game`,
        act: startWith(everybody),
      }
    }
    const detail =
      tonight.present.length >= fewest
        ? 'Wait for the heats to finish'
        : `Check in ${counted(fewest - tonight.present.length, 'more player')} first`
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
    navigation.open('tonight')
    showOnThisDisplay('automatic')
    return true
  }

  async function go(): Promise<void> {
    await lead.value?.act()
  }

  return { now, next, begun, underWay, playing, lead, detailOf, go }
})
