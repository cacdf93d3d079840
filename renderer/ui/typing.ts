import { onMounted, onScopeDispose, ref, type Ref } from 'vue'
import { isField } from './fields'

/** Space opens several forms. Pressed once too often, it must not type over their text. */
export function ignoreLeadingSpace(event: KeyboardEvent): void {
  const { target, key, isComposing } = event
  const atTheStart = target instanceof HTMLInputElement && target.selectionStart === 0
  if (key === ' ' && atTheStart && !isComposing) event.preventDefault()
}

/**
 * Focuses a field, and sends it all that is typed even after a click elsewhere, so that a name is
 * never taken for hotkeys. Esc gives the keys back. Returns whether the field has them.
 * Without `atOnce` it waits to be touched, so that no keyboard comes up over the cards.
 */
export function useTyping(
  field: Readonly<Ref<HTMLInputElement | null>>,
  atOnce = true,
): Readonly<Ref<boolean>> {
  const typing = ref(atOnce)
  const listening = new AbortController()
  const { signal } = listening

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, isComposing, target } = event
    if (key === 'Escape' && !isComposing) {
      // Outside the field it would also leave the table.
      const isOnPage = target instanceof Element && !target.closest('[role=dialog]')
      if (typing.value && isOnPage && !isField(target)) event.stopPropagation()
      typing.value = false
    }
    const types = /^\S$/u.test(key) && !ctrlKey && !metaKey
    if (!typing.value || !types || isField(target)) return
    event.stopPropagation()
    field.value?.focus()
  }

  onMounted(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true, signal })
    field.value?.addEventListener('focus', () => (typing.value = true), { signal })
    if (atOnce) field.value?.focus()
  })
  onScopeDispose(() => listening.abort())
  return typing
}
