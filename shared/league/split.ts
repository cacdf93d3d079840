import { z } from 'zod'
import { GAMES } from '../games/registry'
import { gameNamed } from '../games/titles'
import { tableSizes } from '../seating/table-sizes'

export const TABLE_SIZES = { min: 2, max: 30 }

const { min, max } = TABLE_SIZES

export const tableSizeSchema = z
  .number()
  .refine(
    (size) => Number.isInteger(size) && size >= min && size <= max,
    `A table seats from ${min} to ${max} players.`,
  )

export interface TableChoice {
  size: number
  /** The id or title of one of our games, or any other title. */
  game?: string | null
}

/** How many one table may seat. Only our own games are known to have limits. */
export function seatsFor({ size, game }: TableChoice): { min: number; max: number } {
  const ours = game ? GAMES.find(({ id }) => id === gameNamed(game)) : undefined
  return { min: Math.max(min, ours?.players.min ?? min), max: ours?.players.max ?? size + 1 }
}

/** The sizes of tables that take any number, largest first. */
export function splitOf(players: number, choice: TableChoice): number[] {
  return tableSizes(players, { size: choice.size, ...seatsFor(choice) })
}
