import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '@shared/base/refusal'
import { seatsUpTo } from '@shared/base/seats'
import { findGame, GAMES } from '@shared/games/registry'
import { drawLineup, timesIn } from '@shared/league/team-draw'
import {
  checkLineup,
  everybodyIn,
  leadsIn,
  moved,
  swapped,
  teamCounts,
  withNextLeads,
} from '@shared/seating/lineup'
import { teamNames } from '@shared/seating/team-names'

const KEPT = {
  leads: ['Ann'],
  teams: [
    ['Bo', 'Cy'],
    ['Di', 'Ed'],
  ],
}

test.each([
  ['three-three', 14, 4],
  ['three-three', 30, 6],
  ['three-three', 60, 10],
  ['call-me', 9, 3],
  ['domino', 60, 6],
  ['secret-friend', 14, 3],
  ['luncheon', 30, 6],
  ['codemaster', 14, 2],
  ['codemaster', 30, 2],
])('%s for %i people is proposed in %i teams', (game, people, teams) => {
  expect(teamCounts(findGame(game), people).best).toBe(teams)
})

test('too few for teams of two are told how many it takes', () => {
  expect(attempt(() => teamCounts(findGame('codemaster'), 5)).message).toBe(
    'Codemaster in teams needs 6 people, not 5.',
  )
})

test('any count that is offered seats everybody once, in level teams that the game takes', async () => {
  const room = [fc.constantFrom(...GAMES), fc.integer({ min: 1, max: 12 }), fc.nat(), fc.nat()]
  await fc.assert(
    fc.property(...room, (game, extra, choice, seed) => {
      const people = seatsUpTo(game.players.max + extra).map(String)
      const { min, max } = teamCounts(game, people.length)
      const [teams, leads] = [min + (choice % (max - min + 1)), leadsIn(game)]
      const lineup = drawLineup({ people, teams, leads, seed, tonight: [], led: [] })
      checkLineup(game, lineup)
      expect(everybodyIn(lineup).toSorted()).toEqual(people.toSorted())
      const sizes = lineup.teams.map((team) => team.length)
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1))
      expect(new Set(teamNames(game, lineup)).size).toBe(teams)
    }),
    { seed: 7, numRuns: 150 },
  )
})

test('a lead’s role goes to somebody who has not had one tonight', () => {
  const people = seatsUpTo(13).map(String)
  const led = []
  for (const seed of seatsUpTo(4)) {
    led.push(...drawLineup({ people, teams: 2, leads: 2, seed, tonight: [], led }).leads)
  }
  expect(new Set(led).size).toBe(8)
})

test('somebody moves to another team, or changes places with the Keeper', () => {
  expect(moved(KEPT, 'Bo', 1).teams).toEqual([['Cy'], ['Di', 'Ed', 'Bo']])
  expect(swapped(KEPT, 'Ed', 'Ann')).toEqual({
    leads: ['Ed'],
    teams: [KEPT.teams[0], ['Di', 'Ann']],
  })
})

test('played again and again, everybody leads once before anybody does twice', () => {
  let lineup = KEPT
  const led = ['Ann']
  while (led.length < 5) {
    lineup = withNextLeads(lineup, timesIn(led))
    led.push(...lineup.leads)
  }
  expect(led).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed'])
})

test('a lead who steps down joins nobody whom they are kept from', () => {
  expect(withNextLeads(KEPT, timesIn(['Ann']), [['Ann', 'Cy']]).leads).toEqual(['Cy'])
})

test('a new Codemaster comes from the same side', () => {
  const { leads } = withNextLeads({ ...KEPT, leads: ['Ann', 'Flo'] }, timesIn(['Bo']))
  expect(leads).toEqual(['Cy', 'Di'])
})

test('no team is called what somebody in the match is', () => {
  const lineup = { ...KEPT, leads: ['red team'] }
  expect(teamNames(findGame('luncheon'), lineup)).toEqual(['Blue team', 'Green team'])
})
