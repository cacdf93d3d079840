import { refuse } from '../base/refusal'
import { counted } from '../base/text'

export const MAX_PLAYERS = 1000

export interface TableLimits {
  /** The size that the host wants. */
  size: number
  /** The fewest that the game takes: 2 unless given. */
  min?: number
  /** The most that the game takes. Without it, one over `size` is the last resort. */
  max?: number
}

/**
 * As few tables as keep each at or under `size`, or fewer and larger ones if that would put a
 * table under `min`. Sizes differ by at most one, largest first: 19 at size 5 gives 5, 5, 5, 4.
 */
export function tableSizes(players: number, limits: TableLimits): number[] {
  const { size, min = 2, max = Math.max(size + 1, min) } = limits
  if (![size, min, max].every((limit) => Number.isInteger(limit) && limit >= 1) || min > max) {
    refuse(
      'table-size',
      'A table size is a whole number, and the smallest cannot pass the largest.',
    )
  }
  checkPlayerCount(players)
  if (players < min) {
    refuse('too-few-players', `A table needs at least ${counted(min, 'player')}, not ${players}.`)
  }
  const tables = Math.min(Math.ceil(players / Math.min(size, max)), Math.floor(players / min))
  if (Math.ceil(players / tables) > max) {
    const range = min === max ? `exactly ${min}` : `${min} to ${max}`
    const [fewer, more] = [players - tables * max, (tables + 1) * min - players]
    refuse(
      'no-table-sizes',
      `${players} players do not fit tables of ${range}. Seat ${more} more, or ${fewer} fewer.`,
    )
  }
  const smallest = Math.floor(players / tables)
  return Array.from({ length: tables }, (_, table) => smallest + (table < players % tables ? 1 : 0))
}

export function checkPlayerCount(players: number): void {
  if (!Number.isInteger(players) || players < 0 || players > MAX_PLAYERS) {
    refuse('player-count', `Seating takes up to ${MAX_PLAYERS} players, not ${players}.`)
  }
}
