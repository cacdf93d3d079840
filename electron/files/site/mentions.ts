import { foldText } from '@shared/base/text'

/** These scripts leave no space round a name, so each of their letters counts as a word. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}'
const WORD = new RegExp(
  `[${UNSPACED}]\\p{M}*|\\p{N}+|(?:\\p{Lu}\\p{M}*)+(?:\\p{Ll}\\p{M}*)*|(?:(?![${UNSPACED}\\p{Lu}])\\p{L}\\p{M}*)+|\\p{So}`,
  'gu',
)

/** Equal whatever the case, accents, spaces and punctuation: "O’Brien", "o brien" and "OBRIEN". */
export function lettersOf(text: string): string {
  return foldText(text.normalize('NFKD').replace(/[^\p{L}\p{N}\p{So}]/gu, ''))
}

/**
 * Replaces each run of whole words whose `lettersOf` are in `replacements`, the longest first.
 * It finds Sam Taylor in "SamTaylor’s team" and Taylor in "The Taylors", but no Sam in "Samurai".
 */
export function withMentionsReplaced(
  text: string,
  replacements: ReadonlyMap<string, string>,
): string {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    return { letters: lettersOf(word), start: index, end: index + word.length }
  })
  let [replaced, done] = ['', 0]
  for (const [index, { start }] of words.entries()) {
    if (start < done) continue
    let run = ''
    const mentions = words.slice(index).flatMap(({ letters, end }) => {
      run += letters
      const singular = letters.length > 4 ? run.replace(/s$/, '') : run
      const by = replacements.get(run) ?? replacements.get(singular)
      return by === undefined ? [] : { by, end }
    })
    const longest = mentions.at(-1)
    if (!longest) continue
    replaced += text.slice(done, start) + longest.by
    done = longest.end
  }
  return replaced + text.slice(done)
}
