import { MAX_TEXT_LENGTH, nameKey } from '../../base/text'
import { CATEGORIES, type Category } from './categories'
import { MAX_WORDS } from './moves'

export const MOST_IN_A_PACK = 500

export type Theme = Pick<Category, 'title' | 'words'>

export interface Pack {
  id: string
  name: string
  inPlay: boolean
  categories: Theme[]
}

export interface PackList {
  categories: Theme[]
  /** Titles that were in the list more than once, and are kept once. */
  repeated: string[]
  problems: string[]
}

const BULLET = /^(?:[-*•–]|\d{1,3}[.)])\s+/
/** "(2)", "(2 words)", or a spreadsheet's second column. "Apollo 13" has no count. */
const WORD_COUNT = /(?:\((\d{1,2})(?: ?words?)?\)|[\t,;] *(\d{1,2})(?: ?words?)?)$/i

/** Reads a typed or pasted list: a category a line, with its number of words if that is not 1. */
export function readPackList(text: string): PackList {
  const list: PackList = { categories: [], repeated: [], problems: [] }
  const seen = new Set<string>()
  for (const [index, written] of text.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const line = written.trim().replace(BULLET, '')
    if (!line) continue
    const count = WORD_COUNT.exec(line)
    const title = line.slice(0, count?.index).replace(/\s+/g, ' ').trim()
    const theme = { title, words: Number(count?.[1] ?? count?.[2] ?? 1) }
    const problem = problemWith(theme)
    if (problem) list.problems.push(`Line ${index + 1} ${problem}.`)
    else if (seen.has(nameKey(title))) list.repeated.push(title)
    else list.categories.push(theme)
    seen.add(nameKey(title))
  }
  const count = list.categories.length
  if (count > MOST_IN_A_PACK) {
    list.problems.push(`A pack holds ${MOST_IN_A_PACK} categories; this list has ${count}.`)
  }
  return list
}

/** What `readPackList` reads back the same. */
export function writePackList(categories: readonly Theme[]): string {
  const line = ({ title, words }: Theme): string => {
    const counted = words > 1 || WORD_COUNT.test(title)
    const written = counted ? `${title} (${words})` : title
    return BULLET.test(written) ? `- ${written}` : written
  }
  return categories.map(line).join('\n')
}

/** Each title once. Where a pack repeats a built-in one, the pack's number of words holds. */
export function categoriesInPlay(packs: readonly Pack[], withBuiltIn: boolean): Theme[] {
  const own = packs.flatMap(({ inPlay, categories }) => (inPlay ? categories : []))
  const all = [...(withBuiltIn ? CATEGORIES : []), ...own]
  return [...new Map(all.map((theme) => [nameKey(theme.title), theme])).values()]
}

export function unplayed(categories: readonly Theme[], played: readonly string[]): Theme[] {
  const keys = new Set(played.map(nameKey))
  return categories.filter(({ title }) => !keys.has(nameKey(title)))
}

function problemWith({ title, words }: Theme): string | null {
  if (!title) return 'has a number and no category'
  if (Array.from(title).length > MAX_TEXT_LENGTH) {
    return `is longer than ${MAX_TEXT_LENGTH} characters. Put each category on a line of its own`
  }
  return words < 1 || words > MAX_WORDS ? `asks for ${words} words. Use 1 to ${MAX_WORDS}` : null
}
