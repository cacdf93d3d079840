const TITLE = /^(mr|mrs|ms|mx|miss|dr|prof|rev|sir)\.?$/i
const SUFFIX = /^(jr|jnr|sr|snr|ii|iii|iv|phd)\.?$/i
/** As in "Player 12". A longer one may be a year of birth, or a phone's. */
const SMALL_NUMBER = /^\d{1,3}$/
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hangul}]/u
/** What follows any of these is a remark or an address, and no part of the name. */
const REMARK = /(?<=\S)\s*[([（@].*|\s[-–—/|]\s.*/su
/** Between Sam and Taylor in SamTaylor, though not in DeShawn. */
const RUN_TOGETHER = /(?<=\p{Ll}{2})(?=\p{Lu})/u
const QUOTED = /\s["“‘'«][^\s].*?["”’'»](?=\s|$)/gu

/**
 * First name and initial: "Sam Taylor", "Taylor, Sam" and "sam.taylor@example.org" all lose the
 * Taylor. One word is taken for a first name.
 */
export function shortName(name: string): string {
  const words = wordsOf(name)
  const number = words.length > 1 && SMALL_NUMBER.test(words.at(-1) ?? '') ? words.pop() : undefined
  const [first = '', ...others] = words
  const initial = others.map(initialOf).findLast(Boolean)
  const alone = others.length === 0 ? givenPartOf(first) : first
  return [alone, initial && `${initial}.`, number].filter(Boolean).join(' ') || 'Player'
}

/** With the first name first. */
function wordsOf(name: string): string[] {
  const bare = name
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(REMARK, '')
    .replace(QUOTED, '')
  const parts = bare
    .split(/[,，،]/)
    .map((part) => part.split(/[\s._・·]+|\d{4,}/).filter(Boolean))
    .map((part, comma) => part.filter((word, index) => comma + index === 0 || !SUFFIX.test(word)))
  const words = parts.reverse().flat()
  if (words.length === 1) words.push(...(words.pop() ?? '').split(RUN_TOGETHER))
  // In "Mr Taylor" the title is all that can be shown.
  if (words.length > 2 && TITLE.test(words[0] ?? '')) words.shift()
  const lettered = words.slice(Math.max(0, words.findIndex(initialOf)))
  const isFamilyFirst = parts.length === 1 && FAMILY_FIRST.test(lettered[0] ?? '')
  return isFamilyFirst ? [...lettered.slice(1), ...lettered.slice(0, 1)] : lettered
}

function initialOf(word: string): string {
  return /\p{L}\p{M}*/u.exec(word)?.[0] ?? ''
}

/** Chinese, Japanese and Korean names are written as one word, which starts with the family's. */
function givenPartOf(word: string): string {
  if (!FAMILY_FIRST.test(word)) return word
  const inKana = /[\p{sc=Hiragana}\p{sc=Katakana}ー]{2,}$/u.exec(word)?.[0]
  const letters = Array.from(word)
  return inKana ?? letters.slice(letters.length > 2 ? -2 : -1).join('')
}
