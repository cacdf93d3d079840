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
  'match-finished': 'fanfare',
}

export function useTableSounds(): void {
  const table = useTable()
  const sound = useSounds()

  onHappening<Event>((events) => {
    // The store has the new view already; the components get it at the next paint.
    const match = table.match as CallMeMatch
    const { phase } = match.view
    if (phase.kind === 'dealing' && events.at(-1)?.type === 'dealt') {
      const called = phase.challenge && !isHeldBack(phase, table.settings)
      return sound(called ? 'challenge' : phase.action ? 'action' : 'deal')
    }
    const sounds = events.flatMap(({ type }) => SOUNDS[type] ?? [])
    const loudest = sounds.includes('fanfare') ? 'fanfare' : sounds[0]
    if (loudest) sound(loudest)
  })
}
