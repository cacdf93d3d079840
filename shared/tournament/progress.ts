import { KeptItems } from '../base/kept-items'
import { at, seatsUpTo } from '../base/seats'
import type { Bracket, Entrant, Excuse, Heat, Line, Play, Tie, Tournament } from './tournament'

/** `unknown` until an earlier heat is over, and `nobody` where a bye leaves a slot empty. */
export type Occupant = Entrant | 'unknown' | 'nobody'

export type Status =
  /** For an earlier heat. */
  | 'waiting'
  /** To be played, at its table or at the next that is free. */
  | 'ready'
  /** Being dealt. */
  | 'playing'
  /** Played, but a tie-break has to say who goes on. */
  | 'tied'
  | 'done'
  /** Not played, because somebody withdrew. */
  | 'walkover'
  /** Not played, because there was never anybody to play. */
  | 'bye'
  /** A reset final that the final made needless, or a heat of a closed round whose result is void. */
  | 'unneeded'

/** All that follows from the draw, the results and the withdrawals. None of it is stored. */
export interface HeatState {
  heat: Heat
  status: Status
  /** By source. */
  occupants: Occupant[]
  /** Those of its occupants who are excused from it, and then those who have withdrawn, the latest first. */
  gone: Entrant[]
  /** By source: the last playing that each took part in on the way here. */
  trails: string[]
  /** What a play has to have been for, to count. */
  basis: string
  play: Play | null
  /** Best first, as far as that is known. */
  ranking: Occupant[]
  /** While it is tied: who is, and how many of them go on. */
  tie: Tie | null
}

export function isOver({ status }: HeatState): boolean {
  return status === 'done' || status === 'walkover' || status === 'bye' || status === 'unneeded'
}

/** A heat of a closed round that has lost its result holds nothing up, but can be given another. */
export function isVoid({ status, bracket }: { status: Status; bracket: Bracket }): boolean {
  return status === 'unneeded' && bracket === 'rounds'
}

export function takesResult(heat: { status: Status; bracket: Bracket }): boolean {
  return heat.status === 'ready' || heat.status === 'playing' || isVoid(heat)
}

/** It ends a knockout, though whoever it crowns may turn out to be absent too. */
export function isFinalWalkover({
  status,
  bracket,
}: {
  status: Status
  bracket: Bracket
}): boolean {
  return status === 'walkover' && (bracket === 'final' || bracket === 'reset')
}

export function entrantsAmong(occupants: readonly Occupant[]): Entrant[] {
  return occupants.filter((occupant) => typeof occupant === 'number')
}

/** Those who are in a heat and have not withdrawn from it. */
export function presentAt({ occupants, gone }: Pick<HeatState, 'occupants' | 'gone'>): Entrant[] {
  return entrantsAmong(occupants).filter((entrant) => !gone.includes(entrant))
}

export function tookPart(play: Play | null, entrant: Entrant): boolean {
  return play?.outcome?.lines.some((line) => line.entrant === entrant) ?? false
}

/** Rulings can give everybody in a result a loss. It then counts as if they had all forfeited. */
export function allLost(play: Play | null): boolean {
  return play?.outcome?.lines.every(({ place }) => place > 1) ?? false
}

/** A heat of the rounds depends on no other, and a round robin can have 30,000. */
const keptStates = new KeptItems<Heat, HeatState>()
/** One result has its draw looked at a dozen times. */
const keptProgress = new KeptItems<Heat[], HeatState[]>()

/** By heat id. */
export function progressOf({
  heats,
  withdrawn,
}: Pick<Tournament, 'heats' | 'withdrawn'>): HeatState[] {
  return keptProgress.of(heats, [withdrawn], () => {
    const states: HeatState[] = []
    const left = withdrawn.join()
    for (const heat of heats) {
      const from = heat.missedBy ? [] : [left]
      const workOut = (): HeatState => stateOf(heat, states, withdrawn)
      states.push(heat.bracket === 'rounds' ? keptStates.of(heat, from, workOut) : workOut())
    }
    return states
  })
}

type Lineup = Pick<HeatState, 'heat' | 'occupants' | 'gone' | 'trails' | 'basis'>

