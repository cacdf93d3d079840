import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openBooks } from '@shared/league/books'
import { hasEmptyTeam, playersIn, withPlayers } from '@shared/league/ledger'
import { raceOf } from '@shared/league/race'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { standingsOf } from '@shared/league/standings'
import { accountOf } from '@shared/league/totals'
import { anyLedger, anySeason, LENGTHS } from './any-league'
import { season } from './league'

const tableOf = (ledger, rules) => standingsOf(openBooks(ledger, rules)).rows
const sum = (items) => items.reduce((total, { points }) => total + points, 0)
const always = (check) =>
  fc.assert(fc.property(anyLedger, anySeason, fc.gen(), check), { seed: 4, numRuns: 200 })

const shuffler = (draw) => (list) => draw(fc.shuffledSubarray, list, { minLength: list.length })

/** The same league with every list in another order, and other ids for players and results. */
function reEntered({ players, results, adjustments, visits }, shuffled) {
  const ids = new Map(shuffled(players).map(({ id }, index) => [id, `player ${index}`]))
  const moved = (item) => ({ ...item, playerId: ids.get(item.playerId) })
  return {
    players: shuffled(players).map(({ id, name }) => ({ id: ids.get(id), name })),
    results: shuffled(results).map((result, index) => {
      const sides = result.sides.map((side) => ({ ...side, players: shuffled(side.players) }))
      return withPlayers({ ...result, id: `${index}`, sides: shuffled(sides) }, (id) => ids.get(id))
    }),
    adjustments: shuffled(adjustments).map(moved),
    visits: shuffled(visits).map(moved),
  }
}

function upTo(last, ledger) {
  const kept = (list) => ledger[list].filter(({ date }) => date <= last)
  return { ...ledger, results: kept('results'), adjustments: kept('adjustments') }
}

test('standings and ratings never depend on the order of entry, nor on ids', () =>
  always((ledger, rules, draw) => {
    const shown = (each) => tableOf(each, rules).map(({ playerId, ...row }) => row)
    expect(shown(reEntered(ledger, shuffler(draw)))).toEqual(shown(ledger))
  }))

test('only ratings depend on the order of play within an evening', () =>
  always((ledger, rules, draw) => {
    const results = shuffler(draw)(ledger.results).map((each, playedAt) => ({ ...each, playedAt }))
    const shown = (each) => tableOf(each, rules).map(({ rating, ...row }) => row)
    expect(shown({ ...ledger, results })).toEqual(shown(ledger))
  }))

test('a team with nobody in it holds its place as any other would, and its game is not rated', () =>
  always((ledger, rules) => {
    const byName = (each, pick) =>
      Object.fromEntries(tableOf(each, rules).map((row) => [row.name, pick(row)]))
    const filled = ledger.results.map((result) => ({
      ...result,
      sides: result.sides.map((side) =>
        side.players.length > 0 ? side : { ...side, players: [{ who: side.teamName }] },
      ),
    }))
    const earned = ({ points, wins, played }) => [points, wins, played]
    expect(byName({ ...ledger, results: filled }, earned)).toMatchObject(byName(ledger, earned))

    const results = ledger.results.filter((result) => !hasEmptyTeam(result))
    const without = byName({ ...ledger, results }, ({ rating }) => rating)
    for (const { name, rating } of tableOf(ledger, rules)) {
      expect(rating).toBe(without[name] ?? 1000)
    }
  }))

test('under a new season’s defaults, playing a game always earns points, and costs nobody any', () =>
  always((ledger) => {
    const rules = season(NEW_SEASON_SCORING, { lengths: LENGTHS })
    const totals = (results) =>
      new Map(tableOf({ ...ledger, results }, rules).map(({ name, points }) => [name, points]))
    const after = totals(ledger.results)
    for (const game of ledger.results.slice(0, 3)) {
      const before = totals(ledger.results.filter((result) => result !== game))
      for (const [name, points] of after) {
        if (playersIn(game).includes(name)) expect(points).toBeGreaterThan(before.get(name) ?? 0)
        else expect(points).toBe(before.get(name))
      }
    }
  }))

test('every account adds up to its total, line by line', () =>
  always((ledger, rules) => {
    const books = openBooks(ledger, rules)
    const { averageEvenings, bestEvenings } = rules.scoring
    for (const row of standingsOf(books).rows) {
      const { evenings, points } = accountOf(books, row.playerId)
      expect(points).toBe(row.points)
      expect(sum(evenings)).toBeCloseTo(points, 4)
      expect(evenings.flatMap(({ matches }) => matches)).toHaveLength(row.played)
      const counted = evenings.filter(({ matches, dropped }) => matches.length > 0 && !dropped)
      expect(counted).toHaveLength(Math.min(row.evenings, bestEvenings ?? Infinity))
      for (const { matches, forMatches, dropped, attendance, adjustments, points } of evenings) {
        expect(forMatches).toBeCloseTo(sum(matches) / ((averageEvenings && matches.length) || 1), 4)
        expect(points).toBeCloseTo((dropped ? 0 : forMatches) + attendance + sum(adjustments), 4)
      }
    }
  }))

test('the race shows each total as the table had it on that date', () =>
  always((ledger, rules) => {
    const ids = ledger.players.map(({ id }) => id)
    const { dates, lines } = raceOf(openBooks(ledger, rules), ids)
    for (const [index, date] of dates.entries()) {
      const then = tableOf(upTo(date, ledger), rules)
      expect(lines.map(({ points }) => points[index])).toEqual(
        ids.map((id) => then.find(({ playerId }) => playerId === id)?.points ?? null),
      )
    }
  }))

test('movement is the difference from the table as it stood before the latest evening', () =>
  always((ledger, rules) => {
    const books = openBooks(ledger, rules)
    const { rows } = standingsOf(books)
    const latest = books.results.at(-1)?.date ?? ''
    const then = tableOf(upTo(books.dates.findLast((date) => date < latest) ?? '', ledger), rules)
    for (const { name, place, moved } of rows) {
      const before = then.find((row) => row.name === name)?.place
      expect(moved).toBe(before ? before - place : null)
    }
  }))
