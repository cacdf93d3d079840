import { onMounted, onScopeDispose, ref, type Ref } from 'vue'

export function isField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches('input, select, textarea')
}

/** The character that a key types, or '' for a shortcut or a key that only edits. */
export function characterOf({ key, ctrlKey, metaKey }: KeyboardEvent): string {
  return key.length === 1 && !ctrlKey && !metaKey ? key : ''
}

/** Goes by position, as the seats' keys do. */
export function isNumberKey({ code }: KeyboardEvent): boolean {
  return /^(Digit|Numpad)\d$/.test(code)
}

/** Makes a key that was pressed in a field do what it does outside one. */
export function treatAsHotkey(event: KeyboardEvent): void {
  if (!isField(event.target) || event.isComposing) return
  event.preventDefault()
  event.stopPropagation()
  document.body.dispatchEvent(new KeyboardEvent(event.type, event))
}

/** The key that opened a form, held or pressed once too often, must not type over its text. */
export function ignoreStrayKeys(event: KeyboardEvent): void {
  const { target, repeat, isComposing } = event
  if (!(target instanceof HTMLInputElement) || isComposing) return
  const character = characterOf(event)
  const leadingSpace = character === ' ' && target.selectionStart === 0
  if (leadingSpace || (character && repeat)) event.preventDefault()
}

/**
 * Focuses a field, and sends it every letter even after a click elsewhere, so that a name is never
 * taken for hotkeys. Esc gives the letters back. Returns whether the field has them.
 */
export function useTyping(field: Readonly<Ref<HTMLInputElement | null>>): Readonly<Ref<boolean>> {
  const typing = ref(true)
  const listening = new AbortController()
  const { signal } = listening

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat && !event.isComposing) typing.value = false
    const letter = /\p{L}/u.test(characterOf(event)) && !isNumberKey(event)
    if (!typing.value || !letter || isField(event.target)) return
    event.stopPropagation()
    field.value?.focus()
  }

  onMounted(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true, signal })
    field.value?.addEventListener('focus', () => (typing.value = true), { signal })
    field.value?.focus()
  })
  onScopeDispose(() => listening.abort())
  return typing
}
