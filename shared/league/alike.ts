import { plainWords } from '../base/text'

const wordsOf = (name: string): string[] => plainWords(name).split(' ')

const isInitialOf = (letter: string, word: string): boolean =>
  /^\p{L}$/u.test(letter) && word.startsWith(letter)

/** Whether two names could be one person's: Ana, Ana S. and Ana Silva, but not Anabel or Ana Souza. */
export function areAlike(one: string, other: string): boolean {
  const [ones, others] = [wordsOf(one), wordsOf(other)]
  const shared = ones.filter((word) => others.includes(word))
  const rest = (words: string[]): string[] => words.filter((word) => !shared.includes(word))
  const abridges = (short: string[], long: string[]): boolean =>
    rest(short).every((letter) => rest(long).some((word) => isInitialOf(letter, word)))
  return (
    shared.some(({ length }) => length > 1) && (abridges(ones, others) || abridges(others, ones))
  )
}
