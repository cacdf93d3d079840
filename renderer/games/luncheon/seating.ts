import type { View } from '@shared/games/luncheon/state'
import type { CardId } from '@shared/games/people/cards'

/** Ten cards in three groups, two rows deep, never need more. With fewer they would keep resizing. */
const COLUMNS = 6
const ROWS = 2

export type Side = 'in' | 'waiting' | 'out'

/** `left` and `width` are in columns. */
interface Group {
  side: Side
  size: number
  left: number
  width: number
}

interface Place {
  card: CardId
  number: number
  side: Side
  left: number
  row: number
}

export interface Seating {
  columns: number
  groups: Group[]
  places: Place[]
}

/** Guests gather on the left and the others on the right, with those not yet asked about between. */
export function seating({ board, answers }: View): Seating {
  const answered = (invited: boolean): CardId[] =>
    answers.filter((answer) => answer.invited === invited).map(({ card }) => card)
  const waiting = board.filter((card) => !answers.some((answer) => answer.card === card))
  const sides: { side: Side; cards: CardId[] }[] = [
    { side: 'in', cards: answered(true) },
    { side: 'waiting', cards: waiting },
    { side: 'out', cards: answered(false) },
  ]
  const filled = sides.filter(({ cards }) => cards.length > 0)
  const used = filled.reduce((sum, { cards }) => sum + columnsFor(cards), 0)
  const across = answers.length === 0 ? used : COLUMNS
  const slack = (across - used) / filled.length

  const groups: Group[] = []
  const places: Place[] = []
  let left = 0
  for (const { side, cards } of filled) {
    const columns = columnsFor(cards)
    const start = left + slack / 2
    groups.push({ side, size: cards.length, left, width: columns + slack })
    places.push(
      ...cards.map((card, index) => ({
        card,
        number: board.indexOf(card) + 1,
        side,
        left: start + (index % columns),
        row: Math.floor(index / columns),
      })),
    )
    left += columns + slack
  }
  // An element that changes its place in the page would jump instead of gliding.
  return { columns: across, groups, places: places.sort((a, b) => a.number - b.number) }
}

function columnsFor(cards: CardId[]): number {
  return Math.ceil(cards.length / ROWS)
}
