import { isDeepStrictEqual } from 'node:util'
import { refuse } from '@shared/base/refusal'
import { progressOf, type HeatState } from '@shared/tournament/progress'
import { withTablesAssigned } from '@shared/tournament/queue'
import {
  announceRound,
  roundsAnnounced,
  startCut,
  takeBackRound,
} from '@shared/tournament/rounds/next-round'
import { isKnockout } from '@shared/tournament/setup'
import { startTournament } from '@shared/tournament/start'
import type { Tournament } from '@shared/tournament/tournament'
import { withTurnOrder } from '@shared/tournament/turn-order/turn-order'
import { withWorker, type StartWorker } from '../../platform/workers'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { underRulings } from '../rulings'
import type { SeatingWork } from '../seating'
import { playerIdsOf } from './entrants'
import { atVenueTables } from './heat-places'
import { changeDraw, NO_TIMER, playIfDue } from './lookup'
import { heatViews } from './progress-view'
import { withPeopleApart } from './wishes'

interface Needs extends Basics {
  startPlanner: StartWorker<SeatingWork>
}

export const roundCommands: HandlersOf<Needs, 'round'> = {
  'round.start'(context, { tournamentId }) {
    const { store, world } = context
    const { setup, running } = store.tournaments.known(tournamentId)
    if (running) refuse('started', 'The tournament has already started.')
    const drawn = startTournament(setup, store.entrants.of(tournamentId).length, world.newSeed())
    // Its first round may have been taken back since a ruling.
    const started = underRulings(store, tournamentId, drawn)
    if (!isKnockout(setup.format)) return announce(context, tournamentId, started)
    return saveDraw(context, tournamentId, started)
  },

  'round.announce'(context, { tournamentId, round }) {
    const tournament = context.store.tournaments.running(tournamentId)
    if (round !== roundsAnnounced(progressOf(tournament)) + 1) {
      refuse('stale', `Round ${round} is not the next one. Look at the tournament again.`)
    }
    return announce(context, tournamentId, tournament)
  },

  'round.cut': (context, { tournamentId, sentOn = [] }) =>
    changeDraw(context, tournamentId, (tournament) => {
      context.store.tournaments.saveTimer(tournamentId, NO_TIMER)
      playIfDue(context, tournamentId)
      return startCut(tournament, sentOn)
    }),

  'round.take-back'(context, { tournamentId }) {
    const { store } = context
    store.transaction(() => {
      const left = store.draws.change(tournamentId, takeBackRound)
      store.tournaments.saveTimer(tournamentId, NO_TIMER)
      if (left.heats.length > 0) return
      const entrants = store.entrants.of(tournamentId)
      for (const entrant of left.withdrawn) store.entrants.remove(entrants[entrant]?.id ?? '')
      store.tournaments.save(tournamentId, left, null)
    })
    return null
  },

  'round.time'(context, { tournamentId, timer }) {
    const { store, world } = context
    const { id } = store.tournaments.known(tournamentId)
    const paused = { endsAt: null, leftMs: timer?.leftMs ?? null }
    const ticking = timer?.running && { endsAt: world.now() + timer.leftMs, leftMs: null }
    store.tournaments.saveTimer(id, ticking || paused)
    return null
  },

  'round.heats'(context, { tournamentId, round }) {
    const tournament = context.store.tournaments.running(tournamentId)
    const inRound = ({ heat }: HeatState): boolean =>
      heat.bracket === 'rounds' && heat.round === round
    const heats = heatViews(tournament, progressOf(tournament), inRound)
    return { heats: atVenueTables(context, tournamentId, heats) }
  },
}

/** A worker draws the round, and it is thrown away if the tournament has changed meanwhile. */
async function announce(needs: Needs, id: string, tournament: Tournament): Promise<null> {
  const { store, startPlanner } = needs
  const snapshot = (): unknown[] => {
    const { setup, running } = store.tournaments.known(id)
    return [setup, running, store.entrants.of(id).map((entrant) => entrant.id)]
  }
  const before = snapshot()
  const draw = await withWorker(startPlanner, (worker) => worker.call('drawRound', tournament))
  if (!isDeepStrictEqual(before, snapshot())) {
    refuse('stale', 'The tournament changed while the round was being drawn. Draw it again.')
  }
  return saveDraw(needs, id, announceRound(tournament, draw))
}

function saveDraw(needs: Needs, id: string, drawn: Tournament): null {
  const { store } = needs
  const { running } = store.tournaments.known(id)
  store.transaction(() => {
    const parted = withTurnOrder(withPeopleApart(store, id, drawn))
    store.tournaments.save(id, running, withTablesAssigned(parted))
    store.tournaments.saveTimer(id, NO_TIMER)
    // Not before the start, since a list made days ahead is nobody's evening out.
    playIfDue(needs, id, running ? [] : playerIdsOf(store.entrants.of(id)))
  })
  return null
}
