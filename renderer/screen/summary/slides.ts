import type { Summary, SummaryRow } from '@shared/protocol/summary'
import { pointsText } from '@renderer/ui/wording'
import { awardCards, cardFormat, resultCards, type Card } from './cards'
import type { Ranked } from './climbs'
import { emsOf, inParts, layOut, lineHeight, TOKEN_EM, type Format, type Layout } from './columns'
import { alphabetically, type Sitter } from '@renderer/features/screens/sitters'

/** Among more people than this, a name is found sooner by the alphabet than table by table. */
const MOST_SHOWN_BY_TABLE = 24
const NARROWEST_TABLE_EM = 10
const WIDEST_TABLE_EM = 16
const NAMES_IN_A_PILE = 6
const TEAMS_IN_A_PILE = 2
const PILE_WIDTH = 38

export interface Sheet<Item> extends Omit<Layout<Item>, 'pages'> {
  columns: Item[][]
}

export interface WholeStep {
  place: number
  names: string[]
  /** What is written on it, under the place. */
  note?: string
  /** Who is in each team that has a name of its own. */
  members?: Map<string, string>
}

export interface PodiumStep extends Omit<WholeStep, 'names'> {
  /** The names that stand on it, side by side. */
  piles: string[][]
}

export interface Heading {
  title: string
  aside?: string
  /** The tournament that it is about. */
  event?: string
}

export type Slide = Heading &
  (
    | { kind: 'cards'; sheet: Sheet<Card> }
    | { kind: 'index'; sheet: Sheet<Sitter> }
    | { kind: 'standings'; sheet: Sheet<SummaryRow & Ranked> }
    | { kind: 'names'; sheet: Sheet<string> }
    /** `final` names what it is the last word on. */
    | { kind: 'podium'; steps: PodiumStep[]; final?: string }
    | { kind: 'message'; text: string }
  )

function indexFormat(sitters: Sitter[]): Format<Sitter> {
  const besideEm = ({ table = '' }: Sitter): number => Math.max(3, 1.4 + 0.6 * emsOf(String(table)))
  const wider = Math.max(3, ...sitters.map(besideEm)) - 3
  return {
    narrowestEm: 11.5 + wider,
    widestEm: 17 + wider,
    gapEm: 0,
    heading: 4,
    heightOf: (sitter, column) => lineHeight(sitter.name, TOKEN_EM + besideEm(sitter), column),
  }
}

const STANDINGS: Format<SummaryRow & Ranked> = {
  narrowestEm: 20,
  widestEm: 30,
  gapEm: 0.18,
  heading: 4.6,
  heightOf: ({ name }, column) => lineHeight(name, 11.6 + TOKEN_EM, column),
}

const NAMES: Format<string> = {
  narrowestEm: 9,
  widestEm: 16,
  gapEm: 0.4,
  spread: true,
  heightOf: (name, column) => lineHeight(name, 0.6 + TOKEN_EM, column),
}

export function resultSlides({ results }: Summary, width: number): Slide[] {
  return cardSlides({ title: 'Tonight’s results' }, results.flatMap(resultCards), 14, width)
}

export function standingSlides({ standings, season }: Summary, width: number): Slide[] {
  const heading = { title: 'Standings', aside: season ?? 'All results' }
  const rows = standings.map((row, rank) => ({ ...row, rank }))
  const sheets = sheetsOf(rows, STANDINGS, width)
  return sheets.map((sheet) => ({ kind: 'standings', ...heading, sheet }))
}

export function podiumAndAwards(summary: Summary, width: number): Slide[] {
  if (summary.everybody.length > 0) return everybodysNames(summary, width)
  const awards = summary.awards.flatMap(awardCards)
  return [
    ...tonightsPodium(summary, width),
    ...cardSlides({ title: 'Tonight’s awards' }, awards, 13, width),
  ]
}

export function sheetsOf<Item>(items: Item[], format: Format<Item>, width: number): Sheet<Item>[] {
  const { pages, ...measures } = layOut(items, format, width)
  return pages.map((columns) => ({ ...measures, columns }))
}

export function cardSlides(
  heading: Heading,
  cards: Card[],
  narrowestEm: number,
  width: number,
): Slide[] {
  const sheets = sheetsOf(cards, cardFormat(narrowestEm), width)
  return sheets.map((sheet) => ({ kind: 'cards', ...heading, sheet }))
}

export function indexSlides(heading: Heading, sitters: Sitter[], width: number): Slide[] {
  const sheets = sheetsOf(alphabetically(sitters), indexFormat(sitters), width)
  return sheets.map((sheet) => ({ kind: 'index', ...heading, sheet }))
}

export function messageSlides(text: string): Slide[] {
  return text ? [{ kind: 'message', title: 'From your host', text }] : []
}

export function seatingSlides(
  round: string | undefined,
  tables: Card[],
  sitters: Sitter[],
  width: number,
): Slide[] {
  const heading = { title: 'Find your table', aside: round }
  if (sitters.length <= MOST_SHOWN_BY_TABLE) {
    // Cards that are wide enough for every name, where one page holds them.
    const longest = Math.max(
      ...sitters.map(({ name }) => emsOf(name) + TOKEN_EM),
      NARROWEST_TABLE_EM,
    )
    for (const narrowestEm of [Math.min(longest, WIDEST_TABLE_EM), NARROWEST_TABLE_EM]) {
      const byTable = cardSlides(heading, tables, narrowestEm, width)
      if (byTable.length === 1) return byTable
    }
  }
  return indexSlides(heading, sitters, width)
}

/** Only the lowest step can be crowded, since three on a higher one leave no place below. */
export function podiumSlides(
  heading: Heading & { final?: string },
  podium: WholeStep[],
  width: number,
): Slide[] {
  const lowest = podium.at(-1)
  if (!lowest) return []
  const higher = podium.slice(0, -1).map(({ names, ...step }) => ({ ...step, piles: [names] }))
  const across = Math.max(1, Math.floor(width / PILE_WIDTH) - higher.length)
  const { names, ...step } = lowest
  const pileCount = Math.ceil(
    names.length / (step.members?.size ? TEAMS_IN_A_PILE : NAMES_IN_A_PILE),
  )
  return inParts(inParts(names, Math.ceil(names.length / pileCount)), across).map((piles) => ({
    kind: 'podium',
    ...heading,
    steps: [...higher, { ...step, piles }],
  }))
}

function pointsWon(points: number): string {
  return `${pointsText(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`
}

function everybodysNames({ everybody, ended }: Summary, width: number): Slide[] {
  const title = ended ? 'Thank you for playing' : 'Here tonight'
  return sheetsOf(everybody, NAMES, width).map((sheet) => ({ kind: 'names', title, sheet }))
}

function tonightsPodium({ podium, ended, weighed }: Summary, width: number): Slide[] {
  const title = ended ? 'Tonight’s podium' : 'Tonight so far'
  const steps = podium.map(({ points, ...step }) => ({ ...step, note: pointsWon(points) }))
  const aside = weighed ? 'Weighted points' : undefined
  return podiumSlides({ title, aside, final: ended ? 'tonight' : undefined }, steps, width)
}
