import { nameKey } from '@shared/base/text'

const MOST_OFFERED = 6

/** Looser than a name's key: "zoe" finds Zoë. */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '')

interface Field {
  /** What the text stands for as a whole, such as the player that it was merged into. */
  meant?: string[]
  /** Whoever once went by the text, which may mean them still, or somebody new. */
  formerly?: string[]
  /** Whether nothing new can be entered, so that a few letters can only be the start of a choice. */
  closed?: boolean
  /** Other texts by which a choice is found. */
  spellingsOf?: (choice: string) => readonly string[]
}

interface Suggestions {
  texts: string[]
  /** Whether Enter can take the first. Otherwise one has to be chosen. */
  sure: boolean
}

/**
 * What is typed in full never loses to something longer. "Sam" is taken for a name, but "sam" could
 * as well be the start of Samira's, and a guess either way would give a game to the wrong person.
 */
export function suggestionsFor(
  input: string,
  choices: readonly string[],
  { meant = [], formerly = [], closed = false, spellingsOf }: Field = {},
): Suggestions {
  const [typed, key] = [input.trim(), searchKey(input)]
  if (key === '') return { texts: firstOf(choices), sure: false }
  const keyed = choices.flatMap((text) =>
    [text, ...(spellingsOf?.(text) ?? [])].map((spelling) => ({ text, key: searchKey(spelling) })),
  )
  const having = (fits: (key: string) => boolean): string[] =>
    keyed.filter((choice) => fits(choice.key)).map(({ text }) => text)
  const sameLetters = having((each) => each === key)
  const exact = [...new Set(sameLetters)].filter((text) => nameKey(text) === nameKey(typed))
  const inFull = meant.length > 0 ? meant : exact
  const close = firstOf([
    ...inFull,
    ...sameLetters,
    ...formerly,
    ...having((each) => each.startsWith(key)),
    ...having((each) => each.replaceAll('(', '').includes(` ${key}`)),
  ])

  if (inFull.length > 0) return { texts: close, sure: inFull.length === 1 }
  if (closed || sameLetters.length > 0) return { texts: [...close, typed], sure: true }
  const isNew = formerly.length === 0 && (close.length === 0 || /\p{Lu}/u.test(typed))
  if (isNew) return { texts: [typed, ...close], sure: true }
  return { texts: [...close, typed], sure: false }
}

function firstOf(texts: readonly string[]): string[] {
  return [...new Set(texts)].slice(0, MOST_OFFERED)
}
