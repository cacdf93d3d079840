import { seatsUpTo } from '../base/seats'
import { anneal, drawRounds, heatFor, POLISH } from './annealing'
import { algebraicDesign } from './designs'
import { Dice } from './dice'
import { differenceDesign } from './difference-search'
import { leastMet, type Draft } from './draft'
import { fitDesign, refit } from './fitting'
import { sum, type Plan, type Room, type Round } from './plan'
import { roomFor, type PlanRequest } from './request'
import { mostCleanRounds } from './symmetries'
import { withWishes, type SeatWishes } from './wishes'

export { repeatsIn } from './plan'
export { tableSizes } from './table-sizes'

const DESIGN_STEPS = 30e6
/** In a plan that has repeats anyway, how far two players' turns at a short table may differ. */
const MAX_SHORT_GAP = 2

/** One more round: any wishes first, then the short tables for those who have had them least, and few repeats. */
export function seatRound(
  request: Required<Omit<PlanRequest, 'rounds' | 'planned'>>,
  wishes?: SeatWishes,
): Round {
  const room = roomFor({ ...request, rounds: 1 })
  const dice = new Dice(request.seed)
  const drawn = drawRounds(room, 1, dice)[0]!
  const start = wishes ? withWishes(drawn, wishes) : drawn
  const cooling = { ...heatFor(room), steps: budget(room.sizes, 1) }
  return anneal(room, [start], cooling, dice, wishes).plan()[0]!
}

/** Several rounds at once. With `met` and `short`, the rounds that remain after some were played. */
export function planRounds(request: PlanRequest): Plan {
  const drafts: Draft[] = []
  for (const draft of attempts(request)) {
    if (draft.perfect) return draft.plan()
    drafts.push(draft)
  }
  return drafts.sort(byMerit)[0]!.plan()
}

/** Each method that suits the request, the quickest first. */
function* attempts(request: PlanRequest): Generator<Draft> {
  const room = roomFor(request)
  const { sizes, rounds, planned } = request
  const dice = new Dice(request.seed)
  const steps = budget(sizes, rounds)
  const search = (share: number): Draft =>
    anneal(room, drawRounds(room, rounds, dice), { ...heatFor(room), steps: share * steps }, dice)
  const polish = (plan: Plan): Draft => anneal(room, plan, { ...POLISH, steps: steps / 2 }, dice)

  if (planned) yield polish(seatsUpTo(rounds).map((round) => refit(planned[round] ?? [], sizes)))
  if (suitsDesigns(room, rounds)) {
    const [tables, size] = [sizes.length, Math.max(...sizes)]
    const clean = Math.min(rounds, mostCleanRounds(tables, size))
    const formula = algebraicDesign(tables, size, clean)
    const symmetric = (wanted: number, limit: number): Plan | null =>
      wanted > formula.length ? differenceDesign({ tables, size, rounds: wanted }, limit) : null

    if (formula.length < clean) yield search(0.1)
    const design = symmetric(clean, DESIGN_STEPS) ?? symmetric(clean - 1, DESIGN_STEPS / 2)
    yield polish(fitDesign(design ?? formula, sizes, rounds, dice))
  }
  yield search(1)
}

/** Small rooms are soon exhausted, and a single round is asked for while people wait. */
function budget(sizes: number[], rounds: number): number {
  const seats = sum(sizes) * rounds
  const most = rounds === 1 ? 15e6 : 50e6
  return Math.min(most, 300_000 + 500 * seats ** 2 * Math.max(0, ...sizes))
}

/** Designs treat all players alike, and all tables as equal or one short. */
function suitsDesigns({ sizes, met, short }: Room, rounds: number): boolean {
  const level = leastMet(met)
  return (
    rounds > 1 &&
    sizes.length > 1 &&
    Math.min(...sizes) >= Math.max(2, Math.max(...sizes) - 1) &&
    met.every((row) => row.every((times) => times <= level)) &&
    short.every((turns) => turns === short[0])
  )
}

/** The fewest repeats win outright if they cannot be bettered; otherwise short tables count too. */
function byMerit(a: Draft, b: Draft): number {
  return (
    Number(b.fewestRepeats) - Number(a.fewestRepeats) ||
    Math.max(a.shortGap, MAX_SHORT_GAP) - Math.max(b.shortGap, MAX_SHORT_GAP) ||
    a.repeats + a.shortTables - (b.repeats + b.shortTables) ||
    a.imbalance - b.imbalance
  )
}