function stateOf(heat: Heat, earlier: HeatState[], withdrawn: Entrant[]): HeatState {
  const lineup = lineupOf(heat, earlier, heat.missedBy ?? withdrawn)
  const { occupants, gone, basis } = lineup
  const as = (
    status: Status,
    ranking: Occupant[],
    play: Play | null,
    tie: Tie | null = null,
  ): HeatState => ({
    heat,
    occupants,
    gone,
    trails: lineup.trails,
    basis,
    status,
    ranking,
    play,
    tie,
  })

  if (isNeedlessReset(lineup, earlier)) return as('unneeded', occupants, null)
  if (occupants.includes('unknown')) return as('waiting', rankingSoFar(lineup), null)

  const play = heat.plays.findLast((each) => each.basis === basis && (each.open || each.outcome))
  if (play?.outcome) {
    const { ranking, tie } = settle(lineup, play)
    return as(tie ? 'tied' : 'done', ranking, play, tie)
  }
  const present = presentAt(lineup)
  const through = Math.max(1, heat.goOn)
  const tooFew = !play && present.length < (heat.fewest ?? 0)
  if (present.length <= through || tooFew) {
    const ranking = unplayedRanking(lineup, through)
    return as(present.length + gone.length > through ? 'walkover' : 'bye', ranking, null)
  }
  if (play) return as('playing', rankingSoFar(lineup), play)
  return heat.missedBy ? as('unneeded', occupants, null) : as('ready', rankingSoFar(lineup), null)
}

export function excuseOf({ excused }: Heat, entrant: Entrant): Excuse['as'] | null {
  return excused?.find((each) => each.entrant === entrant)?.as ?? null
}

/** Nobody goes on by forfeiting. If all do, none drops to another bracket either, since no order would be fair. */
function unplayedRanking(lineup: Lineup, through: number): Occupant[] {
  const { heat, gone } = lineup
  const forfeits = heat.goOn > 0 ? gone.filter((entrant) => excuseOf(heat, entrant)) : []
  const others = [...presentAt(lineup), ...gone.filter((entrant) => !forfeits.includes(entrant))]
  const ranking: Occupant[] = goingOnFirst(others, through)
  if (forfeits.length === 0) return ranking
  const places = others.length === 0 && forfeits.length > 1 ? heat.sources.length : through
  const gap = Array<Occupant>(Math.max(0, places - others.length)).fill('nobody')
  return [...ranking.slice(0, through), ...gap, ...forfeits, ...ranking.slice(through)]
}

function lineupOf(heat: Heat, earlier: HeatState[], withdrawn: Entrant[]): Lineup {
  const occupants = heat.sources.map((source): Occupant => {
    if ('entrant' in source) return source.entrant ?? 'nobody'
    return at(earlier, source.heat).ranking[source.rank] ?? 'nobody'
  })
  const trails = heat.sources.map((source, index) =>
    'heat' in source ? trailFrom(at(earlier, source.heat), at(occupants, index)) : '',
  )
  const entrants = entrantsAmong(occupants).sort(bySeed)
  const cameFrom = entrants.map((entrant) => at(trails, occupants.indexOf(entrant)))
  const excused = (heat.excused ?? []).map(({ entrant }) => entrant).sort(bySeed)
  const gone = [...new Set([...excused, ...withdrawn.toReversed()])].filter((entrant) =>
    entrants.includes(entrant),
  )
  return { heat, occupants, gone, trails, basis: `${entrants.join()}/${cameFrom.join()}` }
}

/**
 * Names the first play of the feeder as it now stands. That play's basis names those before it, so
 * a change reaches every later heat, and reversing the change restores them all.
 */
function trailFrom({ heat, basis, occupants, trails }: HeatState, occupant: Occupant): string {
  const first = heat.plays.findIndex((play) => play.basis === basis)
  return first < 0 ? (trails[occupants.indexOf(occupant)] ?? '') : `${heat.id}.${first}`
}

