import { nextTick, ref, watch } from 'vue'

/** For movement that a script drives. The style sheet stills the rest by the same two signs. */
export function prefersStillness(): boolean {
  const chosenHere = document.documentElement.dataset.motion === 'reduced'
  return chosenHere || matchMedia('(prefers-reduced-motion: reduce)').matches
}

const skips = ref(0)

/** Brings all that is moving on this page to where it was going. */
export function skipMotion(): void {
  skips.value += 1
}

/** For movement that a script drives. */
export function onSkip(finish: () => void): void {
  watch(skips, finish, { flush: 'sync' })
}

/** For what a script's last step may itself set off. It is called once that has been drawn. */
export function afterSkip(finish: () => void): void {
  watch(skips, finish, { flush: 'post' })
}

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
  }
}

// Later still, since a list sets its lines moving only once it has been drawn.
afterSkip(() => void nextTick(finishAnimations))
