import { isDeepStrictEqual } from 'node:util'
import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { choicesOf, isSamePoll, type Poll } from '@shared/engine/poll'
import { advance, latestCount, type Entry } from '@shared/engine/timeline'
import type { BallotPaper, PollView } from '@shared/protocol/polls'
import { steady } from '../../platform/changes'
import type { Admission, Presence } from '../devices'
import { teamsOf, type LiveMatch } from '../matches'
import type { Table, TableNeeds } from '../tables'
import { BallotBox } from './ballot-box'

interface Needs extends TableNeeds {
  admission: Admission
  presence: Presence
}

interface Ballot {
  box: BallotBox
  matchId: string
  poll: Poll
}

interface Asking {
  match: LiveMatch
  poll: Poll
}

/** Asks those who follow a table: keeps its one open ballot, and records its count as a move. */
export class Polls {
  private readonly opened = shallowRef<Ballot | null>(null)
  /** The players whose phones are connected and follow this table. */
  private readonly followers = steady(() => {
    const { admission, presence, tables } = this.needs
    return admission.guests.flatMap(({ id, playerId }) =>
      playerId !== null && presence.phoneIds.has(id) && tables.followedBy(playerId) === this.table
        ? [playerId]
        : [],
    )
  })

  constructor(
    private readonly needs: Needs,
    private readonly table: Table,
  ) {}

  get view(): PollView | null {
    const { asking, ballot } = this
    if (!asking) return null
    const { match, poll } = asking
    const present = this.electorate(asking)
    if (ballot) {
      const turnout = ballot.box.turnout(present, this.involved(asking))
      return { status: 'open', poll, ballotId: ballot.box.id, ...turnout }
    }
    const count = latestCount(match.timeline)
    if (count) return { status: 'counted', poll, count }
    if (present.size === 0) return null
    return { status: 'offered', poll, prompt: match.prompt, voters: present.size }
  }

  paperFor(playerId: string): BallotPaper | null {
    const { ballot } = this
    const asking = ballot && this.asking
    if (!asking || this.involved(asking).has(playerId)) return null
    const { poll } = asking
    const { box } = ballot
    return { id: box.id, poll, choices: choicesOf(poll), chosen: box.chosenBy(playerId) }
  }

  open(prompt: string): void {
    if (this.ballot) return
    const { asking, view } = this
    if (!asking) refuse('nothing-to-ask', 'There is nothing for the room to vote on just now.')
    if (asking.match.prompt !== prompt)
      refuse('stale', 'The match moved on before that arrived. Look at the table and try again.')
    if (view?.status === 'counted')
      refuse('already-asked', 'The room has voted on this. Undo the count to ask again.')
    if (!view) refuse('no-voters', 'Nobody who is outside this call has a phone connected.')
    const { world, admission } = this.needs
    const box = new BallotBox(world.newId(), admission)
    this.opened.value = { box, matchId: asking.match.id, poll: asking.poll }
  }

  vote(playerId: string, ballotId: string, choice: number): void {
    const { ballot } = this
    if (ballot?.box.id !== ballotId) refuse('stale', 'The vote closed before that arrived.')
    ballot.box.cast(playerId, this.paperFor(playerId)?.choices, choice)
  }

  /** A ballot in which nobody voted leaves no record. */
  close(ballotId: string): void {
    const { asking, ballot } = this
    if (!asking || ballot?.box.id !== ballotId) return
    const { world } = this.needs
    const votes = ballot.box.count(choicesOf(ballot.poll), this.involved(asking))
    const entry: Entry = { kind: 'move', move: { type: 'room-vote', votes } }
    if (votes.some((count) => count > 0)) this.table.play(entry, world.newId())
    this.opened.value = null
  }

  /** A move that settles what the room is voting on closes the vote first, so its count is kept. */
  foresee(entry: Entry): void {
    const { ballot } = this
    const { match } = this.table
    if (!match || ballot?.matchId !== match.id || entry.kind !== 'move') return
    const { state } = match.ask(() => advance(match.timeline, entry)).present
    if (!isSamePoll(ballot.poll, match.shown(match.game.poll?.(state)))) this.close(ballot.box.id)
  }

  /** A reaction: it drops a ballot that the table has left behind. */
  review(): void {
    const { ballot } = this
    if (!ballot) return
    const { asking } = this
    const stands =
      asking?.match.id === ballot.matchId &&
      isSamePoll(asking.poll, ballot.poll) &&
      !latestCount(asking.match.timeline)
    if (!stands) this.opened.value = null
    else if (!isDeepStrictEqual(asking.poll, ballot.poll))
      this.opened.value = { ...ballot, poll: asking.poll }
  }

  private get ballot(): Ballot | null {
    return this.opened.value
  }

  private get asking(): Asking | null {
    const { match } = this.table
    const poll = match?.shown(match.game.poll?.(match.state))
    return match && poll ? { match, poll } : null
  }

  /** Those who can vote just now. */
  private electorate(asking: Asking): Set<string> {
    const players = this.followers()
    const involved = players.length > 0 ? this.involved(asking) : null
    return new Set(players.filter((playerId) => !involved?.has(playerId)))
  }

  /** The players in the call, and their team-mates, with a seat or without. */
  private involved({ match, poll }: Asking): Set<string> {
    const { store } = this.needs
    const seated = store.matches.seated(match.id)
    const players = poll.involved.flatMap((seat) => seated[seat]?.id ?? [])
    const teams = teamsOf(store, match.id)
      .map((team) => team.players.map(({ id }) => id))
      .filter((team) => team.some((playerId) => players.includes(playerId)))
    return new Set([...players, ...teams.flat()])
  }
}
