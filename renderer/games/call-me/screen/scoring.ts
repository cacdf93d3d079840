import { computed, shallowRef, type ComputedRef } from 'vue'
import type { Event } from '@shared/games/call-me/events'
import type { PlayerView } from '@shared/games/call-me/view'
import { onHappening } from '@renderer/table/happenings'
import { useBeats } from '@renderer/ui/show/beats'

/** The waits before the totals count, the places swap, and the scores stand. */
const BEATS_MS = [700, 750, 550]

export interface Scoring {
  /** Each player's total and place, as far as they have been told. */
  players: ComputedRef<PlayerView[]>
  told: ComputedRef<boolean>
}

/** Tells how a round's points, or the votes, change the scores. */
export function useScoring(players: () => PlayerView[]): Scoring {
  const beats = useBeats()
  const before = shallowRef<PlayerView[]>([])

  // This hears of a move while `players` are still as they were before it.
  onHappening<Event>((events) => {
    before.value = players()
    beats.play(
      events.some(({ type }) => type === 'round-scored' || type === 'voted') ? BEATS_MS : [],
    )
  })

  return {
    players: computed(() =>
      players().map((player) => {
        const was = before.value[player.seat] ?? player
        const { total } = beats.passed.value < 1 ? was : player
        const { place } = beats.passed.value < 2 ? was : player
        return { ...player, total, place }
      }),
    ),
    told: computed(() => beats.passed.value === Infinity),
  }
}
