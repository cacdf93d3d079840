import { withWithdrawn } from './entries'
import type { Tournament } from './tournament'

type Ruled = Required<Pick<Tournament, 'penalties' | 'disqualified'>>

/** Puts these in place of those that it had. Whoever is disqualified leaves, even once it is over. */
export function withRuled(tournament: Tournament, { penalties, disqualified }: Ruled): Tournament {
  const { withdrawn } = tournament
  const leaving = disqualified.filter((entrant) => !withdrawn.includes(entrant))
  return {
    ...(leaving.length > 0 ? withWithdrawn(tournament, [...withdrawn, ...leaving]) : tournament),
    penalties: penalties.length > 0 ? penalties : undefined,
    disqualified: disqualified.length > 0 ? disqualified : undefined,
  }
}
