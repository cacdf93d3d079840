/** The items of the old list that stay together: where they began, and how many they are. */
type Run = [from: number, count: number]

/** What turns one view into the next. A field that has gone is null. */
export type Patch =
  | { value: unknown }
  | { fields: Record<string, Patch | null> }
  | { items: (Run | { value: unknown })[] }

/** A view as JSON, cut up so that it can be compared: an object by its fields, a list by its items. */
export type Outline = string | string[] | Map<string, Outline>

/** To freeze an item of a list is to promise that nothing in it will change. */
const frozenTexts = new WeakMap<object, string>()

export function outlineOf(view: unknown): Outline {
  if (Array.isArray(view)) return view.map(textOfItem)
  if (typeof view !== 'object' || view === null) return JSON.stringify(view)
  const fields = Object.entries(view).filter(([, value]) => value !== undefined)
  return new Map(fields.map(([name, value]) => [name, outlineOf(value)]))
}

export function textOf(outline: Outline): string {
  if (typeof outline === 'string') return outline
  if (Array.isArray(outline)) return `[${outline.join()}]`
  const fields = Array.from(outline, ([name, field]) => `${JSON.stringify(name)}:${textOf(field)}`)
  return `{${fields.join()}}`
}

/** Null if they are the same. */
export function patchBetween(before: Outline | undefined, after: Outline): Patch | null {
  if (before instanceof Map && after instanceof Map) return fieldsBetween(before, after)
  if (Array.isArray(before) && Array.isArray(after)) return itemsBetween(before, after)
  return before === after ? null : { value: JSON.parse(textOf(after)) }
}

/** Leaves `view` as it was, and shares with it whatever has not changed. */
export function patched(view: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value
  if ('items' in patch) {
    return patch.items.flatMap((part) =>
      'value' in part ? [part.value] : (view as unknown[]).slice(part[0], part[0] + part[1]),
    )
  }
  const fields = new Map(Object.entries(view as object))
  for (const [name, change] of Object.entries(patch.fields)) {
    if (change) fields.set(name, patched(fields.get(name), change))
    else fields.delete(name)
  }
  return Object.fromEntries(fields)
}

function textOfItem(item: unknown): string {
  if (typeof item !== 'object' || item === null || !Object.isFrozen(item)) {
    return JSON.stringify(item ?? null)
  }
  let text = frozenTexts.get(item)
  if (text === undefined) frozenTexts.set(item, (text = JSON.stringify(item)))
  return text
}

function fieldsBetween(before: Map<string, Outline>, after: Map<string, Outline>): Patch | null {
  const changes = new Map<string, Patch | null>()
  for (const name of before.keys()) if (!after.has(name)) changes.set(name, null)
  for (const [name, outline] of after) {
    const change = patchBetween(before.get(name), outline)
    if (change) changes.set(name, change)
  }
  return changes.size > 0 ? { fields: Object.fromEntries(changes) } : null
}

function itemsBetween(before: string[], after: string[]): Patch | null {
  if (before.length === after.length && before.every((item, at) => item === after[at])) return null
  const places = new Map(before.map((item, at) => [item, at]))
  const items: (Run | { value: unknown })[] = []
  for (const item of after) {
    const last = items.at(-1)
    if (Array.isArray(last) && before[last[0] + last[1]] === item) last[1] += 1
    else {
      const from = places.get(item)
      items.push(from === undefined ? { value: JSON.parse(item) } : [from, 1])
    }
  }
  return { items }
}
