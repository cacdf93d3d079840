import { shallowRef, watch, type InjectionKey, type Ref } from 'vue'

/** Whether the dealer view around a component is the panel's copy of a big screen that is on. */
export const PREVIEW: InjectionKey<Readonly<Ref<boolean>>> = Symbol('preview')

/** Three frames: enough for the big screen to paint, and too few for the referee to notice. */
const HEAD_START_MS = 50

/**
 * Follows `source`, but a moment late for a value that `waits`. One computer usually draws both
 * windows, and players race on what the big screen shows, so the panel's copy goes second.
 */
export function useAfterBigScreen<Value>(
  source: () => Value,
  waits: (value: Value) => boolean,
): Readonly<Ref<Value>> {
  const shown: Ref<Value> = shallowRef(source())
  watch(source, (value, _before, onCleanup) => {
    if (!waits(value)) return void (shown.value = value)
    const timer = setTimeout(() => (shown.value = value), HEAD_START_MS)
    onCleanup(() => clearTimeout(timer))
  })
  return shown
}
