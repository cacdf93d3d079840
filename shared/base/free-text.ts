import type { z } from 'zod'
import { foldText } from './text'

/** Gives the text to keep in place of one that somebody typed. */
export type Rewrite = (text: string) => string

const PROBE = 'x0x'
const BLANKS = /\berased\d+\b/gi

/** What people read in place of anything that an erasure took. */
export const ERASED = '[erased]'

/**
 * A move, or a match's options, with all that was typed into it rewritten. A string counts as
 * typed if the schema would take any other in its place, so no game has to list its own.
 */
export function rewriteFreeText(value: unknown, schema: z.ZodType, rewrite: Rewrite): unknown {
  const root = { value: JSON.parse(JSON.stringify(value)) as unknown }
  function visit(holder: object): void {
    for (const [key, item] of Object.entries(holder) as [string, unknown][]) {
      if (typeof item === 'object' && item !== null) visit(item)
      if (typeof item !== 'string') continue
      Reflect.set(holder, key, PROBE)
      Reflect.set(holder, key, schema.safeParse(root.value).success ? rewrite(item) : item)
    }
  }
  visit(root)
  return root.value
}

/**
 * Blanks the texts of one match that `wanted` picks. Rules compare texts with each other, so those
 * that were the same stay the same, and those that differed still differ.
 */
export function blanking(wanted: (text: string) => boolean): Rewrite {
  const blanks = new Map<string, string>()
  return (text) => {
    const key = foldText(text)
    // The blanks of an earlier erasure are numbered again, so that none is used for two texts.
    const isWanted = /^erased\d+$/.test(key) || wanted(text)
    if (isWanted && !blanks.has(key)) blanks.set(key, `erased${blanks.size + 1}`)
    return blanks.get(key) ?? text
  }
}

export function holdsBlanks(value: unknown): boolean {
  return (JSON.stringify(value) ?? '').search(BLANKS) >= 0
}

/** For anything that is shown. Only the rules need to tell one blank from another. */
export function withBlanksWorded<Value>(value: Value): Value {
  if (!holdsBlanks(value)) return value
  return JSON.parse(JSON.stringify(value).replace(BLANKS, ERASED)) as Value
}
