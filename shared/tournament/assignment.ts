import blossom from 'edmonds-blossom-fixed'
import { at } from '../base/seats'

/** One of the items for each position, at the least cost in all. Costs are whole numbers. */
export function cheapestOrder<Item>(
  items: readonly Item[],
  costOf: (item: Item, position: number) => number,
): Item[] {
  const { length } = items
  const edges = items.flatMap((item, index) =>
    items.map((_, position): [number, number, number] => {
      return [position, length + index, -costOf(item, position)]
    }),
  )
  const partners = blossom(edges, true)
  return items.map((_, position) => at(items, at(partners, position) - length))
}
