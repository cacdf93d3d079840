import { quoted } from '@renderer/ui/wording'

/** The Dreamer's word, or `spoken` where it was not typed. */
export function wordOr(word: string | null, spoken: string): string {
  return word === null ? spoken : quoted(word)
}
