import { z } from 'zod'
import type { Choice, Poll, RoomVoted } from '../engine/poll'
import type { Dispute } from './decisions'
import { id } from './fields'

export const pollSchemas = {
  /** `prompt` is that of the offer, so that a late press asks about nothing else. */
  'poll.open': z.object({ prompt: id }),
  'poll.close': z.object({ ballotId: id }),
}

/** `choice` is a place among the ballot's `choices`. */
export const voteSchema = z.object({ ballotId: id, choice: z.int().min(0) })

/** What the panel and the big screen are told. Until the vote is closed, only how many have voted. */
export type PollView = { poll: Poll } & (
  | { status: 'offered'; prompt: string; voters: number }
  | { status: 'open'; ballotId: string; voters: number; voted: number }
  | { status: 'counted'; count: RoomVoted['count'] }
)

/** What a phone that may vote is told: a dealt match's poll, or any other game's dispute. */
export type BallotPaper = ({ poll: Poll } | { dispute: Dispute }) & {
  id: string
  choices: Choice[]
  /** The place of this player's own choice. */
  chosen: number | null
}
