import { z } from 'zod'
import { lineOfText, wholeNumber } from '../base/fields'
import type { Choice, RoomVoted } from '../engine/poll'
import { MOST_PLAYERS } from '../score-sheets/limits'
import { id } from './fields'

export const LONGEST_QUESTION = 100
export const MOST_HANDS = 999

const playerIds = z.array(id).max(MOST_PLAYERS)

/** The close-call tools, for a game that is not dealt. */
export const decisionSchemas = {
  'decision.toss': z.object({ sittingId: id }),
  /** With no `playerIds`, it is among everybody at the table. */
  'decision.draw': z.object({ sittingId: id, playerIds }),
  /** Opens a vote of everybody at the table but `playerIds`, who are involved. */
  'decision.ask': z.object({
    sittingId: id,
    about: z.enum(['play', 'players']),
    playerIds: playerIds.min(1, 'Say who is involved. The others vote.'),
    text: lineOfText('The question', LONGEST_QUESTION).nullable(),
  }),
  /** `hands` has a number for each choice, and is added to the phones' votes. */
  'decision.count': z.object({
    ballotId: id,
    hands: z.array(wholeNumber('A number of hands', 0, MOST_HANDS)).max(MOST_PLAYERS),
  }),
  'decision.call-off': z.object({ ballotId: id }),
  /** The log, newest first. */
  'decision.page': z.object({ before: z.int().min(0).optional() }),
}

export interface DecisionReplies {
  'decision.page': { decisions: LoggedDecision[]; next: number | null }
}

/** What a table votes on: whether to allow a play, or which of the players is right. */
export interface Dispute {
  about: 'play' | 'players'
  /** Those involved. A `Choice` that is a number is a place in this list. */
  names: string[]
  /** Null if it was only spoken. */
  text: string | null
}

export function disputeChoices({ about, names }: Dispute): Choice[] {
  return about === 'play' ? ['allow', 'reject'] : names.map((_, place) => place)
}

export type Verdict =
  | { kind: 'coin'; side: 'heads' | 'tails' }
  | { kind: 'player'; name: string; among: string[] }
  /** `hands` is how many of the votes the referee entered. */
  | { kind: 'vote'; dispute: Dispute; count: RoomVoted['count']; hands: number }

/** A coin, a random player or a vote. `nth` of its kind at the sitting tells heads from heads again. */
export type Decision = Verdict & { id: string; nth: number; madeAt: number }

export type LoggedDecision = Decision & { table: string | null; game: string | null }

/** Until it is counted, only how many have voted. `voters` are those with a phone. */
export interface OpenVote {
  ballotId: string
  dispute: Dispute
  voters: number
  voted: number
}

/** What a table's screens and tablet show: a vote while it is open, and an outcome for a minute. */
export type TableDecision = { vote: OpenVote } | { decision: Decision }

/** For the panels, of a sitting that has a table. */
export interface SittingDecisions {
  sittingId: string
  vote: OpenVote | null
  /** Newest first. */
  log: Decision[]
}
