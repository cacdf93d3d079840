import { byName } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import type { Standings } from '@shared/league/figures'
import type { Listing } from './formats'

export function playersListing(players: readonly Named[]): Listing {
  const rows = [...players].sort(byName).map(({ name }) => ({ name }))
  return { title: 'Players', columns: ['name'], rows }
}

export function standingsListing({ rows }: Standings): Listing {
  return {
    title: 'Standings',
    columns: ['place', 'name', 'played', 'wins', 'points', 'rating'],
    rows: rows.map(({ place, name, played, wins, points, rating }) => {
      return { place, name, played, wins, points: Number(points.toFixed(4)), rating }
    }),
  }
}
