import { watch, type ShallowRef } from 'vue'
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
  let before = new Map<Element, DOMRect>()
  let journeys: Animation[] = []

  function stop(): void {
    for (const journey of journeys.splice(0)) journey.cancel()
  }

  watch([arrangement, cut], ([, isCut], [, wasCut]) => {
    const moves = isCut === wasCut && !prefersStillness()
    const parts = moves ? [...(root.value?.querySelectorAll('[data-glides]') ?? [])] : []
    before = new Map(parts.map((part) => [part, part.getBoundingClientRect()]))
    stop()
  })

  watch(
    arrangement,
    () => {
      journeys = [...before].flatMap(([part, from]) => {
        const to = part.getBoundingClientRect()
        const [x, y] = [
          from.x - to.x + (from.width - to.width) / 2,
          from.y - to.y + (from.height - to.height) / 2,
        ]
        if (x === 0 && y === 0) return []
        const transform = `translate(${x}px, ${y}px) scale(${from.width / to.width})`
        return part.animate({ transform: [transform, 'none'] }, GLIDE)
      })
    },
    { flush: 'post' },
  )
}
