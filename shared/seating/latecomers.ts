import { sum, type Round } from './plan'
import { seatByWishes, type Filling, type SeatWishes } from './wishes'

interface Room extends Omit<Filling, 'choices'> {
  met: number[][]
  wishes: SeatWishes
}

/**
 * The tables, with these latecomers at their ends. There must be room for all. Wishes allowing, each
 * joins one of the smallest tables, and of those the one whose players they have met least.
 */
export function seatLatecomers(latecomers: number[], { met, wishes, ...room }: Room): Round {
  const choices = (player: number, tables: Round): number[] =>
    tables
      .map((table, index) => {
        const times = table.map((other) => met[player]?.[other] ?? 0)
        return { index, size: table.length, total: sum(times), most: Math.max(0, ...times) }
      })
      .filter(({ index, size }) => size < room.seats[index]!)
      .sort((a, b) => a.size - b.size || a.total - b.total || a.most - b.most)
      .map(({ index }) => index)
  const tables = seatByWishes(latecomers, wishes, { ...room, choices })
  const placed = new Set(tables.flat())
  for (const player of latecomers) {
    if (!placed.has(player)) tables[choices(player, tables)[0]!]!.push(player)
  }
  return tables
}
