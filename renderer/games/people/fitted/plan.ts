import type { Person } from '@shared/decks/deck'
import { linesOf, nameLines, paged, type Line, type Measure } from './lines'

/** Every length here is in ems of the smallest text that the big screen allows. */
export interface Space {
  width: number
  height: number
  /** The width of the number in the top right corner. */
  badge: number
  plain: Measure
  bold: Measure
}

export interface Plan {
  /** Where the portrait is: beside all the words, beside the name alone, or above them. */
  shape: 'beside' | 'heading' | 'above'
  portrait: number
  scale: number
  name: string[]
  /** These take turns. There are none on a card that is too small for facts. */
  pages: Line[][]
}

type Words = Pick<Person, 'name' | 'facts'>
type Attempt = Pick<Plan, 'shape' | 'portrait' | 'scale'> & { nameRows: number }

export const LINE = 1.1
export const GAP = 0.3
const BADGE_HEIGHT = 1.25
const NARROWEST_FACT = 4.5
const NARROWEST_NAME = 2
const PORTRAIT_SHARES = [1, 0.8, 0.62, 0.48, 0.36, 0.26]
const SCALES = [1, 1.2, 1.5, 2]

/** Wordier than most, so that what suits this card suits the rest. */
export function typicalOf(deck: readonly Words[]): Words | undefined {
  const length = ({ name, facts }: Words): number =>
    facts.reduce((sum, { label, text }) => sum + label.length + text.length, name.length)
  return [...deck].sort((a, b) => length(a) - length(b))[Math.floor(deck.length * 0.75)]
}

/**
 * The best way to lay a person out in this space. With `insist`, facts come before all else.
 * So that a board looks like one deck, it follows the plan `like` as far as that hides nothing.
 */
export function planFace(words: Words, space: Space, insist = false, like?: Plan): Plan {
  const side = Math.min(space.width, space.height)
  const portraits = [...PORTRAIT_SHARES.map((share) => share * side), 2 * LINE, BADGE_HEIGHT]
    .filter((size) => size >= BADGE_HEIGHT && size <= side)
    .concat(0)
  const shapes: Plan['shape'][] = [
    space.width > 1.25 * space.height ? 'beside' : 'above',
    'heading',
  ]
  const plans = shapes.flatMap((shape) =>
    portraits.flatMap((portrait) =>
      SCALES.flatMap((scale) =>
        [1, 2, 3].flatMap(
          (nameRows) => laidOut(words, space, { shape, portrait, scale, nameRows }, insist) ?? [],
        ),
      ),
    ),
  )
  const ranked = plans
    .map((plan) => ({ plan, worth: worthOf(plan, words, side, insist) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ plan }) => plan)
  const [best] = ranked
  if (!best) return { shape: 'above', portrait: side, scale: 1, name: [], pages: [] }
  const alike = ranked.filter(
    ({ shape, portrait, name, pages }) =>
      shape === like?.shape &&
      portrait > 0 &&
      pages.length === best.pages.length &&
      name.join('') === best.name.join(''),
  )
  const sameText = alike.filter(({ scale }) => scale === like?.scale)
  return (
    sameText.find(({ portrait }) => portrait === like?.portrait) ?? sameText[0] ?? alike[0] ?? best
  )
}

function laidOut(words: Words, space: Space, attempt: Attempt, insist: boolean): Plan | null {
  const { shape, portrait, scale, nameRows } = attempt
  const besidePortrait = space.width - portrait - GAP
  if (shape === 'above' && portrait === 0) return null
  const nameWidth = (shape === 'above' ? space.width : besidePortrait - space.badge) / scale
  if (nameWidth < NARROWEST_NAME) return null
  const name = nameLines(words.name, nameWidth, nameRows, space.bold)
  if (name.length < nameRows) return null

  const nameHeight = name.length * LINE * scale
  const taken = {
    beside: nameHeight,
    heading: Math.max(portrait, nameHeight),
    above: portrait + nameHeight,
  }[shape]
  if (taken > space.height) return null

  const width = (shape === 'beside' ? besidePortrait : space.width) / scale
  const rows = Math.floor((space.height - taken) / (LINE * scale))
  const hasRoom = insist ? rows >= 1 : rows >= 2 && width >= NARROWEST_FACT
  const facts = hasRoom ? words.facts.map((fact) => linesOf(fact, width, space.plain)) : []
  return { shape, portrait, scale, name, pages: paged(facts, rows) }
}

/** The games live on facts, so seeing them all at once is worth more than a larger portrait. */
function worthOf(plan: Plan, words: Words, side: number, insist: boolean): number {
  const { shape, portrait, scale, name, pages } = plan
  const isMute = words.facts.length > 0 && pages.length === 0
  const linesToAFact = pages.flat().length / Math.max(1, words.facts.length)
  const shownName = name.join('')
  const brokenWords = [name, ...pages.map((page) => page.map(({ label, text }) => label + text))]
    .flatMap((lines) => lines.slice(0, -1))
    .filter((line) => /[^\s-]$/.test(line) && !words.facts.some(({ text }) => endsIn(text, line)))
  return (
    (portrait > 0 ? Math.sqrt(portrait / side) : -3) +
    0.35 * Math.log2(scale) -
    0.6 * Math.log2(Math.max(1, pages.length)) -
    (isMute ? (insist ? 10 : 5.5) : 0) -
    (shownName === words.name ? 0 : shownName.endsWith('…') ? 1.5 : 0.4) -
    (brokenWords.length > 0 ? 0.35 : 0) -
    0.4 * Math.log2(Math.max(1, linesToAFact)) -
    0.04 * name.length -
    (shape === 'heading' ? 0.1 : 0)
  )
}

function endsIn(fact: string, line: string): boolean {
  return fact.endsWith(line) || line.endsWith(fact)
}
