import { isField } from './fields'

/** What last had the focus, then each thing around it, on the page and in a dialog over it. */
let onPage: HTMLElement[] = []
let inDialog: HTMLElement[] = []

/**
 * When the focused control goes or is disabled, a browser leaves the focus nowhere. This gives it
 * to whatever opened the dialog, or else to what stood around the control: never to a neighbour,
 * which a second Enter would press.
 */
export function catchLostFocus(): void {
  window.addEventListener('focusin', remember)
  const changes = { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] }
  new MutationObserver(() => {
    const trail = [...inDialog, ...onPage]
    // A control that could still have it was left on purpose, by a click on nothing.
    if (trail[0] && isUsable(trail[0])) return
    if (document.activeElement?.matches('body, :disabled')) focusFirstOf(trail)
  }).observe(document.body, changes)
}

/** Leaves a field, so that keys are hotkeys again. */
export function stepOutOf(field: HTMLElement): void {
  focusFirstOf(outwardsFrom(field.parentElement))
}

function remember({ target, relatedTarget }: FocusEvent): void {
  if (!(target instanceof HTMLElement)) return
  const isInDialog = target.closest('[role=dialog]') !== null
  // A field that was left before the dialog opened must not take the hotkeys after it.
  if (isInDialog && inDialog.length === 0 && !relatedTarget) {
    onPage = onPage.filter((element) => !isField(element))
  }
  inDialog = isInDialog ? outwardsFrom(target) : []
  if (!isInDialog) onPage = outwardsFrom(target)
}

function outwardsFrom(element: HTMLElement | null): HTMLElement[] {
  if (!element || element.matches('#app, body')) return []
  return [element, ...(element.matches('[role=dialog]') ? [] : outwardsFrom(element.parentElement))]
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(':disabled, [inert], [inert] *')
}

function focusFirstOf(elements: HTMLElement[]): void {
  for (const element of [...elements, ...document.querySelectorAll('main')].filter(isUsable)) {
    if (element.tabIndex < 0) element.tabIndex = -1
    element.focus({ preventScroll: true })
    if (document.activeElement === element) return
  }
}
