import { computed, shallowRef, watch, type Ref } from 'vue'
import { useBeats } from '@renderer/ui/show/beats'
import type { Sound } from '@renderer/ui/sounds'

/** One step of a reveal: what is on show, for how long, and the sound that it opens with. */
export interface Step<Stage> {
  stage: Stage
  ms: number
  sound?: Sound
}

interface Played {
  id: string
  revision: number
  finished: boolean
}

export interface Reveal<Match, Stage> {
  /** Null at rest. */
  stage: Readonly<Ref<Stage | null>>
  /** How many steps are over. Infinity at rest. */
  passed: Readonly<Ref<number>>
  /** The match with its verdict held back until the last step is over. */
  held: Readonly<Ref<Match>>
  /** The match as it was before the move that is being told. */
  before: Readonly<Ref<Match>>
  finish: () => void
}

/**
 * Tells a move in the steps that `script` gives for it, and stops at the next move. The big screen,
 * the panel and the phones run the same script, so that none of them is ahead of the others.
 */
export function useReveal<Match extends Played, Stage>(
  match: () => Match,
  script: (match: Match) => Step<Stage>[],
  play?: (sound: Sound) => void,
): Reveal<Match, Stage> {
  const beats = useBeats()
  const steps = shallowRef<Step<Stage>[]>([])
  const before = shallowRef(match()) as Ref<Match>
  const step = computed(() => steps.value[beats.passed.value])

  function sound(): void {
    if (step.value?.sound) play?.(step.value.sound)
  }

  watch(match, (now, was) => {
    if (now.id === was.id && now.revision === was.revision) return
    before.value = was
    steps.value = now.id === was.id && now.revision > was.revision ? script(now) : []
    const waits = steps.value.map(({ ms }) => ms)
    beats.play(waits, sound)
    sound()
  })

  return {
    stage: computed(() => step.value?.stage ?? null),
    passed: beats.passed,
    held: computed(() => (step.value ? { ...match(), finished: false } : match())),
    before,
    finish: beats.finish,
  }
}

/** Whether the latest move led to an event of this type. */
export function just({ happened }: { happened: unknown[] }, type: string): boolean {
  return happened.some((event) => (event as { type: string }).type === type)
}

/** The table is cleared, one card is held face down, and the room gets a look at it. */
export const UNMASKING: Step<'clearing' | 'face-down' | 'face-up'>[] = [
  { stage: 'clearing', ms: 700 },
  { stage: 'face-down', ms: 1500, sound: 'action' },
  { stage: 'face-up', ms: 2400, sound: 'challenge' },
]
