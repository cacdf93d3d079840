import { ref, watch } from 'vue'
import type { Event } from '@shared/games/call-me/events'
import { onHappening } from '@renderer/table/happenings'
import { useTable } from '@renderer/table/table'
import { useSounds, type Sound } from '@renderer/ui/sounds'
import { isHeldBack, type CallMeMatch } from '../match'

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  'challenge-called': 'challenge',
  won: 'win',
  unlocked: 'win',
  fined: 'fine',
  'cannot-pay': 'fine',
  'round-scored': 'win',
}

/** The fanfare waits until the last scores are `told`. */
export function useTableSounds(told: () => boolean): void {
  const table = useTable()
  const sound = useSounds()

  const fanfareIsDue = ref(false)
  watch(
    () => fanfareIsDue.value && told(),
    (now) => now && sound('fanfare'),
  )

  onHappening<Event>((events) => {
    fanfareIsDue.value = events.some(({ type }) => type === 'match-finished')
    // The store has the new view already; the components get it at the next paint.
    const match = table.match as CallMeMatch
    const { phase } = match.view
    if (phase.kind === 'dealing' && events.at(-1)?.type === 'dealt') {
      const called = phase.challenge && !isHeldBack(phase, table.settings)
      return sound(called ? 'challenge' : phase.action ? 'action' : 'deal')
    }
    if (fanfareIsDue.value && told()) return
    const [first] = events.flatMap(({ type }) => SOUNDS[type] ?? [])
    if (first) sound(first)
  })
}
