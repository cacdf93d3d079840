import { attempt, Refusal } from '@shared/base/refusal'
import { addLatecomer, reinstate, swapSeats, withdraw } from '@shared/tournament/entries'
import { breakTie, entrantsOf, followResult, reopenedBy } from '@shared/tournament/plays'
import { entrantsAmong, isOver, presentAt, progressOf, tookPart } from '@shared/tournament/progress'
import { capacityOf, withTablesAssigned } from '@shared/tournament/queue'
import { stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { excuse, excuseFromNextRound } from '@shared/tournament/excusing'
import { exportedRounds } from '@shared/tournament/rounds/exported'
import { PRESETS } from '@shared/ranking/presets'
import { rankRounds } from '@shared/ranking/rounds'
import { roundsStandings, showingsOf } from '@shared/tournament/rounds/standings'
import { criteriaOf, isKnockout } from '@shared/tournament/setup'
import { withTurnOrder } from '@shared/tournament/turn-order/turn-order'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { shortOrLong } from '../../run-length'
import {
  announce,
  cut,
  double,
  enter,
  finish,
  groups,
  heats,
  luck,
  outcome,
  places,
  roundRobin,
  single,
  social,
  start,
  swiss,
} from './event'

vi.mock('@shared/seating/annealing', (original) =>
  import('./hasty').then(({ hasty }) => hasty(original)),
)
vi.mock('@shared/seating/difference-search', () => ({ differenceDesign: () => null }))

const pick = (items, roll) => items[roll % items.length]
const needsTable = ({ status }) => status === 'ready' || status === 'playing'

/** Scores from 0 to 3, so that ties are common, and now and then without somebody. */
function anyOutcome(entrants, roll) {
  const next = luck(roll)
  const came = entrants.filter(() => next() % 6 > 0)
  return outcome(
    Object.fromEntries((came.length < 2 ? entrants : came).map((one) => [one, next() % 4])),
  )
}

/** Whatever the tournament is waiting for. */
function advance(event, states, roll) {
  const step = stepOf(event, states)
  if (step !== 'playing') return step === 'top-cut' ? cut(event) : announce(event)
  const state = pick(
    states.filter((one) => one.tie || needsTable(one)),
    roll,
  )
  const { heat, tie, play } = state
  if (tie)
    return breakTie(
      event,
      heat.id,
      tie.among.toSpliced(roll % (tie.places + 1), tie.among.length - tie.places),
    )
  const result = anyOutcome(presentAt(state), roll)
  if (play) return followResult(event, heat.id, { ...play, open: false, outcome: result })
  return enter(event, heat.id, roll % 5 === 0 ? null : result)
}

function rewrite(event, states, roll, resultFor) {
  const { heat, play } =
    pick(
      states.filter((state) => state.play?.outcome),
      roll,
    ) ?? {}
  if (!play) return event
  const after = followResult(event, heat.id, { ...play, outcome: resultFor(play) })

  const downstream = new Set([heat.id])
  for (const { id, sources } of event.heats) {
    if (sources.some((source) => downstream.has(source.heat))) downstream.add(id)
  }
  downstream.delete(heat.id)
  const reopened = reopenedBy(event, after).map((state) => state.heat.id)
  expect(reopened.filter((id) => !downstream.has(id))).toEqual([])
  const now = progressOf(after)
  const lost = states.filter(
    (state, id) => id !== heat.id && state.play?.outcome && now[id].play !== state.play,
  )
  expect(reopened).toEqual(expect.arrayContaining(lost.map((state) => state.heat.id)))
  if (String(now[heat.id].ranking) === String(states[heat.id].ranking) && now[heat.id].play) {
    expect(reopened).toEqual([])
  }
  expect(progressOf(followResult(after, heat.id, play))).toEqual(states)
  return after
}

const ACTIONS = {
  advance,
  correct: (event, states, roll) =>
    rewrite(event, states, roll, (play) =>
      anyOutcome(
        play.outcome.lines.map(({ entrant }) => entrant),
        roll,
      ),
    ),
  void: (event, states, roll) => rewrite(event, states, roll, () => null),
  withdraw: (event, _, roll) => withdraw(event, roll % event.entrants),
  reinstate: (event, _, roll) => reinstate(event, pick(event.withdrawn, roll) ?? 0),
  arrive: (event, _, roll) => addLatecomer(event, roll % 3 > 0),
  excuse(event, states, roll) {
    const { heat, occupants } = pick(states.filter(needsTable), roll) ?? {}
    const some = entrantsAmong(occupants ?? []).slice(roll % 2, 2)
    return heat
      ? excuse(event, heat.id, some, pick(['forfeit', 'forfeit', 'bye'], roll >> 2))
      : event
  },
  sitOut: (event, _, roll) =>
    excuseFromNextRound(event, [roll % event.entrants], pick(['forfeit', 'bye', null], roll >> 5)),
  penalise: (event, _, roll) => ({
    ...event,
    penalties: [{ entrant: roll % event.entrants, points: 1 }],
  }),
  takeBack: (event) => (isKnockout(event.setup.format) ? event : takeBackRound(event)),
  swap(event, states, roll) {
    const { heat } =
      pick(
        states.filter((state) => !isOver(state)),
        roll,
      ) ?? {}
    const round = event.heats.filter(
      (one) => one.bracket === heat?.bracket && one.round === heat.round,
    )
    const seats = round.flatMap(({ id, sources }) =>
      sources.map((_, source) => ({ heat: id, source })),
    )
    return heat ? swapSeats(event, pick(seats, roll >> 4), pick(seats, roll >> 12)) : event
  },
}

const MAY_CHANGE_THE_PAST = ['correct', 'void', 'takeBack']
const NEVER_REOPEN = ['advance', 'withdraw', 'arrive', 'takeBack']

function checkSeats(event, states) {
  const toPlay = states.filter(needsTable)
  const awaited = states.filter(
    (state) => !isOver(state) && !state.tie && state.heat.bracket !== 'reset',
  )
  const seated = awaited.flatMap(presentAt)
  expect(seated).toEqual([...new Set(seated)])
  for (const state of toPlay) {
    expect(presentAt(state).length).toBeGreaterThan(Math.max(1, state.heat.goOn))
    expect(state.occupants.length).toBeLessThanOrEqual(event.setup.range.max)
    expect(presentAt(state).filter((entrant) => event.withdrawn.includes(entrant))).toEqual([])
  }
  for (const { play, occupants } of states.filter((state) => state.play)) {
    expect(new Set(entrantsOf(play))).toEqual(new Set(entrantsAmong(occupants)))
  }
  const taken = event.heats.flatMap(({ table }) => table ?? [])
  const { tables } = capacityOf(event.setup)
  expect(toPlay.flatMap(({ heat }) => heat.table ?? [])).toEqual([...new Set(taken)])
  expect(taken).toHaveLength(Math.min(tables, toPlay.length))
  expect(Math.max(0, ...taken)).toBeLessThanOrEqual(tables)
}

function checkClosedRoundsStand(event, states, after) {
  const closed = states.filter(({ heat }) => heat.missedBy)
  const now = progressOf(after).slice(0, closed.length)
  expect(showingsOf(event, now)).toEqual(showingsOf(event, closed))
}

function checkPodium(event) {
  const finishes = places(event)
  expect(finishes).toHaveLength(event.entrants)
  const hasWinner = finishes.includes(1)
  const counted = finishes.map((own) => 1 + finishes.filter((it) => it < own).length)
  expect(finishes).toEqual(counted.map((place) => (hasWinner ? place : Math.max(2, place))))
  if (event.setup.format.cut) return
  const states = progressOf(event)
  const stayed = finishes.filter((_, entrant) => !event.withdrawn.includes(entrant))
  // The only one to stay has forfeited. They cannot win by that, and nobody else can be below second.
  if (!hasWinner && stayed.length === 1 && states.every(({ play }) => !play?.outcome)) {
    expect(finishes).toEqual(finishes.map(() => 2))
    return
  }
  for (const entrant of event.withdrawn) {
    if (states.some(({ play }) => tookPart(play, entrant))) continue
    expect(finishes[entrant]).toBeGreaterThan(Math.max(0, ...stayed))
  }
}

function checkExportedRounds(event) {
  const { tables, unseated } = exportedRounds(event)
  const named = (seat) => ({ ...seat, who: String(seat.who) })
  const rounds = {
    tables: tables.map((table) => ({ ...table, seats: table.seats.map(named) })),
    unseated: unseated.map(named),
  }
  const rules = { ...event.setup.rules, criteria: criteriaOf(event.setup) }
  const again = rankRounds(rounds, rules).map(({ who, place }) => [who, place])
  const own = roundsStandings(event, progressOf(event)).map(({ entrant, place }) => [
    entrant,
    place,
  ])
  expect(Object.fromEntries(again)).toEqual(Object.fromEntries(own))
}

const action = fc.tuple(
  fc.constantFrom(...Array(12).fill('advance'), ...Object.keys(ACTIONS), 'withdraw'),
  fc.noBias(fc.nat()),
)

test.each([
  ['single elimination', single(true), 2, 2],
  ['double elimination', double(), 2, 2],
  ['heats of 4', heats(4, 2), 2, 8],
  ['heats of 5', heats(5, 3), 4, 6],
  ['heats of 3', heats(3, 1), 3, 4],
  ['Swiss in pairs', swiss(2, 4), 2, 2],
  ['Swiss at tables with a cut', swiss(4, 2, { size: 6, format: heats(3, 2) }), 3, 8],
  ['social rounds', social(4, 4), 4, 6],
  ['a round robin', roundRobin(), 2, 2],
  ['groups', groups(3, 2), 2, 2],
  ['groups whose winners go on', groups(2, 1, double()), 2, 2],
  ['Swiss with a double-elimination cut', swiss(2, 2, { size: 4, format: double() }), 2, 8],
])('whatever happens to %s, it keeps its rules and finishes', async (_, format, min, max) => {
  const evening = fc.property(
    fc.integer({ min, max: 17 }),
    fc.integer({ min: 1, max: 4 }),
    fc.array(action, { maxLength: 70, size: 'max' }),
    fc.constantFrom(...Object.values(PRESETS)),
    (entrants, tables, actions, rules) => {
      const venue = { tables, screens: 0, decks: 9 }
      let event = withTablesAssigned(start(format, entrants, { range: { min, max }, venue, rules }))
      for (const [name, roll] of actions) {
        const states = progressOf(event)
        const changed = attempt(() => ACTIONS[name](event, states, roll))
        if (changed instanceof Refusal) {
          if (name === 'advance') expect(stepOf(event)).toBe('finished')
          continue
        }
        if (NEVER_REOPEN.includes(name)) expect(reopenedBy(event, changed)).toEqual([])
        if (!MAY_CHANGE_THE_PAST.includes(name)) checkClosedRoundsStand(event, states, changed)
        event = withTablesAssigned(withTurnOrder(changed))
        checkSeats(event, progressOf(event))
      }
      expect(JSON.parse(JSON.stringify(event))).toStrictEqual(event)
      const finished = finish(event, luck(entrants))
      checkPodium(finished)
      if (!isKnockout(format)) for (const each of [event, finished]) checkExportedRounds(each)
    },
  )
  await fc.assert(evening, { seed: 5, numRuns: shortOrLong(20, 60) })
})
