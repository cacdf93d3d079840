import { at, type Seat } from '../../base/seats'
import type { CardId } from '../people/cards'
import type { Chain, End, Link } from './state'

export function cardsOf({ links }: Chain): CardId[] {
  return links.flatMap(({ cards }) => cards)
}

export function endsOf(chains: Chain[]): End[] {
  return chains.flatMap((_, chain): End[] => [
    { chain, side: 'left' },
    { chain, side: 'right' },
  ])
}

export function personAt(chains: Chain[], { chain, side }: End): CardId {
  return at(cardsOf(at(chains, chain)), side === 'left' ? 0 : -1)
}

export function longestOf(chains: Chain[], seat: Seat): number {
  const own = chains.filter(({ owner }) => owner === seat)
  return Math.max(0, ...own.map((chain) => cardsOf(chain).length))
}

/** The link's last card becomes the new end. */
export function extend(chain: Chain, side: End['side'], { cards, text }: Link): void {
  if (side === 'right') chain.links.push({ cards, text })
  else chain.links.unshift({ cards: [...cards].reverse(), text })
}

export function fewestCards(onto: End | null): number {
  return onto ? 1 : 2
}
