import { refuse } from '@shared/engine/refusal'
import { at } from '@shared/engine/seats'
import { findGame, GAMES } from '@shared/games/registry'
import { playersIn, type Scored } from '@shared/league/ledger'
import type { Fields } from '@shared/protocol/commands'
import { swapSeats } from '@shared/tournament/entries'
import { beginPlay, breakTie, entrantsOf, heatState, seatedAt } from '@shared/tournament/plays'
import { atAScreen } from '@shared/tournament/queue'
import type { Setup } from '@shared/tournament/setup'
import type { StoredEntrant } from '../../store/entrants'
import type { Services } from '../services'
import { changeDraw } from '../tournament/lookup'
import type { HandlersOf } from './handler'
import { createMatch } from './matches'

export const heatCommands: HandlersOf<'heat'> = {
  'heat.deal'(context, { tournamentId, heat }) {
    const { store, table, commandId } = context
    const repeated = store.matches.startedBy(commandId)
    if (repeated) return { matchId: repeated }
    const tournament = store.tournaments.running(tournamentId)
    const state = heatState(tournament, heat)
    if (state.status === 'playing') {
      refuse('heat-playing', 'That heat is already being dealt. Resume it instead.')
    }
    // Only for its refusal, which says more than one about the number of players would.
    beginPlay(tournament, heat, '')
    const everyone = store.entrants.of(tournamentId)
    const entrants = seatedAt(tournament, state).map((entrant) => at(everyone, entrant))
    const matchId = store.transaction(() => {
      const id = createMatch(context, matchFor(tournament.setup, entrants))
      store.draws.change(tournamentId, (before) => beginPlay(atAScreen(before, heat), heat, id))
      return id
    })
    table.show(table.find(matchId))
    return { matchId }
  },

  'heat.break-tie': (context, { tournamentId, heat, sentOn }) =>
    changeDraw(context, tournamentId, (tournament) => breakTie(tournament, heat, sentOn)),

  'heat.typed'({ store }, { panelId, heats }) {
    store.draws.begun.noteTyped(panelId, heats)
    return null
  },

  'heat.swap': (context, { tournamentId, seats }) =>
    changeDraw(context, tournamentId, (tournament) => swapSeats(tournament, ...seats)),
}

/** Makes a result that is about to be written the one for this heat. */
export function playOnPad(
  { store }: Services,
  { tournamentId, heat }: Fields<'heat.deal'>,
  resultId: string,
  result: Scored,
): void {
  const { heats } = store.draws.change(tournamentId, (before) => beginPlay(before, heat, resultId))
  const occupants = entrantsOf(at(at(heats, heat).plays, -1))
  const players = playersIn(result)
  const stranger = store.entrants
    .of(tournamentId)
    .filter((_, entrant) => !occupants.includes(entrant))
    .find((entrant) => entrant.players.some(({ id }) => players.includes(id)))
  if (stranger) refuse('not-in-heat', `${stranger.name} is not in that heat. Look at it again.`)
}

/** Two teams play a team game as its two sides. In any other game a team plays one seat. */
function matchFor({ game, options }: Setup, entrants: StoredEntrant[]): Fields<'match.start'> {
  if (!GAMES.some(({ id }) => id === game)) {
    refuse('unknown-game', `Close Call does not deal ${game}. Enter the result on the score pad.`)
  }
  const everyone = entrants.flatMap((entrant) => entrant.players)
  const teams = entrants.map((entrant) => entrant.players.map((one) => everyone.indexOf(one)))
  const asSides = { ...(options as object | null), teams }
  if (everyone.length > 2 && findGame(game).options.safeParse(asSides).success) {
    return { game, players: everyone.map(({ name }) => name), options: asSides }
  }
  return {
    game,
    players: entrants.map(({ players }) => at(players, 0).name),
    options: options ?? {},
  }
}
