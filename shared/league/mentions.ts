import { ERASED } from '../base/free-text'
import { nameKey } from '../base/text'

/** These scripts put no spaces between words, so a name in them can touch its neighbours. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}'
const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]`

/**
 * Gives a function that blanks these names where they stand as whole words in a text.
 * `othersNames` are spared: erasing Sam leaves Sam Jones alone.
 */
export function nameBlanker(names: string[], othersNames: string[]): (text: string) => string {
  const spared = new Set(othersNames.map(nameKey))
  const own = names.filter((name) => !spared.has(nameKey(name)))
  if (own.length === 0) return (text) => text
  const longer = othersNames.filter((other) =>
    own.some((name) => nameKey(other).includes(nameKey(name))),
  )
  const choices = [...own, ...longer].sort((a, b) => b.length - a.length).map(patternFor)
  const mention = new RegExp(`(?<!${LETTER})(?:${choices.join('|')})(?!${LETTER})`, 'giu')
  return (text) => {
    const composed = text.normalize('NFC')
    const blanked = composed.replace(mention, (name) => (spared.has(nameKey(name)) ? name : ERASED))
    return blanked === composed ? text : blanked
  }
}

function patternFor(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
}
