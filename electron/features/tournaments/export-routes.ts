import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { MAX_TEXT_LENGTH, nameKey } from '@shared/base/text'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/protocol/exports'
import { groupLetter } from '@shared/tournament/groups'
import { exportedRounds } from '@shared/tournament/rounds/exported'
import { criteriaOf, isKnockout } from '@shared/tournament/setup'
import { hasKnockout, type Tournament } from '@shared/tournament/tournament'
import { encode, MEDIA_TYPES, type Listing } from '../../files/exports/formats'
import { rankingListing, roundsListing } from '../../files/rounds/listings'
import type { Route } from '../../server/route'
import type { Store } from '../../store/store'
import { progressView } from './progress-view'

export const exportRoutes: Route<{ store: Store }>[] = [
  {
    method: 'GET',
    path: new RegExp(
      `^/api/tournaments/([\\w-]+)/(rounds|standings)\\.(${EXPORT_FORMATS.join('|')})$`,
    ),
    async answer({ store }, { params }) {
      const [id, what, format] = params as [string, string, ExportFormat]
      const tournament = store.tournaments.running(id)
      const names = toldApart(store.entrants.of(id).map(({ name }) => name))
      const listing = (what === 'rounds' ? roundsOf : standingsOf)(tournament, names)
      return { type: MEDIA_TYPES[format], body: await encode(listing, format) }
    },
  },
]

function roundsOf(tournament: Tournament, names: string[]): Listing {
  if (isKnockout(tournament.setup.format)) {
    refuse('no-rounds', 'A knockout has no rounds to rank. Export its standings.')
  }
  return roundsListing(exportedRounds(tournament), (entrant) => at(names, entrant))
}

/** `place` is by the rounds, as `close-call rank` gives it. After a cut there is a `final place` too. */
function standingsOf(tournament: Tournament, names: string[]): Listing {
  const { standings, placings } = progressView(tournament)
  if (isKnockout(tournament.setup.format)) {
    const rows = placings.map(({ entrant, place }) => ({ place, name: at(names, entrant) }))
    return { title: 'Standings', columns: ['place', 'name'], rows }
  }
  const ranked = standings.map(({ entrant, group, ...row }) => ({
    ...row,
    who: at(names, entrant),
    group: group === undefined ? undefined : groupLetter(group),
  }))
  const listing = rankingListing(ranked, criteriaOf(tournament.setup))
  if (!hasKnockout(tournament.heats)) return listing
  const places = new Map(placings.map(({ entrant, place }) => [entrant, place]))
  const rows = standings.map(({ entrant }, index) => ({
    ...listing.rows[index],
    'final place': places.get(entrant) ?? null,
  }))
  return { ...listing, columns: [...listing.columns, 'final place'], rows }
}

/** A sheet knows entrants only by name, and a renamed player can come to have a team's. */
function toldApart(names: string[]): string[] {
  const taken = new Set<string>()
  return names.map((name) => {
    let own = name
    for (let copy = 2; taken.has(nameKey(own)); copy += 1) {
      const mark = ` (${copy})`
      own =
        Array.from(name)
          .slice(0, MAX_TEXT_LENGTH - mark.length)
          .join('') + mark
    }
    taken.add(nameKey(own))
    return own
  })
}
