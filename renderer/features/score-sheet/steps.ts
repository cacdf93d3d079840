/**
 * Where the focus goes on a score pad. A field that Enter visits has `data-step`, a number, since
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
  const [wrong] = inOrder(form, '[aria-invalid=true]')
  return enter(wrong ?? inOrder(form, '[data-missing=true]')[0])
}

export function focusStart(form: HTMLElement): void {
  if (!focusMissing(form)) enter(inOrder(form, '[data-step]')[0])
}

/** Whether there was anywhere left to go. */
export function stepOn(form: HTMLElement, { dataset }: HTMLElement): boolean {
  if (dataset.step === undefined) return focusMissing(form)
  const steps = inOrder(form, '[data-step]')
  return enter(steps.find((field) => Number(field.dataset.step) > Number(dataset.step)))
}
