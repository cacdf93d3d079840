import { refuse } from '@shared/base/refusal'
import { disputeChoices, type OpenVote } from '@shared/protocol/decisions'
import type { BallotPaper } from '@shared/protocol/polls'
import { saveIfPossible } from '../../platform/faults'
import type { StoredVote } from '../../store/tables/decisions'
import { playersAt } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import type { Admission } from '../devices'
import { BallotBox } from './ballot-box'
import { disputeOf } from './decision-views'

export interface VoteNeeds extends Basics {
  admission: Admission
  /** The players who have a phone connected. */
  onPhones: () => string[]
}

/**
 * The open votes at games that are not dealt. Those at the table vote, since nobody else has seen
 * the play. A question outlasts a restart, after which the phones are asked again.
 */
export class TableVotes {
  private readonly boxes = new Map<string, BallotBox>()

  constructor(private readonly needs: VoteNeeds) {}

  at(sittingId: string | undefined): StoredVote | undefined {
    return this.needs.store.decisions.openVotes().find((vote) => vote.sittingId === sittingId)
  }

  byId(ballotId: string): StoredVote | undefined {
    return this.needs.store.decisions.openVotes().find(({ id }) => id === ballotId)
  }

  viewAt(sittingId: string): OpenVote | null {
    const vote = this.at(sittingId)
    if (!vote) return null
    const { store, onPhones } = this.needs
    const [sitting, involved] = [store.sittings.byId(sittingId), involvedIn(vote)]
    const connected = onPhones()
    const present = (sitting ? playersAt(sitting) : [])
      .map(({ id }) => id)
      .filter((id) => !involved.has(id) && connected.includes(id))
    const turnout = this.boxOf(vote).turnout(new Set(present), involved)
    return { ballotId: vote.id, dispute: disputeOf(vote), ...turnout }
  }

  paperFor(playerId: string): BallotPaper | null {
    const vote = this.facing(playerId)
    if (!vote || involvedIn(vote).has(playerId)) return null
    const [dispute, chosen] = [disputeOf(vote), this.boxOf(vote).chosenBy(playerId)]
    return { id: vote.id, dispute, choices: disputeChoices(dispute), chosen }
  }

  vote(playerId: string, ballotId: string, choice: number): void {
    const vote = this.facing(playerId)
    if (vote?.id !== ballotId) refuse('stale', 'The vote closed before that arrived.')
    this.boxOf(vote).cast(playerId, this.paperFor(playerId)?.choices, choice)
  }

  count(vote: StoredVote, hands: number[]): void {
    const choices = disputeChoices(disputeOf(vote))
    if (hands.length !== choices.length) {
      refuse('bad-count', `This vote has ${choices.length} choices. Give a count for each.`)
    }
    const byPhone = this.boxOf(vote).count(choices, involvedIn(vote))
    const votes = byPhone.map((count, place) => count + (hands[place] ?? 0))
    if (votes.every((count) => count === 0)) {
      refuse('no-votes', 'Nobody has voted. Enter a show of hands, or call the vote off.')
    }
    const raised = hands.reduce((sum, count) => sum + count, 0)
    this.needs.store.decisions.saveCount(vote.id, votes, raised)
  }

  /** A reaction: a vote is called off when its players leave their table, and leaves no record. */
  review(): void {
    const { decisions, sittings } = this.needs.store
    for (const id of this.boxes.keys()) if (!this.byId(id)) this.boxes.delete(id)
    for (const { id, sittingId } of decisions.openVotes()) {
      const isSeated = sittings.seated().some((sitting) => sitting.id === sittingId)
      if (!isSeated) saveIfPossible(() => decisions.delete(id))
    }
  }

  private facing(playerId: string): StoredVote | undefined {
    const { decisions, sittings } = this.needs.store
    return decisions.openVotes().length > 0 ? this.at(sittings.ofPlayer(playerId)?.id) : undefined
  }

  private boxOf({ id }: StoredVote): BallotBox {
    const box = this.boxes.get(id) ?? new BallotBox(id, this.needs.admission)
    this.boxes.set(id, box)
    return box
  }
}

function involvedIn({ players }: StoredVote): Set<string> {
  return new Set(players.flatMap(({ id }) => id ?? []))
}
