import type { RankedInRounds, Seat } from '@shared/ranking/rounds'
import type { Criterion } from '@shared/ranking/rule-set'
import type { ExportedRounds } from '@shared/tournament/rounds/exported'
import type { Entrant } from '@shared/tournament/tournament'
import type { Cell, Listing } from '../exports/formats'

const ALWAYS = ['round', 'table', 'player', 'score', 'place']
const IF_USED = ['group', 'drawn', 'status', 'penalty', 'lowest wins', 'points']

/** As `close-call rank` reads them. No two entrants may have one name. */
export function roundsListing(
  { tables, unseated }: ExportedRounds,
  nameOf: (entrant: Entrant) => string,
): Listing {
  const rowOf = ({
    who,
    score,
    place,
    status,
    penalty,
    points,
    group,
  }: Seat<Entrant>): Record<string, Cell> => {
    return {
      player: nameOf(who),
      score,
      place,
      status,
      penalty: penalty || null,
      points,
      group: group ?? null,
    }
  }
  const rows = [
    ...tables.flatMap(({ round, number: table, seats, drawn, lowestWins }) =>
      seats.map((seat): Record<string, Cell> => ({
        ...{ round, table, drawn: drawn || null, 'lowest wins': lowestWins ? 'yes' : null },
        ...rowOf(seat),
      })),
    ),
    ...unseated.map(rowOf),
  ]
  const used = IF_USED.filter((column) => rows.some((row) => (row[column] ?? null) !== null))
  return { title: 'Rounds', columns: [...ALWAYS, ...used], rows }
}

export function rankingListing(
  rows: readonly Pick<RankedInRounds, 'group' | 'who' | 'place' | 'values'>[],
  criteria: readonly Criterion[],
): Listing {
  const headings = criteria.map((criterion) => headingOf(criterion, criteria))
  return {
    title: 'Standings',
    columns: [...(rows.some(({ group }) => group) ? ['group'] : []), 'place', 'name', ...headings],
    rows: rows.map(({ who: name, place, values, group }) => ({
      ...(group && { group }),
      ...{ place, name },
      ...Object.fromEntries(headings.map((heading, index) => [heading, values[index] ?? null])),
    })),
  }
}

/** Only a second Buchholz needs its number to tell it apart. */
function headingOf(criterion: Criterion, all: readonly Criterion[]): string {
  if (criterion.kind === 'match-points') return 'points'
  const isSecond = criterion !== all.find(({ kind }) => kind === criterion.kind)
  const heading = criterion.kind.replaceAll('-', ' ')
  return isSecond && 'withoutWorst' in criterion ? `${heading} ${criterion.withoutWorst}` : heading
}