/** Only a final that the unbeaten entrant has lost, or forfeited, is played again. */
function isNeedlessReset({ heat, occupants }: Lineup, earlier: HeatState[]): boolean {
  if (heat.bracket !== 'reset') return false
  const final = at(earlier, heat.id - 1)
  const [unbeaten] = final.occupants
  const isForfeit =
    typeof unbeaten === 'number' &&
    excuseOf(final.heat, unbeaten) !== null &&
    presentAt(final).length > 0
  if (allLost(final.play)) return true
  return isOver(final) && (!(final.play ?? isForfeit) || occupants[0] === unbeaten)
}

/**
 * Somebody who has withdrawn is known to be out before the heat is over, so nobody waits for them.
 * That is not so while an earlier play of the heat might count again, or somebody who forfeited it
 * might come back to it.
 */
function rankingSoFar({ heat, occupants, gone }: Lineup): Occupant[] {
  const hasPast =
    heat.plays.length > 0 || heat.excused?.some(({ entrant }) => !occupants.includes(entrant))
  const out = hasPast && occupants.includes('unknown') ? [] : gone
  const count = occupants.filter((occupant) => occupant !== 'nobody').length
  return seatsUpTo(count).map((rank) =>
    rank < Math.max(1, heat.goOn) ? 'unknown' : (out[rank - count + out.length] ?? 'unknown'),
  )
}

/**
 * `inOrder` has the latest to leave first among those who have left. With that, and those who go on
 * in order of seeding, no later withdrawal rewrites who went where.
 */
function goingOnFirst(inOrder: Entrant[], places: number): Entrant[] {
  return [...inOrder.slice(0, places).sort(bySeed), ...inOrder.slice(places)]
}

function bySeed(a: Entrant, b: Entrant): number {
  return a - b
}

/** Best first. Those with no line in the result share last place. */
export function linesOf(
  occupants: readonly Occupant[],
  { outcome }: Pick<Play, 'outcome'>,
): Line[] {
  const lines = outcome?.lines ?? []
  const absent = entrantsAmong(occupants)
    .filter((one) => !lines.some((line) => line.entrant === one))
    .map((entrant) => ({ entrant, score: null, place: lines.length + 1 }))
  return [...lines, ...absent].sort((a, b) => a.place - b.place || a.entrant - b.entrant)
}

/** The tie, if any, that runs across the last place to go on. `lines` are best first. */
export function tieIn(lines: Line[], goOn: number): Tie | null {
  const level = lines[goOn - 1]?.place
  if (level === undefined || level > goOn || level !== lines[goOn]?.place) return null
  const among = lines.filter(({ place }) => place === level).map(({ entrant }) => entrant)
  return { among, places: goOn - lines.findIndex(({ place }) => place === level) }
}

/** Nobody needs a tie-break against somebody who has withdrawn. */
function settle({ heat, occupants, gone }: Lineup, play: Play): Pick<HeatState, 'ranking' | 'tie'> {
  const lines = linesOf(occupants, play)
  const { seeds } = heat
  if (seeds) {
    lines.sort((a, b) => a.place - b.place || seeds.indexOf(a.entrant) - seeds.indexOf(b.entrant))
  }
  const ranking = lines.map(({ entrant }) => entrant)
  if (heat.goOn > 0 && allLost(play)) {
    return { ranking: [...heat.sources.map(() => 'nobody' as const), ...ranking], tie: null }
  }
  const tie = tieIn(lines, heat.goOn)
  if (!tie || seeds) return { ranking, tie: null }

  const { among, places } = tie
  const withTied = (order: Occupant[]): Occupant[] =>
    (ranking as Occupant[]).toSpliced(heat.goOn - places, among.length, ...order)
  const contenders = among.filter((entrant) => !gone.includes(entrant))
  const isSettled = play.sentOn.length > 0 || contenders.length <= places
  if (!isSettled) {
    return { ranking: withTied(among.map(() => 'unknown')), tie: { among: contenders, places } }
  }
  const left = gone.filter((entrant) => among.includes(entrant))
  const order = [...new Set([...play.sentOn, ...contenders, ...left])]
  return { ranking: withTied(goingOnFirst(order, places)), tie: null }
}
