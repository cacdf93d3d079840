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
import { tonightsDate } from '../league'
import { addEntrants } from './entrants'
import { usualVenue, type HeatNeeds } from './heat-tables'
import { changeDraw, playTonight, showTonight } from './lookup'

export const tournamentCommands: HandlersOf<HeatNeeds, 'tournament'> = {
  'tournament.create'(context, { setup, entrants }) {
    // It takes its command's id, so that one sent twice is made once.
    const { store, world, sender, commandId: tournamentId } = context
    store.transaction(() => {
      if (store.tournaments.byId(tournamentId)) return
      store.tournaments.add(tournamentId, checked(store, setup), world.now(), tonightsDate(context))
      addEntrants(context, tournamentId, entrants)
    })
    sender.tournamentId.value = tournamentId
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
    context.sender.tournamentId.value = tournamentId
    return null
  },

  'tournament.date'(context, { tournamentId, date }) {
    const { store } = context
    const { running } = store.tournaments.known(tournamentId)
    store.transaction(() => {
      store.tournaments.saveDate(tournamentId, date)
      // One at check-in comes out by itself on its day. One that has started waits to be carried on.
      if (!running) store.tournaments.setPutAway(tournamentId, false)
    })
    return null
  },

  'tournament.carry-on'(context, { tournamentId }) {
    const { store } = context
    const bringOut = store.tournaments.known(tournamentId).running ? playTonight : showTonight
    store.transaction(() => bringOut(context, tournamentId))
    return null
  },

  'tournament.put-away'(context, { tournamentId }) {
    const { tournaments } = context.store
    // One that is dated later is away already, and must still come out on its day.
    const isDue = tournaments.known(tournamentId).date <= tonightsDate(context)
    if (isDue) tournaments.setPutAway(tournamentId, true)
    return null
  },

  'tournament.delete'(context, { tournamentId }) {
    context.store.transaction(() => context.store.draws.delete(tournamentId))
    return null
  },

  'tournament.venue': usualVenue,

  'tournament.list': (context) => ({
    tournaments: context.store.tournaments.list(),
    today: tonightsDate(context),
  }),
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
