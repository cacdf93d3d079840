export const MAX_TEXT_LENGTH = 60

/** Equal for texts that differ only in case, outer spaces or how an accent is encoded. */
export function foldText(text: string): string {
  // Going through capitals folds letters with two small forms, such as ß and ss.
  return text.trim().toUpperCase().toLowerCase().normalize('NFC')
}

/** Equal for two spellings of one person's name: inner spacing is ignored too. */
export function nameKey(name: string): string {
  return foldText(name.normalize('NFKC')).replace(/\s+/g, ' ')
}

/**
 * Equal for texts that are called out alike: "Ice-cream!" and "ice cream". Accents count, since in
 * many languages they make another word, and so does the point in 1.5.
 */
export function spokenKey(text: string): string {
  const key = nameKey(text)
  return key.replace(/[\s\p{Cf}]|(?<!\d)\p{P}|\p{P}(?!\d)/gu, '') || key
}

/** Letters whose stroke Unicode does not count as an accent. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h' }

/** As `spokenKey`, for what different people typed, who may have left the accents off. */
export function bareKey(text: string): string {
  return spokenKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđħ]/g, (letter) => STROKED[letter] ?? letter)
}

/** The first that is another spelling of one before it. */
export function firstRepeated(names: readonly string[]): string | undefined {
  const keys = names.map(nameKey)
  return names.find((name, index) => keys.indexOf(nameKey(name)) < index)
}

const alphabet = new Intl.Collator('en', { numeric: true })

/** For sorting: capitals and accents come second, and Player 2 is before Player 10. */
export function byAlphabet(a: string, b: string): number {
  return alphabet.compare(a, b)
}

/** The alphabet alone takes "Team 01" and "Team 1" for the same. */
export function byName(a: { name: string }, b: { name: string }): number {
  return byAlphabet(a.name, b.name) || Number(a.name > b.name) - Number(a.name < b.name)
}

/** Small letters and digits with single spaces between: "Player’s_Name:" gives "players name". */
export function plainWords(text: string | number): string {
  return String(text)
    .slice(0, 300)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

/** Cuts a line that was put together from others to the length of one that can be typed. */
export function shortened(text: string): string {
  const letters = Array.from(text)
  if (letters.length <= MAX_TEXT_LENGTH) return text
  return `${letters.slice(0, MAX_TEXT_LENGTH - 1).join('')}…`
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`
}

/** A wrong word count is never illegal, so this is advice for whoever is typing. */
export function wordCountWarning(name: string, words: number): string | null {
  const count = name.split(/\s+/).filter(Boolean).length
  return count === 0 || count === words ? null : `${counted(count, 'word')}, not ${words}`
}

const conjunction = new Intl.ListFormat('en-GB')

export function listed(items: string[]): string {
  return conjunction.format(items)
}
