import { shuffle, type Random } from '../../base/random'
import { at } from '../../base/seats'
import { cheapestOrder } from '../assignment'
import type { Entrant } from '../tournament'
import type { Positions } from './pairs'

const MOST_SWEEPS = 40
/** No sum of lesser faults at a table outweighs a greater one. */
const [REPEAT, REPEATED_START, CLASH] = [1e9, 1e6, 1e3]

/**
 * Gives as few as can be a position that they have had, and least of all the start. Of the ways to
 * do that, it looks for one that leaves fresh positions at the tables of the `later` rounds too.
 */
export function tablesInOrder(
  tables: Entrant[][],
  past: Positions,
  later: Entrant[][],
  random: Random,
): Entrant[][] {
  const pencilled: Positions = past.map(() => [])
  const times = (positions: Positions, entrant: Entrant, position: number): number =>
    at(positions, entrant).filter((each) => each === position).length
  const costNow = (entrant: Entrant, position: number): number =>
    times(past, entrant, position) * (REPEAT + (position === 0 ? REPEATED_START : 0)) +
    times(pencilled, entrant, position) * CLASH
  const costLater = (entrant: Entrant, position: number): number =>
    times(past, entrant, position) + times(pencilled, entrant, position)

  const orders = [...tables, ...later]
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep += 1) {
    for (const [index, table] of orders.entries()) {
      for (const [position, entrant] of sweep > 0 ? table.entries() : []) {
        const own = at(pencilled, entrant)
        own.splice(own.indexOf(position), 1)
      }
      // Shuffled, so that each sweep tries another of the orders that are as good.
      const order = cheapestOrder(
        shuffle(random, table),
        index < tables.length ? costNow : costLater,
      )
      for (const [position, entrant] of order.entries()) at(pencilled, entrant).push(position)
      orders[index] = order
    }
    const isFresh = (table: Entrant[]): boolean =>
      table.every((entrant, position) => costLater(entrant, position) === 1)
    if (orders.slice(tables.length).every(isFresh)) break
  }
  return orders.slice(0, tables.length)
}
