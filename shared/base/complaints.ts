import type { z } from 'zod'
import { counted } from './text'

type Issue = z.core.$ZodRawIssue

const MOST_CHOICES_NAMED = 6
const LONGEST_KEY = 40
const KINDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
}

/**
 * For `safeParse`. A schema's own message is a sentence. Wherever it has none, this gives the end
 * of one, such as "must be a whole number", for `complaintAbout` to finish.
 */
export const IN_PLAIN_WORDS = { error: faultIn }

/** `what` starts the sentence: "The move". */
export function complaintAbout(what: string, { path, message }: z.core.$ZodIssue): string {
  if (!/^[a-z].*[^.]$/s.test(message)) return message
  if (path.length === 0) return `${what} ${message}.`
  return `${what} is not valid: ${placeOf(path)} ${message}.`
}

function faultIn(issue: Issue): string {
  if (issue.input === undefined) return 'is missing'
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected]
      return kind ? `must be ${kind}` : 'is not in a form that Close Call reads'
    }
    case 'too_small':
      return tooFew(issue.origin, Number(issue.minimum), issue.inclusive)
    case 'too_big':
      return tooMany(issue.origin, Number(issue.maximum), issue.inclusive)
    case 'invalid_value':
      return notAmong(issue.values)
    case 'unrecognized_keys':
      return `has “${issue.keys[0]?.slice(0, LONGEST_KEY)}”, which Close Call does not know`
    default:
      return 'is not one that Close Call knows'
  }
}

function tooFew(origin: string, least: number, inclusive = true): string {
  const unit = unitOf(origin)
  if (unit) return least === 1 ? 'cannot be empty' : `needs at least ${counted(least, unit)}`
  if (least <= Number.MIN_SAFE_INTEGER) return 'is too far below zero'
  return `must be ${inclusive ? 'at least' : 'more than'} ${least}`
}

function tooMany(origin: string, most: number, inclusive = true): string {
  const unit = unitOf(origin)
  if (unit) return `can have at most ${counted(most, unit)}`
  if (most >= Number.MAX_SAFE_INTEGER) return 'is too large'
  return `must be ${inclusive ? 'at most' : 'less than'} ${most}`
}

function unitOf(origin: string): string | undefined {
  return { string: 'character', array: 'item' }[origin]
}

function notAmong(values: readonly unknown[]): string {
  if (values.length > MOST_CHOICES_NAMED) return 'is not one that Close Call knows'
  return `must be ${values.map((value) => `“${String(value)}”`).join(' or ')}`
}

/** From the inside out: “score” in item 3 of “lines”. */
function placeOf(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `item ${key + 1} of` : `“${spelledOut(key)}” in`))
    .reverse()
    .join(' ')
    .replace(/ (in|of)$/, '')
}

function spelledOut(key: string | symbol): string {
  return String(key)
    .slice(0, LONGEST_KEY)
    .replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}
