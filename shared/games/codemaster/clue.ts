import { refuse } from '../../base/refusal'
import { nameKey } from '../../base/text'

const MAX_CLUE_LENGTH = 30

/** `names` are those of the cards still on the table. Any one word of a name counts as the name. */
export function checkClue(word: string, names: string[]): void {
  if (/\s/.test(word)) refuse('not-one-word', 'A clue is one word. Try another.')
  if (Array.from(word).length > MAX_CLUE_LENGTH)
    refuse('clue-too-long', `A clue can have at most ${MAX_CLUE_LENGTH} letters. Try another.`)
  const clue = bareWord(word)
  const taken = names
    .flatMap((name) => [name, ...name.split(/\s+/), ...name.split(/[\s\p{Pd}]+/u)])
    .map(bareWord)
  if (clue !== '' && taken.includes(clue))
    refuse('name-on-table', 'A clue cannot be a name on the table. Try another.')
}

/** Equal for words that sound the same when read out: "Zoë’s!" and "zoe". */
function bareWord(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/['’]s\P{L}*$/u, '')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '')
}
