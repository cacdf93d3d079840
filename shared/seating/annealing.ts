import { seatsUpTo } from '../base/seats'
import type { Dice } from './dice'
import { Draft, leastMet, price, type Faults } from './draft'
import { sum, type Plan, type Room } from './plan'
import { maySwap, type SeatWishes } from './wishes'

/** Temperatures are in the units of `Faults.repeats`. A step is one look at one pair. */
export interface Cooling {
  hot: number
  cold: number
  steps: number
}

const STAGES = 100
const PARTNERS = 8
/** How often a player with no repeat is moved anyway, to make room for those with one. */
const IDLE_MOVES = 0.1

/** Too cool to melt a design, so that only its loose ends move. */
export const POLISH = { hot: 0.25, cold: 0.1 }

/** From warm enough to accept a typical repeat, to too cold for the cheapest. */
export function heatFor({ met }: Room): Omit<Cooling, 'steps'> {
  const level = leastMet(met)
  const weights = Float64Array.from(met.flatMap((row) => row.filter((times) => times > level)))
  const prices = weights.sort().map((times) => price(times - level))
  const [cheapest = 1, typical = 1] = [prices[0], prices[prices.length >> 1]]
  return { hot: typical / 2, cold: Math.min(cheapest, 1) / 10 }
}

/** Rounds drawn at random, but for the short tables, which go to those who have had them least. */
export function drawRounds({ sizes, short }: Room, rounds: number, dice: Dice): Plan {
  const turns = [...short]
  const fullSize = Math.max(...sizes)
  const shortSeats = sum(sizes.filter((size) => size < fullSize))
  return Array.from({ length: rounds }, () => {
    const queue = dice.shuffled(seatsUpTo(turns.length)).sort((a, b) => turns[a]! - turns[b]!)
    const due = dice.shuffled(queue.slice(0, shortSeats))
    const others = dice.shuffled(queue.slice(shortSeats))
    for (const player of due) turns[player]!++
    return sizes.map((size) => (size < fullSize ? due : others).splice(0, size))
  })
}

/**
 * Simulated annealing over swaps of two players in a round. It gives the best plan that it saw,
 * and never shares out the short tables worse than `start` did, nor meets fewer of a round's `wishes`.
 */
export function anneal(
  room: Room,
  start: Plan,
  cooling: Cooling,
  dice: Dice,
  wishes?: SeatWishes,
): Draft {
  const draft = new Draft(room, start)
  if (room.sizes.length < 2) return draft
  const { players, rounds } = draft
  const size = players / room.sizes.length
  const bestSeats = draft.seats.slice()
  let best = draft.faults()
  let steps = 0

  for (let stage = 1; stage <= STAGES; stage++) {
    const heat = cooling.hot * (cooling.cold / cooling.hot) ** (stage / STAGES)
    while (steps < (cooling.steps * stage) / STAGES) {
      if (draft.perfect) return draft
      const round = dice.below(rounds)
      const a = dice.below(players)
      steps += size
      if (!draft.hasRepeat(round, a) && dice.fraction() > IDLE_MOVES) continue

      const allowance = -heat * Math.log(1 - dice.fraction())
      for (let tried = 0; tried < PARTNERS; tried++) {
        const b = dice.below(players)
        steps += 2 * size
        if (draft.priceOfSwap(round, a, b) > allowance) continue
        if (wishes && !maySwap(wishes, (player) => draft.tableOf(round, player), a, b)) continue
        steps += 8 * size
        if (!trySwap(draft, { round, a, b }, allowance, cooling.cold / 2, dice)) continue
        if (isBetter(draft, best)) {
          best = draft.faults()
          bestSeats.set(draft.seats)
          steps += bestSeats.length / 64
        }
        break
      }
    }
  }
  return new Draft(room, draft.plan(bestSeats))
}

function trySwap(
  draft: Draft,
  { round, a, b }: { round: number; a: number; b: number },
  allowance: number,
  imbalanceWeight: number,
  dice: Dice,
): boolean {
  const { repeats, shortTables, imbalance } = draft
  draft.swap(round, a, b)
  const payBack = draft.shortTables > shortTables ? roundToPayBack(draft, round, a, b, dice) : null
  if (payBack !== null) draft.swap(payBack, a, b)

  const rise = draft.repeats - repeats + imbalanceWeight * (draft.imbalance - imbalance)
  if (draft.shortTables <= shortTables && rise <= allowance) return true
  if (payBack !== null) draft.swap(payBack, a, b)
  draft.swap(round, a, b)
  return false
}

/** Another round in which swapping `a` and `b` returns the short table that one just took. */
function roundToPayBack(
  draft: Draft,
  round: number,
  a: number,
  b: number,
  dice: Dice,
): number | null {
  const [taker, giver] = draft.sitsShort(round, a) ? [a, b] : [b, a]
  const first = dice.below(draft.rounds)
  for (let offset = 0; offset < draft.rounds; offset++) {
    const other = (first + offset) % draft.rounds
    if (other !== round && draft.sitsShort(other, taker) && !draft.sitsShort(other, giver)) {
      return other
    }
  }
  return null
}

function isBetter(faults: Faults, than: Faults): boolean {
  if (faults.repeats !== than.repeats) return faults.repeats < than.repeats
  if (faults.shortTables !== than.shortTables) return faults.shortTables < than.shortTables
  return faults.imbalance < than.imbalance
}
