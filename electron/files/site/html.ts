const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** Only `html` makes it, so any other string is text. */
class Markup {
  constructor(readonly source: string) {}
}

export type Html = Markup | string | number | null | false | Html[]

/** Escapes all that is put into it, other than its own results. */
export function html(parts: TemplateStringsArray, ...values: Html[]): Markup {
  return new Markup(
    withoutIndents(parts)
      .map((part, index) => part + sourceOf(values[index] ?? null))
      .join(''),
  )
}

function sourceOf(value: Html): string {
  if (value instanceof Markup) return value.source
  if (Array.isArray(value)) return value.map(sourceOf).join('')
  if (value === null || value === false) return ''
  return String(value).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
}

const trimmed = new WeakMap<TemplateStringsArray, string[]>()

/** They would be a third of a long league's site. */
function withoutIndents(parts: TemplateStringsArray): string[] {
  const known = trimmed.get(parts) ?? parts.map((part) => part.replace(/\n\s+/g, '\n'))
  trimmed.set(parts, known)
  return known
}
