import type { Directive } from 'vue'

/** `v-focus`: the `autofocus` attribute works only once for each page. False leaves it out. */
export const vFocus: Directive<HTMLElement, boolean | undefined> = {
  mounted(element, { value: wanted = true }) {
    if (!wanted) return
    element.focus()
    if (element instanceof HTMLInputElement) element.select()
  },
}

/** Enter goes to the form's next `data-step` field, and after the last one calls `done`. */
export function stepOnEnter(event: KeyboardEvent, done: () => void): void {
  const { target, currentTarget, isComposing } = event
  if (!(target instanceof HTMLInputElement) || isComposing) return
  event.preventDefault()
  const steps = (currentTarget as HTMLElement).querySelectorAll<HTMLInputElement>('[data-step]')
  const next = Array.from(steps).find(
    (step) => target.compareDocumentPosition(step) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
  if (!next) return done()
  next.focus()
  next.select()
}
