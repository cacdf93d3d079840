import { splitField } from '@shared/tournament/field'
import { pairSwiss } from '@shared/tournament/rounds/swiss'
import { Dice } from '@shared/seating/dice'
import { tally, upTo } from '../../seating/tally'

export function requestFor(points, played = [], { tableSize = 2, range, ...more } = {}) {
  const { met, short } = tally(played, points.length)
  const byes = points.map((_, one) => played.flat().filter((t) => t.join() === `${one}`).length)
  const split = splitField(points.length, tableSize, range ?? { min: 2, max: tableSize })
  return { split, points, met, byes, short, seed: 1, ...more }
}

/** Plays a Swiss with drawn results. Each round has its request, and its tables by entrant. */
export function playSwiss({ players, rounds, seed, pair = pairSwiss, ...options }) {
  const dice = new Dice(seed)
  const points = Array(players).fill(0)
  const played = []
  return upTo(rounds).map((round) => {
    const order = upTo(players).sort((a, b) => points[b] - points[a] || a - b)
    const ranks = upTo(players).map((entrant) => order.indexOf(entrant))
    const request = requestFor(
      order.map((entrant) => points[entrant]),
      played.map((tables) => tables.map((table) => table.map((entrant) => ranks[entrant]))),
      { ...options, seed: seed + round, roundsAfter: rounds - round - 1 },
    )
    const drawn = pair(request)
    const tables = drawn.map((table) => table.map((rank) => order[rank]))
    for (const table of tables) {
      const level = table.length === 2 && dice.below(8) === 0
      dice.shuffled(table).forEach((entrant, beaten) => {
        points[entrant] += level ? 0.5 : table.length === 1 ? 1 : beaten / (table.length - 1)
      })
    }
    played.push(tables)
    return { request, drawn, tables }
  })
}
