import { isDeepStrictEqual } from 'node:util'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { GAMES } from '@shared/games/registry'
import { gameKey } from '@shared/games/titles'
import { progressOf } from '@shared/tournament/progress'
import { roundsAnnounced } from '@shared/tournament/rounds/next-round'
import { withBegunStagesKept } from '@shared/tournament/series'
import { isKnockout, type Setup } from '@shared/tournament/setup'
import { checkSetup } from '@shared/tournament/start'
import { hasKnockout, type Tournament } from '@shared/tournament/tournament'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { addEntrants } from './entrants'
import { usualVenue, type HeatNeeds } from './heat-tables'
import { changeDraw, playTonight } from './lookup'

export const tournamentCommands: HandlersOf<HeatNeeds, 'tournament'> = {
  'tournament.create'(context, { setup, entrants }) {
    // It takes its command's id, so that one sent twice is made once.
    const { store, world, commandId: tournamentId } = context
    if (store.tournaments.byId(tournamentId)) return { tournamentId }
    store.transaction(() => {
      store.tournaments.add(tournamentId, checked(store, setup), world.now())
      addEntrants(context, tournamentId, entrants)
      store.settings.remember('openTournament', tournamentId)
    })
    return { tournamentId }
  },

  'tournament.change'(context, { tournamentId, ...fields }) {
    const setup = checked(context.store, fields.setup)
    if (context.store.tournaments.known(tournamentId).running) {
      return changeDraw(context, tournamentId, (tournament) => withSetup(tournament, setup))
    }
    context.store.tournaments.saveSetup(tournamentId, setup)
    return null
  },

  'tournament.open'(context, { tournamentId }) {
    if (tournamentId !== null) context.store.tournaments.known(tournamentId)
    context.store.settings.remember('openTournament', tournamentId)
    return null
  },

  'tournament.carry-on'(context, { tournamentId }) {
    const { store } = context
    store.tournaments.running(tournamentId)
    store.transaction(() => playTonight(context, tournamentId))
    return null
  },

  'tournament.delete'(context, { tournamentId }) {
    context.store.transaction(() => context.store.draws.delete(tournamentId))
    return null
  },

  'tournament.venue': usualVenue,

  'tournament.list': ({ store }) => ({ tournaments: store.tournaments.list() }),
}

function checked(store: Store, asked: Setup): Setup {
  const setup = { ...asked, game: store.games.library().gameNamed(asked.game) }
  const ours = GAMES.find(({ id }) => id === setup.game)
  // Only for its refusal, which would otherwise wait for the first deal.
  if (ours) parseOrRefuse(ours.options, setup.options ?? {}, 'The set-up')
  if (ours && setup.range.max > ours.players.max) {
    refuse('table-size', `${ours.title} seats at most ${ours.players.max}.`)
  }
  checkSetup(setup)
  return setup
}

/** The number of rounds and the top cut can change for as long as they are still to come. */
function withSetup(tournament: Tournament, setup: Setup): Tournament {
  const isDrawn = hasKnockout(tournament.heats)
  const fixedPart = ({ game, range, format }: Setup): unknown[] => [
    gameKey(game),
    range,
    isDrawn ? format : { ...format, rounds: 0, cut: null },
  ]
  if (!isDeepStrictEqual(fixedPart(setup), fixedPart(tournament.setup))) {
    refuse('started', 'The tournament has started, so its game and format stay as they are.')
  }
  const { format } = setup
  const announced = roundsAnnounced(progressOf(tournament))
  if (!isKnockout(format) && 'rounds' in format && format.rounds < announced) {
    refuse('started', `Round ${announced} has been announced, so there cannot be fewer.`)
  }
  return { ...tournament, setup: withBegunStagesKept(tournament, setup) }
}
