import { expect, test, vi } from 'vitest'
import { shortOrLong } from '../../../run-length'
import { rows } from '../../data-folder'
import { Cafe, TABLES } from '../../host/random-evening/cafe'
import { STEPS } from '../../host/random-evening/steps'

const SEEDS = Array.from({ length: shortOrLong(1, 8) }, (_, at) => at + 1)
const LENGTH = shortOrLong(120, 250)

const BAG = Object.entries(STEPS).flatMap(([kind, [weight]]) => Array(weight).fill(kind))

/** An imported result is known by its game, since a correction does not keep the import's id. */
const RESULTS = `
  SELECT results.id, results.game LIKE 'Go %' AS imported, date, results.match_id AS matchId,
         sitting_id AS sittingId, sittings.match_id AS dealtThere,
         sittings.session_id IS results.session_id AS sameEvening
  FROM results JOIN sessions ON sessions.id = results.session_id
  LEFT JOIN sittings ON sittings.id = sitting_id WHERE status = 'current'`

function expectOnePlaceEach(cafe) {
  const names = cafe.referee.sittings.flatMap(({ players }) => players.map(({ name }) => name))
  const twice = names.filter((name, at) => names.indexOf(name) !== at)
  expect(twice, 'those in two open sittings').toEqual([])
  for (const [name, phone] of Object.entries(cafe.phones)) {
    const sitting = cafe.sittingOf(name)
    if (sitting) expect(phone.match?.id ?? null, `${name}’s phone`).toBe(sitting.matchId)
  }
}

function expectOneSittingEach({ room, referee }) {
  const results = rows(room.folder, RESULTS)
  const isTonights = ({ imported, date }) => !imported && date === referee.evening.date
  const tonights = results.filter(isTonights)
  const astray = tonights.filter((one) => !one.sameEvening || one.matchId !== one.dealtThere)
  expect(astray, 'results with no sitting of their own').toEqual([])
  const sittings = new Set(tonights.map(({ sittingId }) => sittingId))
  expect(sittings.size, 'sittings with a result').toBe(tonights.length)
  const others = results.filter((one) => !isTonights(one) && one.sittingId !== null)
  expect(others, 'imported or back-dated results with a sitting').toEqual([])
}

/** All that each table's own devices hold, by its number. */
function viewsByTable(cafe) {
  // Who is free is a fact of the room, and so is a tournament. A phone may owe a report elsewhere.
  const atPage = ({ table, people, match, tablet, microphone, tableSheet }) => {
    return { table, people, match, microphone, tableSheet, tablet: { ...tablet, people: null } }
  }
  const atPhone = ({ match, faces, ballot, table }) => {
    if (table.tournament) return { match, faces, ballot, table: null }
    const blanks = table.blanks.filter(({ here }) => here)
    const reports = table.reports.filter(({ blank }) => blank?.here)
    return { match, faces, ballot, table: { ...table, blanks, reports } }
  }
  const views = TABLES.map((id) => {
    const phones = Object.entries(cafe.phones)
      .filter(([name]) => cafe.sittingOf(name)?.tableId === id)
      .map(([name, phone]) => [name, atPhone(phone)])
    const pages = { tablet: atPage(cafe.tablets[id]), screen: atPage(cafe.screens[id]) }
    return [id, { ...pages, ...Object.fromEntries(phones) }]
  })
  return Object.fromEntries(views)
}

/** A draw or a tournament may take a table that is not in a game, and may move a heat that has not been dealt. */
function tablesInReach(cafe, { tables = [], names = [], draws }) {
  const { tournament, sittings } = cafe.referee
  const isSafe = (id) =>
    sittings.some(
      ({ tableId, finished, matchId, heat, round }) =>
        tableId === id && !finished && (matchId ? !heat || !draws : !heat && !(draws && round)),
    )
  const taken = draws || tournament ? TABLES.filter((id) => !isSafe(id)) : []
  return [...tables, ...taken, ...names.map((name) => cafe.sittingOf(name)?.tableId)]
}

const lasting = ({ referee, tablets }) => ({
  tables: referee.tables,
  matches: Object.values(tablets).map(({ match }) => match && [match.id, match.view]),
})

async function takeStep(cafe, step) {
  const before = { views: viewsByTable(cafe), lasting: lasting(cafe) }
  const reached = tablesInReach(cafe, step)
  const answer = await step.take()
  await cafe.settle()
  expectOnePlaceEach(cafe)
  expectOneSittingEach(cafe)
  if (step.restarts) expect(lasting(cafe), 'what a restart keeps').toEqual(before.lasting)
  if (step.everywhere) return { answer, compared: 0 }

  reached.push(...(step.names ?? []).map((name) => cafe.sittingOf(name)?.tableId))
  // A step of several commands keeps those that came before a refusal.
  const mayChange = answer.type === 'ack' || step.inParts
  const others = TABLES.filter((id) => !mayChange || !reached.includes(id))
  const after = viewsByTable(cafe)
  for (const id of others) {
    const was = before.views[id]
    // An entrant's phone turns to the tournament as soon as that is open.
    for (const [name, { table }] of Object.entries(after[id])) {
      if (name in cafe.phones && was[name] && !(table && was[name].table)) was[name].table = table
    }
    expect(after[id], `table ${id}`).toEqual(was)
  }
  return { answer, compared: others.filter((id) => after[id].tablet.match).length }
}

const obeyed = new Set()

test.each(SEEDS)(
  'tables keep to themselves all through a random evening: seed %i',
  async (seed) => {
    const logged = vi.spyOn(console, 'error')
    const cafe = await Cafe.open(seed)
    const story = []
    let matchesCompared = 0
    while (story.length < LENGTH) {
      const kind = cafe.luck.pick(BAG)
      const step = await STEPS[kind][1](cafe)
      if (!step) continue
      story.push(`${kind} ${JSON.stringify(step.fields ?? '')}`)
      const { answer, compared } = await takeStep(cafe, step).catch((error) => {
        error.message = `Step ${story.length}, after\n${story.slice(-4).join('\n')}\n${error.message}`
        throw error
      })
      if (answer.type === 'ack') obeyed.add(kind)
      matchesCompared += compared
    }
    expect(logged).not.toHaveBeenCalled()
    expect(matchesCompared).toBeGreaterThan(LENGTH / 10)
  },
)

test('nearly every kind of step was obeyed, and at full length every one', () => {
  const never = Object.keys(STEPS).filter((kind) => !obeyed.has(kind))
  expect(never.length, never.join(', ')).toBeLessThanOrEqual(shortOrLong(7, 0))
})
