import { refuse } from '../base/refusal'
import { seatsUpTo } from '../base/seats'
import { titleOf } from '../games/titles'
import { drawKnockout } from './knockout/draw'
import { capacityOf } from './queue'
import { isKnockout, MOST_ENTRANTS, tableSizeOf, type Setup } from './setup'
import type { HeatPlan, Tournament } from './tournament'
import { withTurnOrder } from './turn-order/turn-order'

/** A knockout is drawn whole. Any other format has no heats until its first round is announced. */
export function startTournament(setup: Setup, entrants: number, seed: number): Tournament {
  checkSetup(setup)
  if (entrants < setup.range.min || entrants > MOST_ENTRANTS) {
    const needs = `${setup.range.min} to ${MOST_ENTRANTS} entrants`
    refuse('entrant-count', `This tournament needs ${needs}, and has ${entrants}.`)
  }
  const empty = { setup, seed, entrants, starters: entrants, withdrawn: [], heats: [], planned: [] }
  if (!isKnockout(setup.format)) return empty
  return withHeats(empty, drawKnockout(setup.format, seatsUpTo(entrants), setup.range, 0))
}

export function checkSetup(setup: Setup): void {
  const { game, format, range } = setup
  const cut = isKnockout(format) ? null : format.cut
  for (const size of [format, ...(cut ? [cut.format] : [])].map(tableSizeOf)) {
    if (size >= range.min && size <= range.max) continue
    const seats = `${titleOf(game)} seats ${range.min} to ${range.max}`
    refuse('table-size', `${seats}, so it cannot be played at tables of ${size}.`)
  }
  if (cut && cut.size < range.min) {
    refuse('cut-size', `A top cut of ${cut.size} is too few for a table of ${titleOf(game)}.`)
  }
  if (format.kind === 'round-robin' && format.groups) {
    if (!cut || cut.format.kind === 'heats') {
      refuse('cut-size', 'Groups need a single or double elimination to follow them.')
    }
    if (cut.size % format.groups !== 0) {
      refuse('cut-size', `${format.groups} groups cannot share ${cut.size} places equally.`)
    }
  }
  if (capacityOf(setup).tables === 0) {
    refuse('no-tables', 'There is nothing to play with. Count at least one screen or deck.')
  }
}

/** Adds heats, each with its turn order if its entrants are known. */
export function withHeats(tournament: Tournament, plans: HeatPlan[]): Tournament {
  const first = tournament.heats.length
  const added = plans.map((plan, index) => {
    const seating = seatsUpTo(plan.sources.length)
    return { ...plan, id: first + index, seating, orderedFor: '', plays: [], table: null }
  })
  return withTurnOrder({ ...tournament, heats: [...tournament.heats, ...added] })
}
