import { computed, provide, type InjectionKey, type Ref } from 'vue'
import { useBeats } from './beats'

export const WINNER_MS = 2600

/** Whether a `WinnerMoment` has the picture, for what would otherwise move unseen behind it. */
export const CELEBRATING: InjectionKey<Readonly<Ref<boolean>>> = Symbol('celebrating')

export interface Celebration {
  isOn: Readonly<Ref<boolean>>
  start(): void
}

/** Says when to show a `WinnerMoment`. */
export function useCelebration(): Celebration {
  const beats = useBeats()
  const isOn = computed(() => beats.passed.value === 0)
  provide(CELEBRATING, isOn)
  return { isOn, start: () => beats.play([WINNER_MS]) }
}
