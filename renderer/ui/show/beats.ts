import { onScopeDispose, readonly, ref, type Ref } from 'vue'
import { afterSkip, onSkip, prefersStillness } from './motion'

export interface Beats {
  /** How many have passed. Infinity at rest, so that a page that has just loaded shows the end. */
  passed: Readonly<Ref<number>>
  /** Starts again from none, with the wait before each. `onBeat` is not told of any skipped. */
  play(waitsMs: number[], onBeat?: (passed: number) => void): void
  /** Goes to the end, as a skip does. */
  finish: () => void
}

/**
 * Tells a moment in steps: votes that land one by one, or a podium that builds. One that `isNews`
 * leaves nothing behind to be read, so it takes its time under reduced motion too.
 */
export function useBeats({ isNews = false } = {}): Beats {
  const passed = ref(Infinity)
  let waiting: number | undefined

  function finish(): void {
    clearTimeout(waiting)
    passed.value = Infinity
  }

  function play(waitsMs: number[], onBeat?: (passed: number) => void): void {
    finish()
    if (prefersStillness() && !isNews) return
    const after = (beats: number): void => {
      if (beats === waitsMs.length) return finish()
      passed.value = beats
      waiting = window.setTimeout(() => {
        after(beats + 1)
        onBeat?.(beats + 1)
      }, waitsMs[beats])
    }
    after(0)
  }

  onSkip(finish)
  // Another moment's end, which a skip brings on, may have started this one.
  afterSkip(finish)
  onScopeDispose(finish)
  return { passed: readonly(passed), play, finish }
}
