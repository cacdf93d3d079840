import { pairsAmong, sum, type Plan, type Room } from './plan'

/** Prices stop growing as squares here, or one huge weight would round the small ones away. */
const STEEPEST = 100

/** What is wrong with a plan. Lower is better. */
export interface Faults {
  /** The price of its meetings. */
  repeats: number
  /** The sum of the squares of each player's turns at a short table. */
  shortTables: number
  /** How unevenly the repeats fall on the players. */
  imbalance: number
}

/** A plan under revision, which keeps its faults up to date as players swap seats. */
export class Draft implements Faults {
  readonly players: number
  readonly rounds: number
  /** Round after round, the player in each seat. */
  readonly seats: Int16Array
  repeats = 0
  shortTables = 0

  private readonly seatOf: Int16Array
  /** For each seat, the first seat of its table and the one after its last. */
  private readonly from: number[] = []
  private readonly to: number[] = []
  private readonly tableAt: number[]
  private readonly fullSize: number
  /** For each two players, their meetings beyond the number that every pair must reach. */
  private readonly surplus: Float64Array
  private readonly short: Float64Array
  /** How many repeats each player sits through. */
  private readonly load: Int32Array
  private totalLoad = 0
  private squaredLoad = 0
  private readonly leastRepeats: number
  private readonly leastShortTables: number

  constructor(
    private readonly room: Room,
    plan: Plan,
  ) {
    const players = (this.players = sum(room.sizes))
    this.rounds = plan.length
    this.tableAt = room.sizes.flatMap((size, table) => Array<number>(size).fill(table))
    this.fullSize = Math.max(...room.sizes)
    for (const size of room.sizes) {
      const first = this.from.length
      this.from.push(...Array<number>(size).fill(first))
      this.to.push(...Array<number>(size).fill(first + size))
    }

    const meetings = plan.length * sum(room.sizes.map(pairsAmong))
    const pairs = Math.max(1, pairsAmong(players))
    const laps = Math.max(0, Math.ceil(meetings / pairs) - 1)
    const level = leastMet(room.met) + laps
    this.surplus = new Float64Array(players * players)
    room.met.forEach((row, a) =>
      row.forEach((met, b) => (this.surplus[a * players + b] = met - level)),
    )
    this.leastRepeats = pairs * sum(Array.from({ length: laps }, (_, lap) => price(lap - laps)))

    this.short = Float64Array.from(room.short)
    this.load = new Int32Array(players)
    this.seats = Int16Array.from(plan.flat(2))
    this.seatOf = new Int16Array(this.seats.length)
    this.seats.forEach((player, index) => {
      const seat = index % players
      const start = index - seat
      this.seatOf[start + player] = seat
      for (let other = this.from[seat]!; other < seat; other++) {
        this.meet(player, this.seats[start + other]!, 1)
      }
      if (this.isShort(seat)) this.countShort(player, 1)
    })
    const shortSeats = sum(room.sizes.filter((size) => size < this.fullSize))
    this.leastShortTables = fairestShortTables(room.short, shortSeats, plan.length)
  }

  get imbalance(): number {
    return this.squaredLoad - this.totalLoad ** 2 / this.players
  }

  /** The most turns that anyone has at a short table, less the fewest. */
  get shortGap(): number {
    return Math.max(...this.short) - Math.min(...this.short)
  }

  get fewestRepeats(): boolean {
    return this.repeats <= this.leastRepeats
  }

  /** No plan could have fewer repeats, or share out the short tables better. */
  get perfect(): boolean {
    return this.fewestRepeats && this.shortTables <= this.leastShortTables
  }

  faults(): Faults {
    return { repeats: this.repeats, shortTables: this.shortTables, imbalance: this.imbalance }
  }

  /** Whether `player` meets someone in `round` whom they meet too often. */
  hasRepeat(round: number, player: number): boolean {
    const start = round * this.players
    const seat = this.seatOf[start + player]!
    for (let other = this.from[seat]!; other < this.to[seat]!; other++) {
      const surplus = this.surplus[player * this.players + this.seats[start + other]!]!
      if (other !== seat && surplus > 1) return true
    }
    return false
  }

