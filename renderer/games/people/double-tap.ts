import { onScopeDispose } from 'vue'
import { DOUBLE_PRESS_MS } from '@renderer/ui/double-press'
import { isNumberKey } from '@renderer/ui/typing'

/**
 * Drops the second half of a double tap on a number, if `asking` has changed since the first. It
 * would otherwise answer the next question, or be typed into its field.
 */
export function ignoreDoubleTaps(asking: () => string): void {
  let first = { code: '', at: -Infinity, asked: '' }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event
    const at = performance.now()
    const again = code === first.code && (repeat || at - first.at < DOUBLE_PRESS_MS)
    if (again && isNumberKey(event) && asking() !== first.asked) {
      event.preventDefault()
      event.stopPropagation()
    } else {
      first = { code, at, asked: asking() }
    }
  }

  window.addEventListener('keydown', onKeyDown, { capture: true })
  onScopeDispose(() => window.removeEventListener('keydown', onKeyDown, { capture: true }))
}
