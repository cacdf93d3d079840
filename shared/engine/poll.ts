import { z } from 'zod'
import { move } from './move-schema'
import { refuse } from '../base/refusal'
import { at, type Seat } from '../base/seats'

/** Something that people judge, and on which the referee may ask the room. It holds no secret. */
export type Poll = { involved: Seat[] } & (
  | {
      /** The room picks one of those involved. */
      about: 'first'
      /** Tells a race that is run again from the one before. */
      attempt: number
    }
  | {
      /** The room allows or rejects the claim of the first of those involved. */
      about: 'question' | 'link' | 'chain'
      cards: number[]
      /** Null if it was only spoken. */
      text: string | null
    }
)

/** The one move in which the host records a vote: how many were for each of `choicesOf`. */
export const countMove = move('room-vote', { votes: z.array(z.int().min(0).max(10_000)) })

export type CountMove = z.infer<typeof countMove>

export type Choice = Seat | 'allow' | 'reject'

export interface RoomVoted {
  type: 'room-voted'
  poll: Poll
  count: { choice: Choice; votes: number }[]
}

export function choicesOf(poll: Poll): Choice[] {
  return poll.about === 'first' ? poll.involved : ['allow', 'reject']
}

/** A claim is still the same one once it has been typed up, and another once it is reworded. */
export function isSamePoll(a: Poll | null | undefined, b: Poll | null | undefined): boolean {
  if (!a || !b) return false
  const bothTyped = [a, b].every((poll) => poll.about !== 'first' && poll.text !== null)
  const key = (poll: Poll): string => JSON.stringify(bothTyped ? poll : { ...poll, text: null })
  return key(a) === key(b)
}

export function isCount(candidate: unknown): candidate is CountMove {
  return (candidate as { type?: unknown } | null)?.type === countMove.shape.type.value
}

/** A count is evidence: it goes in the log, and changes nothing in the game. */
export function roomVoted(poll: Poll | null | undefined, { votes }: CountMove): RoomVoted {
  if (!poll) refuse('nothing-to-ask', 'There is nothing for the room to vote on just now.')
  const choices = choicesOf(poll)
  if (votes.length !== choices.length)
    refuse('bad-count', `This vote has ${choices.length} choices. Give a count for each.`)
  const count = choices.map((choice, index) => ({ choice, votes: at(votes, index) }))
  return { type: 'room-voted', poll, count }
}
