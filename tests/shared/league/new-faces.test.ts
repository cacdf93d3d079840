import { expect, test } from 'vitest'
import { seedRandom, shuffle } from '@shared/base/random'
import { seatsUpTo } from '@shared/base/seats'
import { findGame } from '@shared/games/registry'
import { drawLineup } from '@shared/league/team-draw'
import { companiesIn, leadsIn, teamCounts } from '@shared/seating/lineup'
import { meetingsOn } from '@shared/league/meetings'

const SEEDS = seatsUpTo(10)
const THREE = ['three-three', 'secret-friend', 'luncheon']
const FOUR = [...THREE, 'codemaster']

/** Every time that two people are in a team together after their first. */
function repeats(occasions, people) {
  const met = meetingsOn(occasions, people).flat()
  return met.reduce((sum, times) => sum + Math.max(0, times - 1), 0) / 2
}

function planned(people, games, seed) {
  const [tonight, led] = [[], []]
  for (const game of games.map((id) => findGame(id))) {
    const request = { teams: teamCounts(game, people.length).best, leads: leadsIn(game) }
    const own = seed * games.length + tonight.length
    const lineup = drawLineup({ ...request, people, seed: own, tonight, led })
    tonight.push(companiesIn(lineup))
    led.push(...lineup.leads)
  }
  return tonight
}

/** Teams of the same sizes, out of a hat. */
function atRandom(people, occasions, seed) {
  const random = seedRandom(seed)
  return occasions.map((teams) => {
    const hat = shuffle(random, people)
    return teams.map((team) => hat.splice(0, team.length))
  })
}

const mean = (figures) => figures.reduce((sum, figure) => sum + figure) / figures.length

// docs/speed.md quotes the third row.
test.each([
  [14, THREE, 6.1, 12.6],
  [14, FOUR, 28.8, 35.2],
  [30, THREE, 0, 22.2],
  [30, FOUR, 68, 94.4],
])('%i people over %j repeat %d pairings, against %d at random', (count, games, ours, theirs) => {
  const people = seatsUpTo(count).map(String)
  const evenings = SEEDS.map((seed) => planned(people, games, seed))
  const drawn = evenings.map((evening) => repeats(evening, people))
  const hat = evenings.map((evening, seed) => repeats(atRandom(people, evening, seed), people))
  expect([mean(drawn), mean(hat)]).toEqual([ours, theirs])
  expect(Math.max(...drawn)).toBeLessThan(Math.min(...hat))
})
