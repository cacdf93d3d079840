import { progressOf } from '@shared/tournament/progress'
import { withTablesAssigned } from '@shared/tournament/queue'
import { startTournament } from '@shared/tournament/start'
import { heatViews } from '../../../electron/features/tournaments/progress-view'
import { withTieBreaks } from '../../shared/tournament/rules'

export const SINGLE = { kind: 'single', thirdPlace: true }
export const DOUBLE = { kind: 'double', reset: true }
export const heatsOf = (tableSize, goOn) => ({ kind: 'heats', tableSize, goOn })

/** The view of a knockout after some heats, each won by its first source. */
export function knockout(format, count, { played = 0, name = 'Player' } = {}) {
  const venue = { tables: 2, screens: 0, decks: 2 }
  const setup = { game: 'Azul', range: { min: 2, max: 32 }, format, venue, rules: withTieBreaks() }
  let tournament = startTournament(setup, count, 1)
  for (let left = played; left > 0; left -= 1) {
    const next = progressOf(tournament).find(({ status }) => status === 'ready')
    if (!next) break
    const lines = next.occupants.map((entrant, at) => ({ entrant, score: null, place: at + 1 }))
    const heat = { ...next.heat, plays: [{ basis: next.basis, outcome: { lines }, sentOn: [] }] }
    tournament = { ...tournament, heats: tournament.heats.with(heat.id, heat) }
  }
  const seated = withTablesAssigned(tournament)
  return {
    setup,
    round: 0,
    standings: [],
    entrants: Array.from({ length: count }, (_, at) => ({ name: `${name} ${at + 1}` })),
    heats: heatViews(seated, progressOf(seated), () => true),
  }
}
