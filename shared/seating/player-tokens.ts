import { nameKey } from '../base/text'
import { colourOf, TEAM_COLOURS, type TeamColour } from './team-names'

/** Those that are easiest to tell apart come first, and are given out first. */
export const TOKEN_COLOURS = [
  ...(['Red', 'Blue', 'Yellow', 'Green', 'Purple', 'White'] as const),
  ...(['Orange', 'Pink', 'Teal', 'Brown', 'Navy', 'Lime'] as const),
] satisfies TeamColour[]

/** A team that is called after a colour has the emblem at that colour's place. */
export const EMBLEMS = [
  ...(['flame', 'anchor', 'leaf', 'sun', 'rocket', 'fish', 'heart', 'moon', 'cat'] as const),
  ...(['ghost', 'coffee', 'umbrella', 'lightning', 'sailboat', 'star'] as const),
  ...(['music', 'rabbit', 'cherry'] as const),
]

export type Emblem = (typeof EMBLEMS)[number]

export interface PlayerToken {
  colour: (typeof TOKEN_COLOURS)[number]
  /** An emblem, or one or two letters. */
  mark: string
}

export interface NamedToken extends PlayerToken {
  name: string
}

export function isEmblem(mark: string): mark is Emblem {
  return EMBLEMS.some((emblem) => emblem === mark)
}

export function isSameToken(a: PlayerToken, b: PlayerToken): boolean {
  return a.colour === b.colour && a.mark === b.mark
}

const graphemes = new Intl.Segmenter('en')
const DRAWN = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u

/** The letters, digits and emoji of a word, each whole with its accents and joiners. */
export function lettersOf(word: string): string[] {
  return Array.from(graphemes.segment(word), ({ segment }) => segment).filter((letter) =>
    DRAWN.test(letter),
  )
}

/** Only where the capital is one letter too: ß would become SS. */
function capital(letter: string): string {
  return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter
}

/** The initial, and then two letters for when somebody else has it: Ana Silva is AS, and Anna An. */
export function initialMarks(name: string): string[] {
  const words = name
    .normalize()
    .split(/[\s-]+/)
    .map(lettersOf)
  const [[first, second] = [], ...rest] = words.filter((word) => word.length > 0)
  if (!first) return []
  const last = rest.at(-1)?.[0]
  const pair = capital(first) + (last ? capital(last) : (second ?? ''))
  return [...new Set([capital(first), pair])]
}

/** For a team, and for anybody whom the host has given none. Every device works out the same. */
export function tokenFromName(name: string): { colour: TeamColour; mark: string; isTeam: boolean } {
  const named = colourOf(name)
  const key = nameKey(name)
  // Not "Red Sox", who may meet the Red Devils, nor Rachel Green.
  if (named && key.replace(/^team | team$/, '') === nameKey(named)) {
    return { colour: named, mark: cycled(EMBLEMS, TEAM_COLOURS.indexOf(named)), isTeam: true }
  }
  const hash = Array.from(key).reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) % 65521, 0)
  const marks = initialMarks(name)
  // Teams' names often begin alike: "Team 16" and "Team 17", "The Owls" and "The Bats".
  const mark = / (\d\d?)$/.exec(key)?.[1] ?? (key.includes(' ') ? marks.at(-1) : marks[0])
  return {
    colour: named ?? cycled(TOKEN_COLOURS, hash),
    mark: mark ?? cycled(EMBLEMS, hash),
    isTeam: false,
  }
}

function cycled<Item>(items: Item[], index: number): Item {
  return items[index % items.length] as Item
}