  tableOf(round: number, player: number): number {
    return this.tableAt[this.seatOf[round * this.players + player]!]!
  }

  sitsShort(round: number, player: number): boolean {
    return this.isShort(this.seatOf[round * this.players + player]!)
  }

  /** What `swap` would add to `repeats`. Infinite for two at one table, who gain nothing by it. */
  priceOfSwap(round: number, a: number, b: number): number {
    const start = round * this.players
    const seatA = this.seatOf[start + a]!
    const seatB = this.seatOf[start + b]!
    if (this.from[seatA] === this.from[seatB]) return Infinity
    return this.priceOfSeat(start, seatA, a, b) + this.priceOfSeat(start, seatB, b, a)
  }

  /** Swaps two players of different tables. A second call undoes it. */
  swap(round: number, a: number, b: number): void {
    const start = round * this.players
    const seatA = this.seatOf[start + a]!
    const seatB = this.seatOf[start + b]!
    this.handOver(start, seatA, a, b)
    this.handOver(start, seatB, b, a)
  }

  /** The plan as it stands, or as it stood when `seats` was copied. */
  plan(seats = this.seats): Plan {
    let next = 0
    return Array.from({ length: this.rounds }, () =>
      this.room.sizes.map((size) => Array.from(seats.subarray(next, (next += size)))),
    )
  }

  private priceOfSeat(start: number, seat: number, leaver: number, comer: number): number {
    const { players, seats, surplus } = this
    let total = 0
    for (let other = this.from[seat]!, to = this.to[seat]!; other < to; other++) {
      if (other === seat) continue
      const mate = seats[start + other]!
      total +=
        price(surplus[comer * players + mate]!) - price(surplus[leaver * players + mate]! - 1)
    }
    return total
  }

  private handOver(start: number, seat: number, leaver: number, comer: number): void {
    for (let other = this.from[seat]!; other < this.to[seat]!; other++) {
      if (other === seat) continue
      this.meet(leaver, this.seats[start + other]!, -1)
      this.meet(comer, this.seats[start + other]!, 1)
    }
    if (this.isShort(seat)) {
      this.countShort(leaver, -1)
      this.countShort(comer, 1)
    }
    this.seats[start + seat] = comer
    this.seatOf[start + comer] = seat
  }

  private meet(a: number, b: number, change: 1 | -1): void {
    const before = this.surplus[a * this.players + b]!
    const after = before + change
    this.surplus[a * this.players + b] = this.surplus[b * this.players + a] = after
    const paid = price(change > 0 ? before : after)
    this.repeats += change * paid
    if (paid <= 0) return
    this.squaredLoad += 2 * change * (this.load[a]! + this.load[b]!) + 2
    this.totalLoad += 2 * change
    this.load[a]! += change
    this.load[b]! += change
  }

  private countShort(player: number, change: 1 | -1): void {
    this.shortTables += 2 * change * this.short[player]! + 1
    this.short[player]! += change
  }

  private isShort(seat: number): boolean {
    return this.to[seat]! - this.from[seat]! < this.fullSize
  }
}

/** A pair's first meeting is free, the second costs 1, the third 4: so repeats spread out. */
export function price(surplus: number): number {
  return surplus * Math.min(Math.abs(surplus), STEEPEST)
}

export function leastMet(met: number[][]): number {
  if (met.length < 2) return 0
  return Math.min(...met.map((row, player) => Math.min(...row.slice(0, player))))
}

function fairestShortTables(before: number[], shortSeats: number, rounds: number): number {
  let turns = before
  for (let round = 0; round < rounds; round++) {
    turns = turns.toSorted((a, b) => a - b).map((had, rank) => had + (rank < shortSeats ? 1 : 0))
  }
  return sum(turns.map((had) => had ** 2)) - sum(before.map((had) => had ** 2))
}
