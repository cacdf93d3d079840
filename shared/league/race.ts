import type { Books } from './books'
import type { Race } from './figures'
import { settled } from '../base/sums'
import { playerIn, runningTotals } from './totals'

/** The totals as they stood after each evening, for these players. */
export function raceOf(books: Books, playerIds: readonly string[]): Race {
  const lines = playerIds.map((id) => {
    const pages = books.pages.get(id) ?? []
    const totals = runningTotals(pages, books.scoring)
    let counted = 0
    const points = books.dates.map((date) => {
      if (pages[counted]?.date === date) counted += 1
      const total = totals[counted - 1] ?? null
      return total === null ? null : settled(total)
    })
    return { player: playerIn(books, id), points }
  })
  return { dates: books.dates, lines }
}
