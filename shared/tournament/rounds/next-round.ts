import { refuse } from '../../base/refusal'
import { at } from '../../base/seats'
import { splitField, type Split } from '../field'
import { groupsIn, inGroupOf } from '../groups'
import { drawKnockout } from '../knockout/draw'
import { seededApart } from '../knockout/groups-apart'
import { entrantsAmong, isOver, progressOf, tookPart, type HeatState } from '../progress'
import { pointsForAWin } from '../../ranking/showing'
import { planRounds } from '../../seating/planner'
import { isKnockout } from '../setup'
import { withHeats } from '../start'
import {
  activeIn,
  type Entrant,
  type Excuse,
  type Heat,
  type HeatPlan,
  type Tournament,
} from '../tournament'
import { cutOf } from './cut'
import { qualifiersAmong } from './qualifiers'
import { inRounds, pastOf, type Past } from './records'
import { roundRobinPairs, yetToMeet } from './round-robin'
import { roundsStandings } from './standings'
import { pairSwiss } from './swiss'

/** `playing` while any heat is still to be settled. */
export type Step = 'playing' | 'next-round' | 'top-cut' | 'finished'

export interface RoundDraw {
  /** A table of one is a bye. */
  tables: Entrant[][]
  planned: Tournament['planned']
}

export function roundsAnnounced(states: HeatState[]): number {
  return inRounds(states).at(-1)?.heat.round ?? 0
}

export function stepOf(tournament: Tournament, states = progressOf(tournament)): Step {
  const { format, range } = tournament.setup
  if (!states.every(isOver)) return 'playing'
  const isCut = inRounds(states).length < states.length
  if (isKnockout(format) || isCut || activeIn(tournament).length < range.min) return 'finished'
  const round = roundsAnnounced(states) + 1
  const hasMore =
    format.kind === 'round-robin'
      ? yetToMeet(tournament).some((opponents) => opponents.size > 0)
      : round <= format.rounds
  return hasMore ? 'next-round' : format.cut ? 'top-cut' : 'finished'
}

/** Can take a second or two, so the host has a worker do it. */
export function drawRound(tournament: Tournament): RoundDraw {
  const { format, range } = tournament.setup
  const states = progressOf(tournament)
  checkStep(tournament, states, 'next-round')
  const round = roundsAnnounced(states) + 1
  if (format.kind !== 'swiss' && format.kind !== 'social') {
    return { tables: roundRobinPairs(tournament, round), planned: [] }
  }
  const past = pastOf(tournament, states)
  const active = playingNext(tournament)
  const split = splitField(active.length, format.tableSize, range)
  if (format.kind === 'social')
    return drawSocial(tournament, format.rounds - round + 1, split, past)

  const rows = roundsStandings(tournament, states)
    .filter(({ entrant }) => active.includes(entrant))
    .sort((a, b) => b.points - a.points || a.entrant - b.entrant)
  const order = rows.map(({ entrant }) => entrant)
  // Pairing weighs gaps in wins, whatever a win is worth.
  const win = pointsForAWin(tournament.setup.rules, format.tableSize)
  const points = rows.map((row) => row.points / (win > 0 ? win : 1))
  const tables = pairSwiss({
    ...among(order, past),
    split,
    points,
    seed: tournament.seed + round,
    roundsAfter: format.rounds - round,
  })
  return { tables: tables.map((table) => table.map((player) => at(order, player))), planned: [] }
}

export function announceRound(tournament: Tournament, { tables, planned }: RoundDraw): Tournament {
  const states = progressOf(tournament)
  checkStep(tournament, states, 'next-round')
  const round = roundsAnnounced(states) + 1
  const fewest = tournament.setup.range.min
  const heats = tables.map((table, index): HeatPlan => {
    const sources = table.map((entrant) => ({ entrant }))
    const where = { round, number: index + 1, ...inGroupOf(tournament, at(table, 0)) }
    return { bracket: 'rounds', ...where, sources, goOn: 0, tier: 0, fewest }
  })
  const sittingOut = sittingOutNext(tournament).map((excuse, index): HeatPlan => {
    const alone = { number: tables.length + index + 1, sources: [{ entrant: excuse.entrant }] }
    return { bracket: 'rounds', round, ...alone, goOn: 0, tier: 0, fewest, excused: [excuse] }
  })
  const next = { ...tournament, heats: closed(tournament, states), planned, offPlan: false }
  delete next.sittingOut
  return withHeats(next, [...heats, ...sittingOut])
}

/** Nobody sits out if withdrawals since would leave too few to play. */
function sittingOutNext(tournament: Tournament): Excuse[] {
  const active = activeIn(tournament)
  const asked = (tournament.sittingOut ?? []).filter(({ entrant }) => active.includes(entrant))
  return active.length - asked.length < tournament.setup.range.min ? [] : asked
}

