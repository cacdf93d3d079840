import { byName } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import type { Standings } from '@shared/league/figures'
import type { Listing } from './formats'

/** Excel's limit for the name of a sheet. */
const LONGEST_TITLE = 31

/** Only a workbook has a place for it that is not among the rows which programs read. */
export function ofSeason(listing: Listing, season: { name: string } | null): Listing {
  if (!season) return listing
  // Excel refuses these in a sheet's name, and an apostrophe at its start.
  const name = season.name.replace(/[[\]\\/:*?]/g, '-').replace(/^'/, '’')
  const whole = `${name} ${listing.title.toLowerCase()}`
  if (whole.length <= LONGEST_TITLE) return { ...listing, title: whole }
  const start = name.slice(0, LONGEST_TITLE - 1).replace(/\p{Surrogate}$/u, '')
  return { ...listing, title: start === name ? name.replace(/'$/, '’') : `${start}…` }
}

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
