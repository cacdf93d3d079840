import { seatsUpTo } from '../../base/seats'
import { counted } from '../../base/text'
import { splitField } from '../field'
import { MOST_GROUPS, type Format } from '../setup'
import { inGroups, ruledOut, usualCut } from './formats'
import type { Field } from './preview'

const BEST_TABLE = 4
const LARGEST_LONE_TABLE = 6
const LARGEST_ROUND_ROBIN = 8
const LARGE_FIELD = 32

export interface Candidate {
  format: Format
  reason: string
}

/** The usual ways to play every format that the game allows, the best for the players first. */
export function candidatesFor(field: Field): Candidate[] {
  const sizes = sizesFor(field)
  const inOrder =
    field.range.max === 2
      ? [allPlayAll(field, LARGEST_ROUND_ROBIN), swissPairs(field), brackets(), heats(sizes)]
      : [swissTables(field, sizes), heats(sizes), brackets()]
  const lastResorts = [
    sizes.map((size) => swiss(size, 2, false)),
    social(sizes, [4, 3, 2]),
    allPlayAll(field, Infinity),
    groups(field),
  ]
  return [oneTable(field), ...inOrder, ...lastResorts]
    .flat()
    .filter(({ format }) => !ruledOut(format.kind, field.range))
}

/** For a game that is won by a side, or by the whole table, and so cannot say who goes on. */
export function mixersFor(field: Field): Candidate[] {
  const reason = 'This game is won by a side or a whole table, so it suits mixing, not knockouts.'
  return social(sizesFor(field), [4, 3, 2, 1]).map(({ format }) => ({ format, reason }))
}

/** First those that leave nobody out and keep fewest waiting. */
function sizesFor({ entrants, range, atOnce }: Field): number[] {
  const smallest = Math.max(range.min, Math.min(3, range.max))
  const faultsOf = (size: number): number[] => {
    const { sizes, byes } = splitField(entrants, size, range)
    const batches = Math.ceil(sizes.length / atOnce)
    return [byes, batches, Number(size !== sizes[0]), Math.abs(size - BEST_TABLE)]
  }
  return seatsUpTo(range.max - smallest + 1)
    .map((step) => ({ size: smallest + step, faults: faultsOf(smallest + step) }))
    .sort((a, b) => a.faults.map((fault, at) => fault - (b.faults[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ size }) => size)
}

function oneTable({ entrants, range, atOnce }: Field): Candidate[] {
  if (entrants > range.max || (entrants > LARGEST_LONE_TABLE && atOnce > 1)) return []
  return [3, 2, 1].map((rounds) => ({
    format: { kind: 'social', tableSize: entrants, rounds, cut: null },
    reason: `Everyone fits at one table, so the best over ${counted(rounds, 'game')} wins.`,
  }))
}

function allPlayAll({ entrants }: Field, largest: number): Candidate[] {
  const reason = 'Everyone plays everyone, which is the fairest test.'
  return entrants > largest ? [] : [{ format: { kind: 'round-robin', cut: null }, reason }]
}

/** Of four or so, and else of three. Two go on from each, unless that would be a whole group. */
function groups({ entrants }: Field): Candidate[] {
  return [Math.round(entrants / 4), Math.floor(entrants / 3)].map((wanted) => {
    const count = Math.min(MOST_GROUPS, Math.max(2, wanted))
    const goOn = entrants < 3 * count ? 1 : 2
    return {
      format: inGroups(count, goOn, { kind: 'single', thirdPlace: false }),
      reason: 'Everyone plays everyone in their group, and the best of each play for the title.',
    }
  })
}

function swiss(tableSize: number, rounds: number, withCut: boolean): Candidate {
  const cut = withCut ? usualCut(tableSize === 2 ? 'single' : 'heats', tableSize) : null
  const ending = cut ? `, and the best ${cut.size} play for the title` : ''
  return {
    format: { kind: 'swiss', tableSize, rounds, cut },
    reason: `Everyone plays ${counted(rounds, 'round')} against like records${ending}.`,
  }
}

function swissPairs({ entrants }: Field): Candidate[] {
  const toOneUnbeaten = Math.ceil(Math.log2(entrants))
  const plain = swiss(2, toOneUnbeaten, false)
  return entrants < LARGEST_ROUND_ROBIN ? [plain] : [swiss(2, toOneUnbeaten, true), plain]
}

function swissTables({ entrants }: Field, sizes: number[]): Candidate[] {
  const several = sizes.filter((size) => size < entrants)
  const atEachSize = (rounds: number, withCut: boolean): Candidate[] =>
    several.map((size) => swiss(size, rounds, withCut))
  return [
    ...(entrants > LARGE_FIELD ? atEachSize(4, true) : []),
    ...atEachSize(3, true),
    ...atEachSize(3, false),
    ...atEachSize(2, true),
  ]
}

function heats(sizes: number[]): Candidate[] {
  const shares = [(size: number): number => Math.floor(size / 2), (): number => 2, (): number => 1]
  return shares.flatMap((share) =>
    sizes
      .filter((tableSize) => share(tableSize) < tableSize)
      .map((tableSize) => ({
        format: { kind: 'heats', tableSize, goOn: share(tableSize) },
        reason: 'There is no time for all to play every round, so the best of each table go on.',
      })),
  )
}

function brackets(): Candidate[] {
  const quickest = 'One loss and you are out, which finds a winner in the fewest games.'
  return [
    { format: { kind: 'double', reset: true }, reason: 'Everyone gets a second chance.' },
    { format: { kind: 'single', thirdPlace: true }, reason: quickest },
    { format: { kind: 'single', thirdPlace: false }, reason: quickest },
  ]
}

function social(sizes: number[], counts: number[]): Candidate[] {
  return counts.flatMap((rounds) =>
    sizes.map((tableSize) => ({
      format: { kind: 'social', tableSize, rounds, cut: null },
      reason: 'Everyone plays every round, and meets as many new people as can be.',
    })),
  )
}
