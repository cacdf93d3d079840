import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { loggedDecision, SIDES } from './decision-views'
import type { Outcomes } from './outcomes'
import type { TableVotes } from './table-votes'

interface Needs extends Basics {
  votes: TableVotes
  outcomes: Outcomes
}

const TO_A_PAGE = 50

export const decisionCommands: HandlersOf<Needs, 'decision'> = {
  'decision.toss': (context, { sittingId }) =>
    leaveToChance(context, atShelfGame(context, sittingId), 'coin', []),

  'decision.draw'(context, { sittingId, playerIds }) {
    const sitting = atShelfGame(context, sittingId)
    const everybody = playersAt(sitting).map(({ id }) => id)
    const among = playerIds.length > 0 ? inSeatingOrder(sitting, playerIds) : everybody
    if (among.length < 2) refuse('too-few', 'A draw needs at least two players.')
    return leaveToChance(context, sitting, 'player', among)
  },

  'decision.ask'(context, { sittingId, about, playerIds, text: question }) {
    const { store, world, votes } = context
    const involved = inSeatingOrder(atShelfGame(context, sittingId), playerIds)
    if (votes.at(sittingId)) refuse('vote-open', 'This table is voting. Count that vote first.')
    if (about === 'players' && involved.length < 2) {
      refuse('too-few', 'Choose at least two players to decide between.')
    }
    const vote = { id: world.newId(), sittingId, madeAt: world.now(), about, question }
    store.transaction(() => store.decisions.add({ ...vote, kind: 'vote' }, involved))
    return null
  },

  'decision.count'({ votes, outcomes }, { ballotId, hands }) {
    const vote = votes.byId(ballotId) ?? refuse('stale', 'That vote is over.')
    votes.count(vote, hands)
    outcomes.show(vote.sittingId, vote.id)
    return null
  },

  'decision.call-off'({ store, votes }, { ballotId }) {
    if (votes.byId(ballotId)) store.decisions.delete(ballotId)
    return null
  },

  'decision.page'({ store }, { before = Number.MAX_SAFE_INTEGER }) {
    const found = store.decisions.before(before, TO_A_PAGE + 1)
    const page = found.slice(0, TO_A_PAGE)
    return {
      decisions: page.map((stored) => loggedDecision(store, stored)),
      next: found.length > TO_A_PAGE ? (page.at(-1)?.number ?? null) : null,
    }
  },
}

function atShelfGame({ store }: Basics, sittingId: string): SeatedSitting {
  const sitting =
    store.sittings.seated().find(({ id }) => id === sittingId) ??
    refuse('stale', 'They have left their table. Look at the tables again.')
  if (sitting.matchId) refuse('dealt', 'A dealt match settles its close calls at its own table.')
  return sitting
}

function inSeatingOrder(sitting: SeatedSitting, playerIds: string[]): string[] {
  const chosen = playersAt(sitting).flatMap(({ id }) => (playerIds.includes(id) ? id : []))
  if (chosen.length < new Set(playerIds).size) {
    refuse('stale', 'One of those players is not at this table. Choose again.')
  }
  return chosen
}

function leaveToChance(
  { store, world, outcomes }: Needs,
  { id: sittingId }: SeatedSitting,
  kind: 'coin' | 'player',
  among: string[],
): null {
  const drawn = Math.floor(world.chance() * (kind === 'coin' ? SIDES : among).length)
  const id = world.newId()
  store.transaction(() =>
    store.decisions.add({ id, sittingId, madeAt: world.now(), kind, drawn }, among),
  )
  outcomes.show(sittingId, id)
  return null
}
