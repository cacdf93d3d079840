import type { Page } from './books'
import { rankOf } from '../engine/result'

export type Meetings = Record<'won' | 'tied' | 'lost', number>

/** How one player has finished against each opponent, by id. Team-mates are not opponents. */
export function headToHead(pages: readonly Page[]): Map<string, Meetings> {
  const byOpponent = new Map<string, Meetings>()
  for (const { result, side } of pages.flatMap((page) => page.matches)) {
    for (const other of result.sides.filter((each) => each !== side)) {
      const gap = rankOf(other) - rankOf(side)
      for (const { who } of other.players) {
        const meetings = byOpponent.get(who) ?? { won: 0, tied: 0, lost: 0 }
        meetings[gap > 0 ? 'won' : gap < 0 ? 'lost' : 'tied'] += 1
        byOpponent.set(who, meetings)
      }
    }
  }
  return byOpponent
}
