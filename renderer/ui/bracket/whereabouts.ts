import type { HeatView } from '@shared/protocol/tournaments'
import { ordinal } from '../wording'

export interface Whereabouts {
  /** "Table 3", "Next up", "2nd in line". */
  text: string
  /** The same in two short words, one above the other. */
  badge: [string, string]
  /** Whether its people should be sitting down. */
  seated: boolean
}

/** By heat id, in order of play, for each heat that is being played or could be. */
export function whereaboutsOf(heats: HeatView[]): Map<number, Whereabouts> {
  const all = new Map<number, Whereabouts>()
  for (const { id, status, table, turn } of heats) {
    if (status !== 'ready' && status !== 'playing') continue
    if (table !== null) {
      all.set(id, { text: `Table ${table}`, badge: ['Table', String(table)], seated: true })
    } else if (turn === null) {
      all.set(id, { text: 'Playing', badge: ['On', 'now'], seated: true })
    } else {
      const badge: Whereabouts['badge'] = turn > 1 ? [ordinal(turn), 'in line'] : ['Next', 'up']
      all.set(id, { text: badge.join(' '), badge, seated: false })
    }
  }
  return all
}
