import type { Person } from '@shared/decks/deck'
import { factUnder, labelsOf } from '@shared/decks/labels'
import { wordsOf, wrapped, type Measure } from './lines'

export type Words = Pick<Person, 'name' | 'facts'>

/** A label, and what each card of a board says under it. */
export interface Topic {
  label: string
  texts: string[]
}

/** The place of one fact, which is the same on every card. */
export interface Slot {
  label: string
  /** The label as it is wrapped. None for a fact that is shown without one. */
  labelLines: string[]
  /** The first of the fact's lines that is shown here, and how many there is room for. */
  from: number
  rows: number
}

/** How facts are set. Its widths are in ems of their own type. */
export interface Setting {
  scale: number
  /** Of the labels' column. With none, each label is above its fact. */
  labelWidth: number
  textWidth: number
  slots: Slot[]
}

export const LINE = 1.1
export const BETWEEN_FACTS = 0.3
const AFTER_LABEL = 0.6
const SCALES = [2, 1.6, 1.35, 1.15, 1]

/** In the deck's order, which any one card may have blanks in. */
export function topicsOf(cards: readonly Words[]): Topic[] {
  const placeOf = (label: string): number =>
    Math.max(...cards.map(({ facts }) => facts.findIndex((fact) => fact.label === label)))
  return labelsOf(cards)
    .sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b))
    .map((label) => ({ label, texts: cards.flatMap(({ facts }) => factUnder(facts, label) ?? []) }))
}

/** The page that a card shows on a turn. Where that would be all blanks, it keeps the one before. */
export function pageOn({ facts }: Words, pages: Slot[][], turn: number): number {
  const hasFacts = pages.map((slots) => slots.some(({ label }) => factUnder(facts, label)))
  const kept = hasFacts.lastIndexOf(true, turn % pages.length)
  return kept >= 0 ? kept : hasFacts.lastIndexOf(true)
}

/** The ways to set them in this width. Only the narrowest may break a word. */
export function settingsOf(topics: Topic[], width: number, measure: Measure): Setting[] {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map(measure))
  const labels = topics.map(({ label }) => label)
  const longestWord = widest(
    [...labels, ...topics.flatMap(({ texts }) => texts)].flatMap((text) => wordsOf(text)),
  )
  const columns = labels.some(Boolean) ? [widest(labels) + AFTER_LABEL, 0] : [0]

  return SCALES.flatMap((scale) =>
    columns.flatMap((labelWidth) => {
      const textWidth = width / scale - labelWidth
      const isLastResort = scale === 1 && labelWidth === 0
      if (!isLastResort && textWidth < Math.max(longestWord, 0.6 * labelWidth)) return []
      const slots = topics.map(({ label, texts }) => ({
        label,
        labelLines: label ? wrapped(label, labelWidth || textWidth, measure) : [],
        from: 0,
        rows: Math.max(...texts.map((text) => wrapped(text, textWidth, measure).length)),
      }))
      return { scale, labelWidth, textWidth, slots }
    }),
  )
}

/**
 * Each fact goes on the first page with room for it, and one that is longer than a page runs on.
 * There are no pages if not a line fits.
 */
export function paged({ scale, labelWidth, slots }: Setting, height: number): Slot[][] {
  const pageRows = height / scale / LINE
  const labelRows = ({ labelLines }: Slot): number => (labelWidth ? 0 : labelLines.length)
  const rowsOf = (page: Slot[]): number =>
    page.reduce((sum, slot) => sum + labelRows(slot) + slot.rows, 0) +
    ((page.length - 1) * BETWEEN_FACTS) / LINE

  const pages: Slot[][] = []
  for (const slot of slots) {
    const most = Math.floor(pageRows - labelRows(slot))
    if (most < 1) return []
    const roomy = pages.find((page) => rowsOf([...page, slot]) <= pageRows)
    if (roomy) roomy.push(slot)
    else {
      for (let from = 0; from < slot.rows; from += most) {
        pages.push([{ ...slot, from, rows: Math.min(most, slot.rows - from) }])
      }
    }
  }
  return pages
}
