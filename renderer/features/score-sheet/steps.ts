/**
 * Where the focus goes on a score sheet. A field that Enter visits has `data-step`, a number, since
 * rounds are filled in down the columns. One that still needs filling in has `data-missing`.
 */
function inOrder(form: HTMLElement, selector: string): HTMLInputElement[] {
  const fields = Array.from(form.querySelectorAll<HTMLInputElement>(selector))
  return fields.sort((a, b) => Number(a.dataset.step ?? -1) - Number(b.dataset.step ?? -1))
}

function enter(field?: HTMLInputElement): boolean {
  field?.focus()
  field?.select()
  field?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  return field !== undefined
}

/** Whether anything was missing or wrong. */
export function focusMissing(form: HTMLElement): boolean {
  return focusFirst(form, '[aria-invalid=true]') || focusFirst(form, '[data-missing=true]')
}

/** Whether there was such a field. */
export function focusFirst(form: HTMLElement, selector: string): boolean {
  return enter(inOrder(form, selector)[0])
}

/** Whether there was anywhere left to go. */
export function stepOn(form: HTMLElement, { dataset }: HTMLElement): boolean {
  if (dataset.step === undefined) return focusMissing(form)
  const steps = inOrder(form, '[data-step]')
  return enter(steps.find((field) => Number(field.dataset.step) > Number(dataset.step)))
}

/** Writes in a field as its keys would. */
export function typeInto(field: HTMLInputElement, text: string): void {
  field.value = text
  field.setSelectionRange(text.length, text.length)
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

export function pressEnter(field: Element, ctrlKey = false): void {
  const key = { key: 'Enter', ctrlKey, bubbles: true, cancelable: true }
  field.dispatchEvent(new KeyboardEvent('keydown', key))
  field.dispatchEvent(new KeyboardEvent('keyup', key))
}
