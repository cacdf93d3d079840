import { watch, type ShallowRef } from 'vue'
import { glide, type Journey } from '@renderer/ui/show/glide'
import { prefersStillness } from '@renderer/ui/show/motion'

const GLIDE = { duration: 280, easing: 'cubic-bezier(0.2, 0.9, 0.3, 1)' }

/**
 * When `arrangement` changes, each `data-glides` within `root` travels from its old place and size.
 * A `cut` that changes with it, or during the journey, puts them straight in their places.
 */
export function useGlide(
  root: Readonly<ShallowRef<HTMLElement | null>>,
  arrangement: () => string,
  cut: () => unknown,
): void {
  let journeys: Journey[] = []
  let glides: Animation[] = []

  watch([arrangement, cut], ([, isCut], [, wasCut]) => {
    const moves = isCut === wasCut && !prefersStillness()
    const parts = moves ? [...(root.value?.querySelectorAll('[data-glides]') ?? [])] : []
    journeys = parts
      .map((element) => ({ element, from: element.getBoundingClientRect() }))
      .filter(({ from }) => from.width > 0)
    for (const old of glides.splice(0)) old.cancel()
  })
  watch(arrangement, () => (glides = glide(journeys, GLIDE)), { flush: 'post' })
}
