import { seatsUpTo } from '../base/seats'
import type { Dice } from './dice'
import { sum, type Plan, type Round } from './plan'

/** Roughly how many seats may be looked at while choosing whom to leave out. */
const DROPPING_STEPS = 200_000
const MAX_TRIES = 60

/**
 * Makes `rounds` rounds for `sizes` from a design for full tables. Spare players are left out, the
 * rest are numbered by a draw, and a design that is too short is used again under a new draw.
 */
export function fitDesign(design: Plan, sizes: number[], rounds: number, dice: Dice): Plan {
  const players = seatsUpTo(sum(sizes))
  const plan: Plan = []
  while (plan.length < rounds) {
    const lap = dropPlayers(design.slice(0, rounds - plan.length), sizes, dice)
    const [had, gets] = [shortTurns(plan), shortTurns(lap)]
    const places = lap[0]!.flat().sort((a, b) => gets(b) - gets(a))
    const takers = dice.shuffled(players).sort((a, b) => had(a) - had(b))
    const taker = new Map(places.map((place, rank) => [place, takers[rank]!]))
    for (const round of dice.shuffled(lap)) {
      const tables = dice.shuffled(round).map((table) => table.map((place) => taker.get(place)!))
      plan.push(
        inOrderOf(
          sizes,
          tables.map((table) => dice.shuffled(table)),
        ),
      )
    }
  }
  return plan
}

/** A round that was planned for other players, with as many as fit left where they were. */
export function refit(round: Round, sizes: number[]): Round {
  const standing = new Set(seatsUpTo(sum(sizes)))
  const old = round.toSorted((a, b) => b.length - a.length)
  const largestFirst = sizes.toSorted((a, b) => b - a)
  const kept = largestFirst.map((size, index) =>
    (old[index] ?? []).slice(0, size).filter((player) => standing.delete(player)),
  )
  const queue = [...standing]
  const tables = kept.map((table, index) =>
    table.concat(queue.splice(0, largestFirst[index]! - table.length)),
  )
  return inOrderOf(sizes, tables)
}

/** Of several tries, the one that moves fewest players and shares out the short tables best. */
function dropPlayers(design: Plan, sizes: number[], dice: Dice): Plan {
  const size = Math.max(...sizes)
  const places = sizes.length * size
  const spare = places - sum(sizes)
  if (spare === 0) return design

  const tries = Math.min(MAX_TRIES, Math.ceil(DROPPING_STEPS / (places * design.length * spare)))
  const outcomes = Array.from({ length: tries }, () => {
    const dropped = strangers(design, spare, dice)
    const left = design.map((round) =>
      round.map((table) => table.filter((player) => !dropped.has(player))),
    )
    const moves = sum(left.flat().map((table) => Math.max(0, size - 1 - table.length)))
    const plan = left.map((round) => evenUp(round, size))
    const turns = shortTurns(plan)
    return { plan, faults: moves * size + sum(seatsUpTo(places).map((place) => turns(place) ** 2)) }
  })
  return outcomes.sort((a, b) => a.faults - b.faults)[0]!.plan
}

/** Players who meet each other little, so that no table loses two of them. */
function strangers(design: Plan, count: number, dice: Dice): Set<number> {
  const queue = dice.shuffled(design[0]!.flat())
  const tables = design.flat()
  const clashes = queue.map(() => 0)
  const chosen = new Set<number>()
  while (chosen.size < count) {
    const next = queue.reduce((best, player) => (clashes[player]! < clashes[best]! ? player : best))
    chosen.add(next)
    for (const mate of tables.filter((table) => table.includes(next)).flat()) clashes[mate]!++
    clashes[next] = Infinity
  }
  return chosen
}

/** Fills each table that is more than one short from those that are full. */
function evenUp(round: Round, size: number): Round {
  const tables = round.map((table) => [...table])
  for (const table of tables) {
    while (table.length < size - 1) table.push(tables.find((full) => full.length === size)!.pop()!)
  }
  return tables
}

function shortTurns(plan: Plan): (player: number) => number {
  const tables = plan.flat()
  const size = tables.reduce((most, table) => Math.max(most, table.length), 0)
  const turns = new Map<number, number>()
  for (const player of tables.filter((table) => table.length < size).flat()) {
    turns.set(player, (turns.get(player) ?? 0) + 1)
  }
  return (player) => turns.get(player) ?? 0
}

function inOrderOf(sizes: number[], tables: Round): Round {
  const left = [...tables]
  return sizes.flatMap((size) =>
    left.splice(
      left.findIndex((table) => table.length === size),
      1,
    ),
  )
}
