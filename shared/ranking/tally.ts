import { exactSumOf, sumOf } from '../base/sums'
import { rankOf } from '../engine/result'
import type { RuleSet } from './rule-set'
import { isWin, type MeetingSide, type Showing } from './showing'

/** All that a tally is worked out under, beside its showings. */
export interface Terms extends Pick<RuleSet, 'bye' | 'scoreCap' | 'leastRate'> {
  fullTable: number
  /** What a win earns. */
  win: number
}

/** `sign` is 1 for an opponent who was beaten, 0 for a tie and -1 for a loss. */
export interface Encounter<Who> {
  who: Who
  sign: number
}

/** What follows from one contender's own showings. Each figure is worked out when it is first asked for. */
export class Tally<Who> {
  private readonly kept = new Map<string, unknown>()

  /** `points` are their match points in all, if those are not just the sum of their showings'. */
  constructor(
    readonly showings: readonly Showing<Who>[],
    private readonly terms: Terms,
    readonly points = sumOf(showings.map((showing) => showing.points)),
  ) {}

  get played(): Showing<Who>[] {
    return this.once('played', () =>
      this.showings.filter(({ result, side }) => !result.unplayed && !side.absent),
    )
  }

  /** Somebody who was met twice is here twice. */
  get opponents(): Encounter<Who>[] {
    return this.once('opponents', () =>
      this.played.flatMap((showing) =>
        othersAt(showing).flatMap((other) => {
          const sign = Math.sign(rankOf(other) - rankOf(showing.side))
          return other.players.map(({ who }) => ({ who, sign }))
        }),
      ),
    )
  }

  /** How many opponents with no points their byes have brought. */
  get standIns(): number {
    return this.once('standIns', () => this.unopposed.length * this.terms.bye.opponents)
  }

  get wins(): number {
    return this.once('wins', () => count(this.showings, ({ side, result }) => isWin(side, result)))
  }

  timesPlaced(place: number): number {
    return this.once(`place ${place}`, () => count(this.played, ({ side }) => side.place === place))
  }

  /** Their match points for each round, as their opponents' strength counts them. */
  get strength(): number {
    return this.once('strength', () => average(this.showings.map(({ points }) => points)))
  }

  get matchRate(): number {
    const { win, leastRate } = this.terms
    return Math.max(leastRate, win > 0 ? this.strength / win : 0)
  }

  /** Scores are games won. A game won is worth three drawn. */
  get gameRate(): number {
    return this.once('gameRate', () => {
      const byes = this.unopposed.map(({ side }) => side.score ?? this.terms.bye.gamesWon)
      const won = exactSumOf([...byes, ...this.played.map(({ side }) => side.score ?? 0)])
      const lost = exactSumOf(this.played.flatMap(othersAt).map(({ score }) => score ?? 0))
      const drawn = exactSumOf(this.played.map(({ result }) => result.drawn ?? 0))
      const games = won + lost + drawn
      return Math.max(this.terms.leastRate, games > 0 ? (3 * won + drawn) / (3 * games) : 0)
    })
  }

  get totalScore(): number {
    return this.once('total', () => sumOf(this.showings.map(({ side }) => this.capped(side))))
  }

  /** Their score less their opponent's, or less the average of several. */
  get scoreDifference(): number {
    const difference = (showing: Showing<Who>): number => {
      const others = othersAt(showing).map((other) => this.capped(other))
      const lead = others.length > 0 ? this.capped(showing.side) - average(others) : 0
      return showing.result.lowestWins ? -lead : lead
    }
    return this.once('difference', () => sumOf(this.played.map(difference)))
  }

  /** For each game, their part of the table's score, as if a short table's missing players had scored its average. */
  get shares(): number[] {
    return this.once('shares', () => this.played.map((showing) => this.shareIn(showing)))
  }

  /** How many more of their games the lowest score won than the highest did. */
  get lowOverHigh(): number {
    return this.once(
      'lowOverHigh',
      () => 2 * count(this.played, ({ result }) => result.lowestWins) - this.played.length,
    )
  }

  private get unopposed(): Showing<Who>[] {
    return this.showings.filter(({ result, side }) => result.unplayed && !side.absent)
  }

  /** Scores below zero lift the whole table. With no scores, or none above zero, all share alike. */
  private shareIn(showing: Showing<Who>): number {
    const own = this.capped(showing.side)
    const others = othersAt(showing).map((other) => this.capped(other))
    const [floor, present] = [Math.min(0, own, ...others), others.length + 1]
    const total = exactSumOf([own, ...others].map((score) => score - floor))
    const share = total === 0 ? 1 / present : (own - floor) / total
    const merit = showing.result.lowestWins && present > 1 ? (1 - share) / others.length : share
    return (merit * present) / this.terms.fullTable
  }

  private capped({ score }: MeetingSide<Who>): number {
    return Math.min(score ?? 0, this.terms.scoreCap ?? Infinity)
  }

  private once<Value>(key: string, make: () => Value): Value {
    if (!this.kept.has(key)) this.kept.set(key, make())
    return this.kept.get(key) as Value
  }
}

export function average(numbers: readonly number[]): number {
  return exactSumOf(numbers) / Math.max(1, numbers.length)
}

function othersAt<Who>({ result, side }: Showing<Who>): MeetingSide<Who>[] {
  return result.sides.filter((other) => other !== side && !other.absent)
}

function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.reduce((sum, item) => sum + Number(test(item)), 0)
}
