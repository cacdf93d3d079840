import { isBuiltIn } from '@shared/decks/deck'
import { factUnder } from '@shared/decks/labels'
import { nameLines, type Measure } from './lines'
import { LINE, paged, settingsOf, topicsOf, type Setting, type Slot, type Words } from './pages'

/** Every length here is in ems of the smallest text that the big screen allows. */
export interface Space {
  width: number
  height: number
  plain: Measure
  bold: Measure
}

/** The portrait and the name, which stay while the facts take turns. */
export interface Heading {
  /** Where the portrait is, from the name. */
  shape: 'beside' | 'above'
  portrait: number
  height: number
  nameScale: number
  nameRows: number
  /** With no room taken for the card's number. */
  nameWidth: number
  /** Whether the name is level with that number, and so must stop short of it. */
  meetsBadge: boolean
}

/** How every card of a board is laid out. */
export interface Plan extends Heading, Omit<Setting, 'slots'> {
  /** These take turns. There are none on cards that are too small for facts. */
  pages: Slot[][]
  /** Those of the built-in people who top a deck up, and have other labels. */
  builtInPages: Slot[][]
}

export const GAP = 0.35
export const BADGE_HEIGHT = 1.15
/** The row of dots that says how many pages there are. */
export const DOTS = 0.45
const USUAL_BADGE = 1.9
const NARROWEST_FACT = 5
const MOST_NAME_ROWS = 3
const ONE_FACT_OVER_NAME = 1.4
const PORTRAIT_STEPS = [0, 0.15, 0.3, 0.5, 0.75, 1]

/**
 * One plan for all these cards, with room for the longest of each fact. The games live on facts, so
 * it has the fewest pages, then the most names in full, and then the largest portraits and type.
 */
export function planBoard(cards: readonly Words[], space: Space): Plan {
  const { width, height } = space
  const topics = topicsOf(cards)
  const isOneFact = topics.some(({ label }) => label === '')
  const shape = height > 1.2 * width || (width < 9.5 && height > 7) ? 'above' : 'beside'
  const least = isOneFact ? BADGE_HEIGHT : Math.max(shape === 'above' ? 1.6 : 2 * LINE, height / 5)
  const most = Math.max(least, shape === 'above' ? 0.8 * width : 0.36 * width)
  const settings =
    isOneFact || width >= NARROWEST_FACT ? settingsOf(topics, width, space.plain) : []

  const decks = [cards.filter((card) => !isBuiltIn(card)), cards.filter(isBuiltIn)].map((deck) =>
    topics.map(({ label }) => deck.some(({ facts }) => factUnder(facts, label))),
  )

  const [best] = PORTRAIT_STEPS.flatMap((step) => {
    const heading = headingOf(cards, space, shape, least + step * (most - least))
    const shortened = cards.filter(
      ({ name }) => nameOn(heading, name, USUAL_BADGE, space.bold).join('') !== name,
    ).length
    const room = height - heading.height - (isOneFact ? 0 : GAP)
    return settings
      .filter(({ scale }) => scale <= heading.nameScale * (isOneFact ? ONE_FACT_OVER_NAME : 1))
      .flatMap((setting) => {
        const [pages, builtInPages] = decks.map((has) =>
          pagedWithDots({ ...setting, slots: setting.slots.filter((_, at) => has[at]) }, room),
        )
        if (!pages || !builtInPages) return []
        const turns = pages.length + builtInPages.length
        return turns > 0 ? { ...heading, ...setting, pages, builtInPages, turns, shortened } : []
      })
  }).sort(
    (a, b) =>
      a.turns - b.turns ||
      a.shortened - b.shortened ||
      b.portrait * b.scale ** 2 - a.portrait * a.scale ** 2,
  )
  return best ?? withoutFacts(cards, space)
}

/** The lines of a name, on a card whose number is `badge` wide. */
export function nameOn(heading: Heading, name: string, badge: number, bold: Measure): string[] {
  const width = heading.nameWidth - (heading.meetsBadge ? badge : 0)
  return nameLines(name, width / heading.nameScale, heading.nameRows, bold)
}

/** Undefined if there are facts and they do not fit. */
function pagedWithDots(setting: Setting, room: number): Slot[][] | undefined {
  const whole = paged(setting, room)
  const pages = whole.length > 1 ? paged(setting, room - DOTS) : whole
  return pages.length > 0 || setting.slots.length === 0 ? pages : undefined
}

function withoutFacts(cards: readonly Words[], space: Space): Plan {
  const { width, height } = space
  const nameHeight = headingOf(cards, space, 'above', 0).height
  const heading =
    height - nameHeight < Math.max(BADGE_HEIGHT, width / 5)
      ? headingOf(cards, space, 'beside', Math.min(height, width / 4))
      : headingOf(cards, space, 'above', Math.min(width, height - nameHeight))
  return { ...heading, scale: 1, labelWidth: 0, textWidth: width, pages: [], builtInPages: [] }
}

function headingOf(
  cards: readonly Words[],
  { width, height, bold }: Space,
  shape: Heading['shape'],
  portrait: number,
): Heading {
  const nameScale = Math.min(Math.max(1, Math.sqrt(width * height) / 13), 2.2)
  const row = LINE * nameScale
  if (shape === 'above') {
    const needsTwo = cards.some(({ name }) => bold(name) * nameScale > width)
    const nameRows = needsTwo && height > 9 * row ? 2 : 1
    const name = { nameScale, nameRows, nameWidth: width, meetsBadge: false }
    return { shape, portrait, height: portrait + nameRows * row, ...name }
  }
  const meetsBadge = portrait < BADGE_HEIGHT + 2 * row
  const rows = Math.floor((portrait - (meetsBadge ? 0 : BADGE_HEIGHT)) / row + 0.01)
  const nameRows = Math.min(Math.max(1, rows), MOST_NAME_ROWS)
  const name = { nameScale, nameRows, nameWidth: width - portrait - GAP, meetsBadge }
  return { shape, portrait, height: Math.max(portrait, row), ...name }
}
