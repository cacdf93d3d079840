import { z } from 'zod'
import { MAX_TEXT_LENGTH } from './text'

export const seatSchema = z.int().min(0)

/** A count that somebody typed. `what`: "The number of sets". */
export function wholeNumber(what: string, least: number, most?: number): z.ZodInt {
  const range = most === undefined ? `${least} or more` : `from ${least} to ${most}`
  const atLeast = z.int(`${what} must be a whole number, ${range}.`).min(least)
  return most === undefined ? atLeast : atLeast.max(most)
}

const BREAKS_OR_HALF_CHARACTERS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u

/** A line that somebody typed, kept as typed but for its outer spaces. `what`: "A name". */
export function lineOfText(what: string, longest = MAX_TEXT_LENGTH): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .refine((text) => VISIBLE.test(text), `${what} cannot be empty.`)
    .refine((text) => !BREAKS_OR_HALF_CHARACTERS.test(text), `${what} must be one line of text.`)
    .refine(
      (text) => Array.from(text).length <= longest,
      `${what} can have at most ${longest} characters.`,
    )
}

export function emptyOr(line: z.ZodType<string, string>): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const message = text && line.safeParse(text).error?.issues[0]?.message
      if (message) context.addIssue(message)
    })
}
