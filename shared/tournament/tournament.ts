import { seatsUpTo } from '../base/seats'
import { isKnockout, type Setup } from './setup'

/** An entrant's number from 0, in order of seeding. Latecomers follow. Rules know no names. */
export type Entrant = number

/** Where a seat's entrant comes from. A null entrant is a bye's slot, and `rank` counts from 0. */
export type Source = { entrant: Entrant | null } | { heat: number; rank: number }

/** `rounds` is for the formats in which nobody is knocked out. */
export type Bracket = 'rounds' | 'winners' | 'losers' | 'third' | 'final' | 'reset'

export interface Line {
  entrant: Entrant
  score: number | null
  /** Among the heat's entrants, from 1. Ties share one, and if all lost they share the last. */
  place: number
}

export interface Outcome {
  /** An entrant who was not in the result has no line. */
  lines: Line[]
  lowestWins: boolean
  /** Games drawn, in a series. */
  drawn?: number
}

/** Who is level where only some of them can go on, and how many can. */
export interface Tie {
  among: Entrant[]
  places: number
}

/** One playing of a heat. It counts only while the heat still has the entrants that it was for. */
export interface Play {
  /** A dealt match's result has the match's id. */
  resultId: string
  /** Who was in the heat, and which play each of them came from. */
  basis: string
  /** Whether it is a dealt match that has not finished. */
  open: boolean
  /** Null while it is open, and once its result is void or was abandoned. */
  outcome: Outcome | null
  /** Those whom a tie-break sent on, ahead of the others whom they tied with. */
  sentOn: Entrant[]
  /** The latest tie-break and the tie that it was for, so that it returns if that tie does. */
  ruling?: { tie: Tie; sentOn: Entrant[] }
}

/** Somebody who misses one round, and stays in the tournament. A bye is one that they asked for. */
export interface Excuse {
  entrant: Entrant
  as: 'forfeit' | 'bye'
}

/** One table in one round. */
export interface Heat {
  /** Its index among the tournament's heats. It comes after every heat that feeds it. */
  id: number
  bracket: Bracket
  /** From 1, within its bracket. */
  round: number
  /** From 1, within its round. */
  number: number
  /** From 0, in the rounds of a tournament that has groups. */
  group?: number
  sources: Source[]
  /** Indexes of `sources`, in turn order. */
  seating: number[]
  /** Whom `seating` was balanced for. A heat without it keeps its order, whoever comes to it. */
  orderedFor?: string
  /** In a cut whose rules favour the higher seed: all who made it, best first. */
  seeds?: Entrant[]
  /** How many go on. With 0 nobody does, and a tie can stand. */
  goOn: number
  /** Whoever goes out in a higher tier finishes ahead. */
  tier: number
  plays: Play[]
  /** Where it is being played, from 1. Null while it waits or queues, and once it is over. */
  table: number | null
  /** With fewer it is a walkover. A knockout's heats have none, since each has to put somebody out. */
  fewest?: number
  /** Set for good when the next round or the cut is announced: who missed it by withdrawing. */
  missedBy?: Entrant[]
  /** It holds only for those who are in the heat now. */
  excused?: Excuse[]
}

export interface Tournament {
  setup: Setup
  seed: number
  /** How many there are, and how many of them were there at the start. */
  entrants: number
  starters: number
  /** In the order in which they left. */
  withdrawn: Entrant[]
  /** Those who had withdrawn when the top cut was made. Read it through `leftTheRounds`. */
  leftBeforeCut?: Entrant[]
  /** Those who are to miss the next round that is drawn. */
  sittingOut?: Excuse[]
  /** Points off the standings. */
  penalties?: { entrant: Entrant; points: number }[]
  /** They come last, whatever they did. Each has withdrawn too. */
  disqualified?: Entrant[]
  heats: Heat[]
  /** The heats that wait for a table, in the order that they were told. Read it through `queueOf`. */
  queue?: number[]
  /** The social rounds still to come, as rounds of tables. They are not announced, so may change. */
  planned: Entrant[][][]
  /** Whether a swap has had people meet whom `planned` did not expect to. */
  offPlan?: boolean
}

/** A heat before it has a place in a tournament. */
export type HeatPlan = Pick<
  Heat,
  | 'bracket'
  | 'round'
  | 'number'
  | 'group'
  | 'sources'
  | 'goOn'
  | 'tier'
  | 'fewest'
  | 'excused'
  | 'seeds'
>

export function activeIn({ entrants, withdrawn }: Tournament): Entrant[] {
  return seatsUpTo(entrants).filter((entrant) => !withdrawn.includes(entrant))
}

/** Whether a knockout has been drawn, as the whole tournament or as its top cut. */
export function hasKnockout(heats: readonly Pick<Heat, 'bracket'>[]): boolean {
  return heats.some(({ bracket }) => bracket !== 'rounds')
}

/** Those who were drawn into a top cut. */
export function madeTheCut({ setup, heats }: Tournament): Entrant[] {
  if (isKnockout(setup.format)) return []
  return heats
    .slice(heats.findLastIndex(({ bracket }) => bracket === 'rounds') + 1)
    .flatMap(({ sources }) => sources)
    .flatMap((source) => ('entrant' in source ? (source.entrant ?? []) : []))
}

/** Those whom the rounds' standings count as gone. After a top cut that no longer changes. */
export function leftTheRounds(tournament: Tournament): Entrant[] {
  const { withdrawn, leftBeforeCut } = tournament
  if (leftBeforeCut) return leftBeforeCut
  // Whoever made the cut left after it, and so did all who left after them.
  const wentOn = madeTheCut(tournament)
  const firstAfter = withdrawn.findIndex((entrant) => wentOn.includes(entrant))
  return firstAfter < 0 ? withdrawn : withdrawn.slice(0, firstAfter)
}
