import type { Standings } from '@shared/league/figures'
import { UNNAMED_PLAYER } from '@shared/league/names'
import { isProvisional, PROVISIONAL_NOTE, ratingText } from '@shared/league/provisional'
import { counted } from '@shared/base/text'
import { longDate, pointsText, shortDate } from '@renderer/ui/wording'

/** Standings as they go on paper, on a web page or into the group chat. */
export interface Poster {
  venue: string
  title: string
  subtitle: string
  logo: Blob | null
  /** The name is the second of each. */
  columns: string[]
  rows: { cells: string[]; leads: boolean }[]
  footnote: string
}

export function withoutNamesOf(playerIds: string[], standings: Standings): Standings {
  const rows = standings.rows.map((row) =>
    playerIds.includes(row.playerId) ? { ...row, name: UNNAMED_PLAYER } : row,
  )
  return { ...standings, rows }
}

export function posterOf(
  { rows, dates }: Standings,
  heading: Pick<Poster, 'venue' | 'title' | 'logo'>,
): Poster {
  const [first, last] = [dates[0], dates.at(-1)]
  const span = `${counted(dates.length, 'evening')}, ${shortDate(first ?? '')} to ${shortDate(last ?? '')}`
  const shared = (place: number): boolean => rows.filter((row) => row.place === place).length > 1
  return {
    ...heading,
    subtitle: !first ? 'No results yet' : first === last ? longDate(first) : span,
    columns: ['Place', 'Player', 'Played', 'Wins', 'Rating', 'Points'],
    rows: rows.map(({ place, name, played, wins, rating, rated, points }) => ({
      cells: [
        place === null ? '–' : `${shared(place) ? '=' : ''}${place}`,
        name,
        ...[played, wins].map(String),
        ratingText({ rating, rated }),
        pointsText(points),
      ],
      leads: place === 1,
    })),
    footnote: [
      rows.some(({ place }) => place === null) && '– has not played enough to qualify',
      rows.some(isProvisional) && PROVISIONAL_NOTE,
    ]
      .filter(Boolean)
      .join(' · '),
  }
}
