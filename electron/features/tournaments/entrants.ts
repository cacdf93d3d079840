import { seedRandom, shuffle } from '@shared/base/random'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { sumOf } from '@shared/base/sums'
import { nameKey } from '@shared/base/text'
import { FIRST_RATING, seedingRating } from '@shared/league/provisional'
import type { Fields } from '@shared/protocol/commands'
import { reinstate, withdraw } from '@shared/tournament/entries'
import { excuseFromNextRound } from '@shared/tournament/excusing'
import { progressOf } from '@shared/tournament/progress'
import { roundsAnnounced } from '@shared/tournament/rounds/next-round'
import { MOST_ENTRANTS } from '@shared/tournament/setup'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import type { StoredEntrant } from '../../store/tournaments/entrants'
import type { Basics } from '../basics'
import { knownSeason, type League } from '../league'
import { named, playerNamed } from '../players'
import { changeDraw, checkAtCheckIn, playIfDue } from './lookup'
import { withLatecomer } from './wishes'

interface Needs extends Basics {
  league: League
}

type SeedingAsked = Fields<'entrant.seed'>['by']

export const entrantCommands: HandlersOf<Needs, 'entrant'> = {
  'entrant.add'(context, { tournamentId, entrants, now = false, replacing = [] }) {
    const { store } = context
    const { running } = store.tournaments.known(tournamentId)
    store.transaction(() => {
      for (const entrantId of replacing) removeEntrant(context, tournamentId, entrantId)
      addEntrants(context, tournamentId, entrants)
      if (!running) return
      store.draws.change(tournamentId, (before) =>
        entrants.reduce((draw) => withLatecomer(store, tournamentId, draw, now), before),
      )
      const latecomers = store.entrants.of(tournamentId).slice(running.entrants)
      playIfDue(context, tournamentId, playerIdsOf(latecomers))
    })
    return null
  },

  'entrant.remove'(context, { tournamentId, entrantId }) {
    removeEntrant(context, tournamentId, entrantId)
    return null
  },

  async 'entrant.seed'(context, { tournamentId, by }) {
    const { store, world } = context
    const meritOf = await meritsBy(context, by)
    checkAtCheckIn(context, tournamentId)
    const entrants = store.entrants.of(tournamentId)
    const drawn = by.kind === 'hand' ? entrants : shuffle(seedRandom(world.newSeed()), entrants)
    const seeded = drawn.sort((a, b) => meritOf(b) - meritOf(a))
    store.transaction(() => {
      store.entrants.reorder(seeded.map(({ id }) => id))
      store.tournaments.markSeeded(tournamentId, by.kind)
    })
    return null
  },

  'entrant.rename'(context, { tournamentId, entrantId, teamName }) {
    const { store } = context
    const number = numberOf(context, tournamentId, entrantId)
    store.transaction(() => {
      store.entrants.rename(entrantId, teamName)
      const names = store.entrants.of(tournamentId).map(({ name }) => name)
      const name = at(names, number)
      if (names.filter((each) => nameKey(each) === nameKey(name)).length > 1) refuseRepeated(name)
    })
    return null
  },

  'entrant.withdraw'(context, { tournamentId, entrantId, withdrawn }) {
    const entrant = numberOf(context, tournamentId, entrantId)
    if (
      !withdrawn &&
      context.store.tournaments.running(tournamentId).disqualified?.includes(entrant)
    ) {
      refuse('ruling', 'A ruling put them out. To bring them back, undo it under Ruling.')
    }
    const change = withdrawn ? withdraw : reinstate
    return changeDraw(context, tournamentId, (tournament) => change(tournament, entrant))
  },

  'entrant.excuse'(context, { tournamentId, entrantId, round, as }) {
    const entrant = numberOf(context, tournamentId, entrantId)
    return changeDraw(context, tournamentId, (tournament) => {
      if (round !== roundsAnnounced(progressOf(tournament)) + 1) {
        refuse('stale', `Round ${round} is not the next to be drawn. Use their heat instead.`)
      }
      return excuseFromNextRound(tournament, [entrant], as)
    })
  },
}

export function addEntrants(
  needs: Basics,
  tournamentId: string,
  entrants: Fields<'entrant.add'>['entrants'],
): void {
  const { store, world } = needs
  const others = store.entrants.of(tournamentId)
  if (others.length + entrants.length > MOST_ENTRANTS) {
    refuse('full', `A tournament takes ${MOST_ENTRANTS} entrants.`)
  }
  const entered = new Set(others.flatMap((other) => other.players.map(({ id }) => id)))
  const taken = new Set(others.map(({ name }) => nameKey(name)))
  for (const { players, teamName = null } of entrants) {
    const playerIds = players.map((name) => {
      const id = playerNamed(needs, name)
      if (entered.has(id)) refuse('repeated-name', `${named(store, id).name} has already entered.`)
      entered.add(id)
      return id
    })
    const name = teamName ?? playerIds.map((id) => named(store, id).name).join(' & ')
    if (taken.has(nameKey(name))) refuseRepeated(name)
    taken.add(nameKey(name))
    store.entrants.add(tournamentId, world.newId(), teamName, playerIds)
  }
  store.tournaments.markSeedsStale(tournamentId)
}

function refuseRepeated(name: string): never {
  refuse('repeated-name', `There is already an entrant called ${name}.`)
}

function removeEntrant(needs: Basics, tournamentId: string, entrantId: string): void {
  checkAtCheckIn(needs, tournamentId)
  numberOf(needs, tournamentId, entrantId)
  needs.store.entrants.remove(entrantId)
}

export function playerIdsOf(entrants: StoredEntrant[]): string[] {
  return entrants.flatMap(({ players }) => players.map(({ id }) => id))
}

function numberOf({ store }: { store: Store }, tournamentId: string, entrantId: string): number {
  const number = store.entrants.of(tournamentId).findIndex(({ id }) => id === entrantId)
  return number < 0 ? refuse('no-such-entrant', 'That entrant is not in the tournament.') : number
}

/** Higher is seeded first. */
async function meritsBy(
  needs: Needs,
  by: SeedingAsked,
): Promise<(entrant: StoredEntrant) => number> {
  if (by.kind === 'draw') return () => 0
  if (by.kind === 'hand') {
    // Somebody who checked in while the list was being arranged stays at its end.
    const lastFirst = [...by.entrantIds].reverse()
    return ({ id }) => lastFirst.indexOf(id)
  }
  const season = by.seasonId === null ? null : knownSeason(needs, by.seasonId)
  const { rows } = await needs.league.ask('standings', season)
  const byRating = by.kind === 'rating'
  const merits = new Map(
    rows.map((row, index) => [
      row.playerId,
      byRating ? seedingRating(row) : -(row.place ?? index + 1),
    ]),
  )
  const newcomer = byRating ? FIRST_RATING : -(rows.length + 1)
  return ({ players }) =>
    sumOf(players.map(({ id }) => merits.get(id) ?? newcomer)) / players.length
}
