import { z } from 'zod'

/** A local date, as YYYY-MM-DD. Days sort and compare as text. */
export type Day = string

export const daySchema = z
  .string()
  .refine(isDay, 'Give a real date between 1900 and 2199, such as 2026-03-06.')

export function isDay(text: string): boolean {
  return z.iso.date().safeParse(text).success && text >= '1900' && text < '2200'
}
