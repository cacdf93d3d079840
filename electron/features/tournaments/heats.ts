import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { findGame, GAMES } from '@shared/games/registry'
import type { Fields } from '@shared/protocol/commands'
import type { HeatRef } from '@shared/protocol/tournaments'
import { swapSeats } from '@shared/tournament/entries'
import { excuse } from '@shared/tournament/excusing'
import { beginPlay, breakTie, heatState, seatedAt } from '@shared/tournament/plays'
import { atAScreen } from '@shared/tournament/queue'
import type { Setup } from '@shared/tournament/setup'
import type { Tournament } from '@shared/tournament/tournament'
import type { Context, HandlersOf } from '../../server/pages'
import type { StoredEntrant } from '../../store/tournaments/entrants'
import { checkNotRuledOut } from '../rulings'
import { askToInterrupt, release, sittingsOf } from '../sittings'
import { createMatch, showMatch, type DealingNeeds } from '../tables'
import { playerIdsOf } from './entrants'
import { atVenueTables } from './heat-places'
import { HeatPlayers } from './heat-players'
import { seatHeats, type HeatNeeds } from './heat-tables'
import { changeDraw, playTonight } from './lookup'
import { progressView } from './progress-view'

interface Needs extends DealingNeeds, HeatNeeds {}

export const heatCommands: HandlersOf<Needs, 'heat'> = {
  'heat.deal'(context, ref) {
    const { store, commandId } = context
    const { tournamentId, heat } = ref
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
    const entrants = seatedAt(state).map((entrant) => at(everyone, entrant))
    const fields = matchFor(tournament.setup, entrants)
    const matchId = store.transaction(() => {
      fetchPlayers(context, tournamentId, [heat])
      if (state.status === 'ready') {
        store.draws.change(tournamentId, (before) => readyToDeal(context, ref, before))
      }
      seatHeats(context, tournamentId)
      const slot = at(store.tournaments.running(tournamentId).heats, heat).table
      const id = createMatch(
        context,
        { ...fields, tableId: tableOf(context, ref) },
        { mates: playerIdsOf(entrants), heat: { ...ref, slot } },
      )
      store.draws.change(tournamentId, (before) => beginPlay(before, heat, id))
      return id
    })
    showMatch(context, matchId)
    return { matchId }
  },

  'heat.seat'(context, { tournamentId, heats }) {
    const { store } = context
    const tournament = store.tournaments.running(tournamentId)
    if (heats.some((heat) => heatState(tournament, heat).status !== 'ready')) {
      refuse('stale', 'That heat is no longer waiting. Look at the tournament again.')
    }
    store.transaction(() => {
      fetchPlayers(context, tournamentId, heats)
      seatHeats(context, tournamentId)
    })
    return null
  },

  'heat.break-tie': (context, { tournamentId, heat, sentOn }) =>
    changeDraw(context, tournamentId, (tournament) => breakTie(tournament, heat, sentOn)),

  'heat.excuse'(context, { tournamentId, heat, entrants, as }) {
    checkNotRuledOut(context.store, { tournamentId, heat }, entrants)
    return changeDraw(context, tournamentId, (tournament) => excuse(tournament, heat, entrants, as))
  },

  'heat.swap': (context, { tournamentId, seats }) =>
    changeDraw(context, tournamentId, (tournament) => swapSeats(tournament, ...seats)),
}

/** Checks in the players of these heats, and frees them. It asks before it interrupts a game. */
function fetchPlayers(context: Context<Needs>, tournamentId: string, heats: number[]): void {
  const { store } = context
  const players = new HeatPlayers(context, tournamentId, store.tournaments.running(tournamentId))
  const playerIds = heats.flatMap((heat) => players.idsOf(heat))
  const elsewhere = playerIds.filter((id) => {
    const { heat, matchId, finished = true } = store.sittings.ofPlayer(id) ?? {}
    const isOwn = heat?.tournamentId === tournamentId && heats.includes(heat.heat) && !matchId
    return !finished && !isOwn
  })
  askToInterrupt(context, sittingsOf(store, elsewhere), elsewhere)
  release(store, elsewhere)
  playTonight(context, tournamentId, playerIds)
}

/**
 * A heat with nothing to be dealt on changes places with one that has a screen. Nobody is moved from
 * a game that has begun, or from the table that they are pinned to.
 */
function readyToDeal(needs: Needs, ref: HeatRef, tournament: Tournament): Tournament {
  const { store, withDisplays } = needs
  const { tournamentId, heat } = ref
  const own = tableOf(needs, ref)
  if (own !== undefined && withDisplays().includes(own)) return tournament
  const moved = atAScreen(tournament, heat)
  const begun = store.draws.begun.of(tournamentId).filter((each) => each.heat !== heat)
  const { pins } = store.wishes.all()
  const mustStay = new HeatPlayers(needs, tournamentId, tournament).sittings
    .filter(({ players, tableId }) => players.some(({ id }) => pins[id] === tableId))
    .flatMap((sitting) => (sitting.finished ? [] : (sitting.heat ?? [])))
  const disturbs = [...begun, ...mustStay].some(
    (each) => moved.heats[each.heat] !== tournament.heats[each.heat],
  )
  return disturbs ? tournament : moved
}

function tableOf(needs: Needs, { tournamentId, heat }: HeatRef): number | undefined {
  const { heats } = progressView(needs.store.tournaments.running(tournamentId))
  const own = heats.filter(({ id }) => id === heat)
  return atVenueTables(needs, tournamentId, own)[0]?.table ?? undefined
}

/** Two teams play a team game as its two sides. In any other game a team plays one seat. The first seat starts. */
function matchFor(setup: Setup, entrants: StoredEntrant[]): Fields<'match.start'> {
  const { game } = setup
  if (!GAMES.some(({ id }) => id === game)) {
    refuse('unknown-game', `Close Call does not deal ${game}. Enter the result on a score sheet.`)
  }
  const isValid = (options: object): boolean => findGame(game).options.safeParse(options).success
  const chosen = { ...(setup.options as object | null) }
  const inTurn = { ...chosen, firstPlayer: 0 }
  const options = isValid(inTurn) ? inTurn : chosen
  const everyone = entrants.flatMap((entrant) => entrant.players)
  const teams = entrants.map((entrant) => entrant.players.map((one) => everyone.indexOf(one)))
  const asSides = { ...options, teams }
  if (everyone.length > 2 && isValid(asSides)) {
    return { game, players: everyone.map(({ name }) => name), options: asSides }
  }
  return { game, players: entrants.map(({ players }) => at(players, 0).name), options }
}
