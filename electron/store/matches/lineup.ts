import type { Named } from '@shared/league/ledger'
import type { NamedLineup } from '@shared/protocol/groups'
import type { Store } from '../store'

/** The teams that were drawn for a match, with each player as an id or as a name. */
export function lineupOf(store: Store, matchId: string, by: keyof Named): NamedLineup | undefined {
  const teams = store.teams.of(matchId)
  if (!teams[0]) return undefined
  const leads = store.matches.seated(matchId).slice(0, teams[0].seat)
  return {
    leads: leads.map((lead) => lead[by]),
    teams: teams.map(({ players }) => players.map((player) => player[by])),
    names: teams.map(({ name }) => name),
  }
}
