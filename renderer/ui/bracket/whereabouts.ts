import type { HeatView } from '@shared/protocol/tournaments'
import { ordinal } from '../wording'

export interface Whereabouts {
  /** "Table 3", "Window", "Next up", "2nd in line". */
  text: string
  /** The same in two short words, one above the other. */
  badge: [string, string]
  /** Whether its people should be sitting down. */
  seated: boolean
}

/** By heat id, in order of play, for each heat that is being played or could be. */
export function whereaboutsOf(heats: HeatView[]): Map<number, Whereabouts> {
  const all = new Map<number, Whereabouts>()
  for (const { id, status, table, tableName, turn } of heats) {
    if (status !== 'ready' && status !== 'playing') continue
    if (table !== null) {
      const text = tableName ?? `Table ${table}`
      const isNumbered = text === `Table ${table}`
      all.set(id, {
        text,
        badge: isNumbered ? ['Table', String(table)] : ['At', text],
        seated: true,
      })
    } else {
      const badge = turn === null ? withoutTable(status) : inLine(turn)
      all.set(id, { text: badge.join(' '), badge, seated: false })
    }
  }
  return all
}

function withoutTable(status: HeatView['status']): Whereabouts['badge'] {
  return status === 'playing' ? ['Set', 'aside'] : ['On', 'hold']
}

function inLine(turn: number): Whereabouts['badge'] {
  return turn > 1 ? [ordinal(turn), 'in line'] : ['Next', 'up']
}
