export function isField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches('input, select, textarea')
}

/** A field in which a key types or picks, as it does not on a tick box. */
export function isTextField(target: EventTarget | null): target is HTMLElement {
  return isField(target) && !target.matches('[type=radio], [type=checkbox]')
}
