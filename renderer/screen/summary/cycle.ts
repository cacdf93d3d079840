import { computed, shallowRef, watch, type ComputedRef } from 'vue'

export interface Position<Scene> {
  scene: Scene
  page: number
  /** How long the page stays. */
  ms: number
}

export interface Cycle<Scene> {
  /** Null while there is nothing to show. */
  position: ComputedRef<Position<Scene> | null>
  /** Does nothing for a scene that is not in the cycle. */
  jumpTo: (scene: Scene) => void
}

/** Turns every page of each scene in order. New data changes what is on a page, but not the clock. */
export function useCycle<Scene extends string>(
  scenes: () => Scene[],
  pagesOf: (scene: Scene) => number,
  pageMs: Record<Scene, number>,
): Cycle<Scene> {
  const turned = shallowRef<{ scene?: Scene; page: number }>({ page: 0 })

  const position = computed(() => {
    const { scene: wanted, page } = turned.value
    const scene = scenes().find((each) => each === wanted) ?? scenes()[0]
    if (!scene) return null
    return {
      scene,
      page: scene === wanted ? Math.max(0, Math.min(page, pagesOf(scene) - 1)) : 0,
      ms: pageMs[scene],
    }
  })

  function turn(): void {
    if (!position.value) return
    const { scene, page } = position.value
    const next = scenes()[(scenes().indexOf(scene) + 1) % scenes().length]
    turned.value = page + 1 < pagesOf(scene) ? { scene, page: page + 1 } : { scene: next, page: 0 }
  }

  // Holding on to the scene that is up keeps one that fills up later from pushing in.
  watch(
    () => position.value?.scene,
    (scene) => {
      if (scene !== turned.value.scene) turned.value = { scene, page: 0 }
    },
    { immediate: true },
  )

  watch(
    turned,
    (_now, _before, onCleanup) => {
      const timeout = position.value && setTimeout(turn, position.value.ms)
      onCleanup(() => clearTimeout(timeout ?? undefined))
    },
    { immediate: true },
  )

  function jumpTo(scene: Scene): void {
    if (scenes().includes(scene)) turned.value = { scene, page: 0 }
  }

  return { position, jumpTo }
}
