import type { Choice, Poll, RoomVoted } from '@shared/engine/poll'
import { at } from '@shared/base/seats'
import { isolated, type NameOf } from '@renderer/ui/wording'

export function questionOf(poll: Poll, nameOf: NameOf): string {
  if (poll.about === 'first') return 'Who was first?'
  return `Allow ${nameOf(at(poll.involved, 0))}’s ${poll.about}?`
}

/** The claim in its own words, if they were typed. */
export function quotationOf(poll: Poll): string | null {
  return poll.about !== 'first' && poll.text ? `“${isolated(poll.text)}”` : null
}

export function choiceName(choice: Choice, nameOf: NameOf): string {
  if (typeof choice === 'number') return nameOf(choice)
  return choice === 'allow' ? 'Allow' : 'Reject'
}

/** Most votes first. In a field of more than two, those with none are left out. */
export function countInWords(count: RoomVoted['count'], nameOf: NameOf): string {
  return count
    .filter(({ votes }) => votes > 0 || count.length <= 2)
    .sort((a, b) => b.votes - a.votes)
    .map(({ choice, votes }) => `${choiceName(choice, nameOf)} ${votes}`)
    .join(', ')
}

export function turnout({ voted, voters }: { voted: number; voters: number }): string {
  return `${voted} of ${voters} ${voted === 1 ? 'has' : 'have'} voted`
}

/** The line of the log for a vote. Null for any other event. */
export function describeVote(event: unknown, nameOf: NameOf): string | null {
  const vote = event as RoomVoted | { type: 'another' }
  if (vote.type !== 'room-voted') return null
  return `The room votes. ${questionOf(vote.poll, nameOf)} ${countInWords(vote.count, nameOf)}`
}
