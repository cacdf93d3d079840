import { at, type Seat } from '../../base/seats'
import { nextCompetitors } from './dealers'
import {
  actionView,
  gameNames,
  stackView,
  type ActionView,
  type GameName,
  type StackView,
} from './round-view'
import { isChallenge, type Call, type Naming, type Phase, type Round, type State } from './state'
import { mayCall } from './taps'
import { scoreboard, type Scoreboard } from './view'

export interface OwnNaming {
  kind: 'naming'
  category: string
  words: number
  /** What this player has sent. */
  name: string | null
}

export interface NameList {
  /** Every competitor's, this player's own among them and unmarked. A tap is an index into it. */
  names: string[]
  mayCall: boolean
  /** This player's latest on the card. */
  call: Pick<Call, 'name' | 'verdict'> | null
  /** After a miss, until the other side misses too. */
  waiting: boolean
}

export interface OwnRound {
  kind: 'dealing'
  category: string
  words: number
  cardsLeft: number
  begun: boolean
  announced: GameName[]
  stack: StackView
  /** Only if it is this player's to play. */
  action: ActionView | null
  /** Only in a quiet round. */
  list: NameList | null
}

/**
 * It has no word of a challenge, since noticing is the game. Nor does it have the player's own Game
 * Name once that is hidden: a neighbour could read it, and it would narrow down the list.
 */
export interface SeatView extends Scoreboard {
  own: OwnNaming | OwnRound | { kind: 'idle'; during: Phase['kind']; sittingOut: boolean }
}

export function seatView(state: State, seat: Seat): SeatView {
  return { ...scoreboard(state), own: ownView(state, seat) }
}

function ownView(state: State, seat: Seat): SeatView['own'] {
  const { phase } = state
  const competitors = 'round' in phase ? phase.round.competitors : nextCompetitors(state)
  const competes = competitors.includes(seat)
  if (competes && phase.kind === 'dealing') return ownRound(phase.round, seat)
  if (competes && phase.kind === 'naming' && phase.asked) return ownNaming(phase.asked, seat)
  return { kind: 'idle', during: phase.kind, sittingOut: !competes }
}

function ownNaming(
  { category, words, names }: NonNullable<Naming['asked']>,
  seat: Seat,
): OwnNaming {
  return { kind: 'naming', category, words, name: names[seat] ?? null }
}

function ownRound(round: Round, seat: Seat): OwnRound {
  const action = actionView(round)
  return {
    kind: 'dealing',
    category: round.category,
    words: round.words,
    cardsLeft: round.deck.length,
    begun: round.last !== null,
    announced: gameNames(round, round.announcing),
    stack: stackView(round, seat),
    action: action?.seat === seat ? action : null,
    list: nameList(round, seat),
  }
}

function nameList(round: Round, seat: Seat): NameList | null {
  const { quiet, names, open } = round
  if (!quiet) return null
  const call = quiet.calls.find((made) => made.seat === seat)
  return {
    names: at(quiet.lists, seat).map((owner) => names[owner] ?? ''),
    mayCall: mayCall(round, seat),
    call: call ? { name: call.name, verdict: call.verdict } : null,
    waiting: isChallenge(open) && quiet.waiting.includes(seat),
  }
}
