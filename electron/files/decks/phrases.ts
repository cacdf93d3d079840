import { plainWords } from '@shared/base/text'

/*
 * A list of phrases is written as they are spelt, parted by commas or lines, and is tried on what
 * `wordsOf` gives. `show|use` is either word, `allerg*` and `*allergie` may run on, and a `~` stands
 * for up to four words.
 */

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u

/** Like `plainWords`, but a question about consent may be a paragraph. */
export function wordsOf(text: string): string {
  const parts = text.slice(0, 2000).split(/\s+/)
  return parts.map(plainWords).filter(Boolean).join(' ')
}

/** Has no gaps between its words, so that they cannot be counted. */
export function isUnspaced(text: string): boolean {
  return UNSPACED.test(text)
}

export function containing(list: string): RegExp {
  const bounded = (phrase: string): string =>
    isUnspaced(phrase) ? patternOf(phrase) : `(?<![^ ])${patternOf(phrase)}(?![^ ])`
  return new RegExp(phrasesIn(list).map(bounded).join('|'))
}

export function startingWith(list: string): RegExp {
  return new RegExp(`^(?:${phrasesIn(list).map(patternOf).join('|')})(?![^ ])`)
}

export function exactly(list: string): RegExp {
  return new RegExp(`^(?:${phrasesIn(list).map(patternOf).join('|')})$`)
}

function phrasesIn(list: string): string[] {
  return list.trim().split(/\s*[,\n]\s*/)
}

function patternOf(phrase: string): string {
  const spelt = (word: string): string => word.split('*').map(plainWords).join('[^ ]*')
  return phrase
    .split(' ')
    .map((word) => (word === '~' ? word : `(?:${word.split('|').map(spelt).join('|')})`))
    .join(' ')
    .replaceAll(' ~', '(?: [^ ]+){0,4}')
}
