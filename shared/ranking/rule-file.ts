import { z } from 'zod'
import { parseOrRefuse, refuse } from '../base/refusal'
import { ruleSetSchema, type RuleSet } from './rule-set'

const FORMAT = 'close-call-rules'
const VERSION = 1

const headingSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) })

export function ruleFileText(rules: RuleSet): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...rules }, null, 2)}\n`
}

/** `name` is the file's. May `refuse`. */
export function ruleSetIn(name: string, json: unknown): RuleSet {
  const heading = headingSchema.safeParse(json).data
  if (!heading) refuse('not-rules', `${name} is not a rule set that Close Call has saved.`)
  if (heading.version > VERSION) {
    refuse('newer-rules', `${name} is from a newer Close Call. Update this one to open it.`)
  }
  const fields = Object.entries(heading).filter(([key]) => !(key in headingSchema.shape))
  return parseOrRefuse(ruleSetSchema, Object.fromEntries(fields), `The rule set in ${name}`)
}
