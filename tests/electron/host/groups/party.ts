import { readyFor } from '../play-out'
import { openRoom } from '../room'
import { NAMES } from '../tournament/cup'

export const FOURTEEN = [...NAMES, 'Max', 'Nia']
export const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }

/** Draws teams for a game and starts it, leaving the teams on the big screen. */
export async function startInTeams(room, game, options = {}, players = FOURTEEN) {
  const lineup = await room.referee.do('groups.draw', { game, players })
  const { matchId } = await room.referee.do('groups.start', { game, lineup, options })
  return { ...lineup, matchId }
}

export async function party(game, options) {
  const room = await readyFor(game, await openRoom())
  return Object.assign(room, await startInTeams(room, game, options))
}

export const again = ({ referee }, seats = referee.match.names) =>
  referee.do('groups.again', {
    matchId: referee.match.id,
    seats,
    options: referee.match.view.again ?? ONE_ROUND,
  })