function playingNext(tournament: Tournament): Entrant[] {
  const out = sittingOutNext(tournament).map(({ entrant }) => entrant)
  return activeIn(tournament).filter((entrant) => !out.includes(entrant))
}

/** From here on, no withdrawal or return changes who played these heats. */
function closed({ withdrawn }: Tournament, states: HeatState[]): Heat[] {
  return states.map(({ heat, gone, play }) => {
    if (heat.missedBy) return heat
    const missedBy = withdrawn.filter((one) => gone.includes(one) && !tookPart(play, one))
    return { ...heat, missedBy }
  })
}

export function startCut(tournament: Tournament, sentOn: Entrant[]): Tournament {
  const { format, range } = tournament.setup
  const states = progressOf(tournament)
  checkStep(tournament, states, 'top-cut')
  if (isKnockout(format) || !format.cut) return tournament
  const { sure, ties } = cutOf(tournament)
  const chosen = ties.flatMap(({ among, places }) => {
    const some = among.filter((entrant) => sentOn.includes(entrant))
    if (some.length === places) return some
    refuse('tie-break', `${among.length} are level at the cut. Choose ${places} to go on.`)
  })
  const goingOn = [...sure, ...chosen]
  const qualifiers = groupsIn(format) && qualifiersAmong(goingOn, tournament, states)
  const seeds = qualifiers?.map(({ entrant }) => entrant) ?? goingOn
  const drawn = qualifiers ? seededApart(qualifiers) : seeds
  const plans = drawKnockout(format.cut.format, drawn, range, tournament.heats.length)
  return withHeats(
    { ...tournament, heats: closed(tournament, states) },
    tournament.setup.rules.favoursHigherSeed ? plans.map((plan) => ({ ...plan, seeds })) : plans,
  )
}

/** Takes back the latest round, or a knockout's draw, while none of its heats has been played. */
export function takeBackRound(tournament: Tournament): Tournament {
  const states = progressOf(tournament)
  const cut = states.filter(({ heat }) => heat.bracket !== 'rounds')
  const round = roundsAnnounced(states)
  const last = cut.length > 0 ? cut : states.filter(({ heat }) => heat.round === round)
  if (last.length === 0) refuse('no-round', 'There is no round to take back.')
  if (last.some(({ play }) => play)) {
    refuse('round-started', 'That round has started. Void its results first.')
  }
  const isPlanned = tournament.setup.format.kind === 'social' && cut.length === 0
  const tables = last.map(({ occupants }) => entrantsAmong(occupants))
  const planned = isPlanned ? [tables, ...tournament.planned] : tournament.planned
  const earlier = { ...tournament, heats: tournament.heats.slice(0, -last.length), planned }
  delete earlier.leftBeforeCut
  const sittingOut = last.flatMap(({ heat }) => (heat.sources.length === 1 && heat.excused) || [])
  return sittingOut.length > 0 ? { ...earlier, sittingOut } : earlier
}

function checkStep(tournament: Tournament, states: HeatState[], wanted: Step): void {
  const step = stepOf(tournament, states)
  if (step === 'playing') refuse('round-unfinished', 'A heat still needs its result.')
  if (step !== wanted) refuse('stale', 'The tournament has moved on. Look at it again.')
}

/** The past of these entrants alone, numbered as they come. */
function among(entrants: Entrant[], { met, byes, short }: Past): Past {
  const pick = <Value>(values: Value[]): Value[] => entrants.map((entrant) => at(values, entrant))
  return { met: pick(met).map(pick), byes: pick(byes), short: pick(short) }
}

/** Plans all the rounds that remain, since the best next round can spoil those after it. */
function drawSocial(tournament: Tournament, rounds: number, split: Split, past: Past): RoundDraw {
  const active = playingNext(tournament)
  const { met, short } = among(active, past)
  const carried = tournament.planned.map((tables) =>
    tables.map((table) => table.map((one) => active.indexOf(one)).filter((player) => player >= 0)),
  )
  const sizes = [...split.sizes, ...Array<number>(split.byes).fill(1)]
  const request = { sizes, rounds, seed: tournament.seed, met, short }
  const seatsThisField = (tables: Entrant[][], round: number): boolean =>
    [tables, at(carried, round)].every((each) => sizesOf(each) === sizes.join())
  const stands =
    !tournament.offPlan && carried.length >= rounds && tournament.planned.every(seatsThisField)
  const plan = stands
    ? carried.slice(0, rounds)
    : planRounds(carried.length > 0 ? { ...request, planned: carried } : request)
  const [tables = [], ...planned] = plan.map((round) =>
    round.map((table) => table.map((player) => at(active, player))),
  )
  return { tables, planned }
}

function sizesOf(tables: number[][]): string {
  return tables
    .map((table) => table.length)
    .sort((a, b) => b - a)
    .join()
}
