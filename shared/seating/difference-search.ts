import { seatsUpTo } from '../base/seats'
import { Dice } from './dice'
import type { Plan, Round, Table } from './plan'
import { symmetriesFor, type Symmetry } from './symmetries'

const MAX_SYMMETRIES = 24
const STEPS_PER_TRY = 200_000

/**
 * Looks for `rounds` rounds without a repeat among plans with a symmetry, such as Kirkman triple
 * systems. It takes no seed, so a size that it solves is solved for every seed.
 */
export function differenceDesign(
  { tables, size, rounds }: { tables: number; size: number; rounds: number },
  steps: number,
): Plan | null {
  const dice = new Dice(0)
  const queue = symmetriesFor(tables, size, rounds)
    .slice(0, MAX_SYMMETRIES)
    .map((symmetry) => new BaseSearch(symmetry, tables * size, size))
  for (let left = steps; left > 0 && queue.length > 0;) {
    const search = queue.shift()!
    const plan = search.run(dice)
    if (plan) return plan.slice(0, rounds)
    left -= search.steps
    if (search.steps >= STEPS_PER_TRY) queue.push(search)
  }
  return null
}

/**
 * Backtracks over the base rounds of one symmetry. Pairs that the group turns into one another
 * share a difference, and the plan has no repeat if its base tables use no difference twice.
 */
class BaseSearch {
  steps = 0

  private readonly turning: number
  private readonly difference: Int32Array
  private readonly taken: Uint8Array
  private readonly base: Round[]
  /** For each base round, the order in which players are tried. */
  private queues: number[][] = []

  constructor(
    private readonly symmetry: Symmetry,
    private readonly players: number,
    private readonly size: number,
  ) {
    this.turning = players - symmetry.fixed
    this.base = symmetry.stabilisers.map(() => [])
    this.difference = new Int32Array(players * players).fill(-1)
    this.taken = new Uint8Array(players * players)
    this.nameDifferences()
    if (symmetry.fixed > 0 && symmetry.stabilisers[0]! > 1) this.seatFixedPlayerWithSubgroup()
  }

  /** One try, in a fresh random order. It stops early only if there is nothing left to try. */
  run(dice: Dice): Plan | null {
    this.steps = 0
    const [turning, fixed] = [seatsUpTo(this.turning), seatsUpTo(this.players).slice(this.turning)]
    this.queues = this.base.map((round) => {
      const seated = round.flat()
      return [...fixed, ...dice.shuffled(turning)].filter((player) => !seated.includes(player))
    })
    return this.fillRound(0, this.queues[0]!) ? this.develop() : null
  }

  private nameDifferences(): void {
    const { players, difference } = this
    const { order } = this.symmetry.group
    for (let a = 0; a < players; a++) {
      for (let b = 0; b <= a; b++) {
        const name = a * players + b
        if (difference[name] !== -1) continue
        for (let by = 0; by < order; by++) {
          const [x, y] = [this.turn(a, by), this.turn(b, by)]
          // A pair that comes round early would meet twice by itself.
          if (difference[x * players + y] === name) this.taken[name] = 1
          difference[x * players + y] = difference[y * players + x] = name
        }
      }
    }
  }

  private seatFixedPlayerWithSubgroup(): void {
    const table = [...seatsUpTo(this.size - 1), this.turning]
    this.base[0]!.push(table)
    for (const player of table) this.taken[this.difference[player]!] = 1
  }

  private fillRound(round: number, waiting: number[]): boolean {
    if (waiting.length > 0) return this.fillTable(round, [], waiting, waiting)
    return round + 1 === this.base.length || this.fillRound(round + 1, this.queues[round + 1]!)
  }

  private fillTable(round: number, table: Table, choices: number[], waiting: number[]): boolean {
    const stabiliser = this.symmetry.stabilisers[round]!
    // Seating one player seats all those whom the stabiliser turns them into.
    const coset = (player: number): number => Math.floor(player / stabiliser)
    if (table.length === this.size) {
      this.steps += waiting.length
      const cosets = table.map(coset)
      const left = waiting.filter((player) => !cosets.includes(coset(player)))
      this.base[round]!.push([...table])
      if (this.fillRound(round, left)) return true
      this.base[round]!.pop()
      return false
    }

    // The first in the queue must sit somewhere, so they open the table.
    const last = table.length === 0 ? 0 : choices.length - (this.size - table.length)
    for (let index = 0; index <= last && this.steps < STEPS_PER_TRY; index++) {
      const player = choices[index]!
      this.steps += choices.length - index
      if (!this.take(player, table)) continue
      const next: number[] = []
      for (let later = index + 1; later < choices.length; later++) {
        const other = choices[later]!
        const free = !this.taken[this.difference[player * this.players + other]!]
        if (free && (stabiliser === 1 || coset(other) !== coset(player))) next.push(other)
      }
      table.push(player)
      if (this.fillTable(round, table, next, waiting)) return true
      table.pop()
      this.release(player, table, table.length)
    }
    return false
  }

  private take(player: number, table: Table): boolean {
    for (let seat = 0; seat < table.length; seat++) {
      const difference = this.difference[player * this.players + table[seat]!]!
      if (this.taken[difference]) {
        this.release(player, table, seat)
        return false
      }
      this.taken[difference] = 1
    }
    return true
  }

  private release(player: number, table: Table, seats: number): void {
    for (let seat = 0; seat < seats; seat++) {
      this.taken[this.difference[player * this.players + table[seat]!]!] = 0
    }
  }

  private develop(): Plan {
    const turned = (round: Round, by: number): Round =>
      round.map((table) => table.map((player) => this.turn(player, by)))
    return this.base.flatMap((base, index) => {
      const stabiliser = this.symmetry.stabilisers[index]!
      const round = seatsUpTo(stabiliser).flatMap((by) =>
        turned(base, by).filter((table) => by === 0 || !table.includes(this.turning)),
      )
      const turns = seatsUpTo(this.symmetry.group.order / stabiliser)
      return turns.map((turn) => turned(round, turn * stabiliser))
    })
  }

  private turn(player: number, by: number): number {
    if (player >= this.turning) return player
    const { group } = this.symmetry
    const place = player % group.order
    return player - place + group.add(place, by)
  }
}
