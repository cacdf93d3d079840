import type { Link } from '@shared/games/chainlink/state'

/** Every length here is in ems of the smallest text allowed. */
export interface Size {
  width: number
  height: number
}

export interface Layout {
  cardsAtOnce: number
  handColumns: number
  handRows: number
  handHeight: number
  chainsAtOnce: number
  endWidth: number
  /** What a chain has between its two ends. */
  middleWidth: number
  /** What all the chains have between them. */
  chainsHeight: number
  rowHeight: number
}

export const GAP = 0.3

/** Sizes at which a person's card still shows every fact. */
const FLAT: Size = { width: 17.1, height: 5.95 }
const LISTED: Size = { width: 11.1, height: 10.3 }
const SQUARE: Size = { width: 9.62, height: 9.3 }
const NARROW: Size = { width: 7.9, height: 13 }

const CLOSED_HAND_HEIGHT = 2.8
const TALLEST_ROW = 16
const LEAST_MIDDLE = 12
const LEAST_COLUMNS = 3
const LETTER_WIDTH = 0.56
const LEAST_FOR_A_PERSON = 0.9

/** Facts are never dropped: what does not fit waits for the next page. */
export function layOut({ width, height }: Size, cards: number, chains: number): Layout {
  const end = width >= 2 * FLAT.width + LEAST_MIDDLE ? FLAT : LISTED
  const across = (card: Size): number => Math.floor((width + GAP) / (card.width + GAP))
  const above = (hand: number): number => Math.floor((height - hand - GAP) / (end.height + GAP))
  const twoRows = 2 * LISTED.height + GAP

  const handRows = cards > LEAST_COLUMNS && Math.max(1, chains) <= above(twoRows) ? 2 : 1
  const cardsAtOnce = evenShare(cards, handRows === 2 ? 2 * across(SQUARE) : across(NARROW))
  const handColumns = Math.max(LEAST_COLUMNS, Math.ceil(cardsAtOnce / handRows))
  const roomy = handColumns <= across(LISTED) && chains <= above(LISTED.height)
  const card = roomy ? LISTED : handColumns <= across(SQUARE) ? SQUARE : NARROW
  const handHeight = handRows === 2 ? twoRows : card.height
  const below = cards > 0 ? handHeight : CLOSED_HAND_HEIGHT
  const chainsAtOnce = evenShare(chains, above(below))
  const chainsHeight = height - below - 2 * GAP
  return {
    cardsAtOnce,
    handColumns,
    handRows,
    handHeight,
    chainsAtOnce,
    endWidth: end.width,
    middleWidth: width - 2 * end.width,
    chainsHeight,
    rowHeight: Math.min(TALLEST_ROW, (chainsHeight + GAP) / chainsAtOnce - GAP),
  }
}

/** So that seven go four and three, and not six and one. */
function evenShare(count: number, most: number): number {
  const pages = Math.ceil(count / Math.max(1, most))
  return count > 0 ? Math.ceil(count / pages) : 1
}

export interface Caption {
  link: Link
  width: number
}

/** The typed links of a chain, as many to a page as can be written under it. */
export function captionPages(links: Link[], middleWidth: number): Caption[][] {
  const room = middleWidth - 1 - links.flatMap(({ cards }) => cards).length * LEAST_FOR_A_PERSON
  const pages: Caption[][] = []
  let left = 0
  for (const link of links) {
    if (link.text === null) continue
    const width = Math.min(link.text.length * LETTER_WIDTH + 0.8, Math.max(4, room))
    if (width > left) {
      pages.push([])
      left = room
    }
    pages.at(-1)?.push({ link, width })
    left -= width
  }
  return pages
}
