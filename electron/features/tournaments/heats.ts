import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { findGame, GAMES } from '@shared/games/registry'
import type { Fields } from '@shared/protocol/commands'
import { swapSeats } from '@shared/tournament/entries'
import { beginPlay, breakTie, heatState, seatedAt } from '@shared/tournament/plays'
import { atAScreen } from '@shared/tournament/queue'
import type { Setup } from '@shared/tournament/setup'
import type { HandlersOf } from '../../server/pages'
import type { StoredEntrant } from '../../store/tournaments/entrants'
import { createMatch, showMatch, type DealingNeeds } from '../tables'
import { seatHeats } from './heat-tables'
import { changeDraw } from './lookup'
import { tournamentView } from './view'

export const heatCommands: HandlersOf<DealingNeeds, 'heat'> = {
  'heat.deal'(context, { tournamentId, heat }) {
    const { store, commandId } = context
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
      const moved = store.draws.change(tournamentId, (before) => atAScreen(before, heat))
      seatHeats(context)
      const tableId =
        tournamentView(context, 'screen')?.heats.find(({ id }) => id === heat)?.table ?? undefined
      const id = createMatch(
        context,
        { ...matchFor(tournament.setup, entrants), tableId },
        {
          mates: entrants.flatMap(({ players }) => players.map((player) => player.id)),
          heat: { tournamentId, heat, slot: at(moved.heats, heat).table },
        },
      )
      store.draws.change(tournamentId, (before) => beginPlay(before, heat, id))
      return id
    })
    showMatch(context, matchId)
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
