import { computed, watch, type ComputedRef } from 'vue'
import { useBeats } from '@renderer/ui/show/beats'
import { useSounds } from '@renderer/ui/sounds'
import { isFirstSight } from '../first-sight'
import type { PodiumStep } from './slides'

const WAIT_MS = { lowest: 700, next: 1400, winner: 2200, confetti: 2500, again: 300 }

export interface PodiumBuild {
  /** The best place that is up so far. */
  upTo: ComputedRef<number>
  isCheering: ComputedRef<boolean>
}

/**
 * Raises the steps from the lowest. A final podium takes its time and is heard, but only once: when
 * it comes round again, or can still change, it is quick and silent.
 */
export function usePodiumBuild(
  steps: () => PodiumStep[],
  final: () => string | undefined,
): PodiumBuild {
  const beats = useBeats()
  const sound = useSounds()
  const places = computed(() => steps().map(({ place }) => place))

  watch(
    () => `${final()} ${steps()[0]?.piles.join()}`,
    (podium) => {
      const { length } = places.value
      const isCeremony = final() !== undefined && isFirstSight('podium', podium)
      if (!isCeremony) return beats.play(places.value.map(() => WAIT_MS.again))
      const waits = places.value.map((_, raised) =>
        raised === length - 1 ? WAIT_MS.winner : raised === 0 ? WAIT_MS.lowest : WAIT_MS.next,
      )
      beats.play([...waits, WAIT_MS.confetti], (raised) => {
        if (raised <= length) sound(raised === length ? 'fanfare' : 'win')
      })
      if (beats.passed.value > 0) sound('fanfare')
    },
    { immediate: true },
  )

  return {
    upTo: computed(
      () => places.value[Math.max(0, places.value.length - beats.passed.value)] ?? Infinity,
    ),
    isCheering: computed(() => beats.passed.value === places.value.length),
  }
}
