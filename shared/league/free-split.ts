import { refuse } from '../base/refusal'
import { sum } from '../seating/plan'
import type { Wishes } from '../seating/wishes'
import type { Named } from './ledger'
import { seatsFor, splitOf, type TableChoice } from './split'

interface Sitting {
  players: Named[]
  round: number | null
  heat: object | null
  matchId: string | null
  finished: boolean
}

/** The room as a panel is told it. */
export interface RoomNow {
  present: Named[]
  tables: { id: number; seats: number | null; closed: boolean; sitting: Sitting | null }[]
  pins: Wishes['pins']
}

/** The fields of `seating.draw`. */
export interface DrawChoice extends TableChoice {
  round: number
  without: string[]
  everybody: boolean
}

export interface SplitTable {
  id: number
  size: number
  /** The venue does not have it yet. */
  isNew: boolean
}

interface Candidate extends SplitTable {
  pinned: number
  /** How many it takes at the size that was asked for, and at a pinch. */
  usual: number
  most: number
}

/** Who "Seat everyone" would draw. */
export function freePlayers(
  { present, tables }: Omit<RoomNow, 'pins'>,
  { round, without, everybody }: Omit<DrawChoice, keyof TableChoice>,
): Named[] {
  const staying = tables.flatMap(({ sitting }) => {
    if (!sitting || sitting.finished) return []
    const givesWay = !sitting.matchId && !sitting.heat && (everybody || sitting.round === round)
    return givesWay ? [] : sitting.players.map(({ id }) => id)
  })
  const left = new Set([...staying, ...without])
  return present.filter(({ id }) => !left.has(id))
}

/** Who "Seat everyone" would draw, and how many at which tables, by number. Or it refuses. */
export function freeSplit(
  room: RoomNow,
  choice: DrawChoice,
): { players: Named[]; tables: SplitTable[] } {
  const players = freePlayers(room, choice)
  checkEnough(room, players, choice)
  // Only for its refusal: if tables without limits cannot seat them, none can.
  splitOf(players.length, choice)
  const { min } = seatsFor(choice)
  const chosen = chooseTables(candidates(room, players, choice), players.length, min)
  for (let left = players.length - min * chosen.length; left > 0; left--) nextSeat(chosen).size += 1
  const tables = chosen.map(({ id, size, isNew }) => ({ id, size, isNew }))
  return { players, tables: tables.sort((a, b) => a.id - b.id) }
}

function checkEnough({ present }: RoomNow, free: Named[], { without }: DrawChoice): void {
  const [only] = free
  if (free.length > 1) return
  if (present.length < 2) refuse('too-few-players', 'Check in at least two people first.')
  const who = only ? `Only ${only.name} is free` : 'Nobody is free'
  const why = without.length > 0 ? 'in a game or sitting out' : 'in a game'
  refuse('nobody-free', `${who}: everybody${only ? ' else' : ''} is ${why}. Free a table first.`)
}

/** In the order in which they are used: those with a pin, the venue's others, and then new ones. */
function candidates({ tables, pins }: RoomNow, players: Named[], choice: DrawChoice): Candidate[] {
  const { min, max } = seatsFor(choice)
  const drawn = new Set(players.map(({ id }) => id))
  const candidate = (id: number, seats: number, isNew: boolean): Candidate => ({
    ...{ id, isNew, size: min, most: Math.min(seats, max) },
    usual: Math.min(seats, max, Math.max(min, choice.size)),
    pinned: players.filter((player) => pins[player.id] === id).length,
  })
  const free = tables
    .filter(({ closed, sitting }) => !closed && (!sitting || isLeft(sitting, drawn, choice.round)))
    .map(({ id, seats }) => ({ id, seats: seats ?? Number.MAX_SAFE_INTEGER }))
    .filter(({ seats }) => seats >= min)
    // The smallest that will do, so that a large group that walks in still finds one.
    .sort((a, b) => a.seats - b.seats)
    .map(({ id, seats }) => candidate(id, seats, false))
    .sort((a, b) => b.pinned - a.pinned || b.usual - a.usual)
  const known = new Set(tables.map(({ id }) => id))
  const made: Candidate[] = []
  for (let id = 1; made.length * min < players.length; id++) {
    if (!known.has(id)) made.push(candidate(id, max, true))
  }
  return [...free, ...made]
}

/** Whether the draw frees its table. Two who sit out at a finished one keep it. */
function isLeft({ players, round, finished }: Sitting, drawn: Set<string>, again: number): boolean {
  const staying = players.filter(({ id }) => !drawn.has(id)).length
  return round === again || (staying < players.length && (!finished || staying < 2))
}

function chooseTables(spare: Candidate[], players: number, min: number): Candidate[] {
  const chosen: Candidate[] = []
  const isShort = (key: 'usual' | 'most'): boolean => sum(chosen.map((each) => each[key])) < players
  while ((chosen.length + 1) * min <= players && (isShort('usual') || spare[0]?.pinned)) {
    chosen.push(spare.shift()!)
  }
  // There are too few players for another table, so a small one has to give way to a larger.
  const most = Math.max(...spare.map((each) => each.most))
  while (isShort('most')) {
    const [small] = chosen
      .filter((each) => each.most < most)
      .sort((a, b) => a.pinned - b.pinned || a.most - b.most)
    const larger = spare.findIndex((each) => each.most > small!.most)
    chosen.splice(chosen.indexOf(small!), 1, ...spare.splice(larger, 1))
  }
  return chosen
}

/** One that is short of seats for its pins, or else the emptiest, so that the tables stay level. */
function nextSeat(tables: Candidate[]): Candidate {
  const rank = ({ size, pinned, usual }: Candidate): number =>
    size >= usual ? 1 : size < pinned ? -1 : 0
  const order = (a: Candidate, b: Candidate): number =>
    rank(a) - rank(b) || a.size - b.size || b.pinned - a.pinned || a.id - b.id
  return tables
    .filter(({ size, most }) => size < most)
    .reduce((best, table) => (order(table, best) < 0 ? table : best))
}
