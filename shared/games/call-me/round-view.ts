import { at, type Seat } from '../../base/seats'
import type { Tap } from '../../engine/race'
import { unlockTargets } from './actions'
import { isActiveSafe, type CardKind, type Stack } from './cards'
import { contenders, judgeOf, justDealtIn } from './challenges'
import { nextTurn } from './deal'
import { seatsInTheRoom } from './dealers'
import { finable } from './penalties'
import {
  isChallenge,
  stackAt,
  type Call,
  type CloseCall,
  type Dealing,
  type Lineup,
  type Offence,
  type Round,
  type State,
} from './state'

export interface GameName {
  seat: Seat
  name: string | null
}

export interface StackView {
  seat: Seat
  cards: number
  top: { kind: CardKind; void: boolean } | 'face-down' | null
  /** For each active Safe, lowest first, how many cards it protects, itself included. */
  safes: number[]
  keys: number
  skipping: boolean
}

export interface ChallengeView {
  kind: 'shapes' | 'dust-up'
  justDealt: Seat
  contenders: Seat[]
  judge: Seat | null
  /** Whether the referee has made a held-back Challenge call. */
  called: boolean
  closeCall: CloseCall | null
  /** The taps behind a close call, earliest first. */
  tooClose: Tap[]
}

export interface ActionView {
  kind: 'unlock' | 'change-name' | 'rotate'
  seat: Seat
  /** Whose Safe may be opened, or with whom names may be swapped. */
  targets: Seat[]
}

export interface LineupView {
  dealer: Seat
  category: string
  words: number
  competitors: Seat[]
  announced: GameName[]
  /** Whether any Game Name was typed, so that there is something to look up. */
  namesTyped: boolean
  quiet: boolean
}

export interface DealingView extends LineupView {
  kind: 'dealing'
  cardsLeft: number
  stacks: StackView[]
  last: { card: CardKind; recipient: Seat; offence: Offence | null } | null
  nextRecipient: Seat | null
  challenge: ChallengeView | null
  action: ActionView | null
  /** In a quiet round, who has called what on the last card. */
  calls: Call[]
  finable: Seat[]
  /** Who could be fined on the card before this one. */
  finableLate: Seat[]
}

export function gameNames(round: Lineup, seats: Seat[]): GameName[] {
  return seats.map((seat) => ({ seat, name: round.names[seat] ?? null }))
}

export function lineupView(round: Lineup): LineupView {
  return {
    dealer: round.dealer,
    category: round.category,
    words: round.words,
    competitors: round.competitors,
    announced: gameNames(round, round.announcing),
    namesTyped: round.names.some((name) => name !== null),
    quiet: round.quiet !== null,
  }
}

export function dealingView(state: State, { round, beforeLastDeal }: Dealing): DealingView {
  const { last } = round
  return {
    kind: 'dealing',
    ...lineupView(round),
    cardsLeft: round.deck.length,
    stacks: round.competitors.map((seat) => stackView(round, seat)),
    last: last && {
      card: last.kind,
      recipient: last.recipient,
      offence: last.fine?.offence ?? null,
    },
    nextRecipient: round.deck.length > 0 ? nextTurn(round).recipient : null,
    challenge: challengeView(state, round),
    action: actionView(round),
    calls: round.quiet?.calls ?? [],
    finable: finable(round),
    finableLate: beforeLastDeal ? finable(beforeLastDeal) : [],
  }
}

export function stackView(round: Round, seat: Seat): StackView {
  const stack = stackAt(round, seat)
  return {
    seat,
    cards: stack.length,
    top: topView(stack),
    safes: stack.flatMap((card, index) => (isActiveSafe(card) ? [index + 1] : [])),
    keys: at(round.keys, seat),
    skipping: round.skipping.includes(seat),
  }
}

function topView(stack: Stack): StackView['top'] {
  const top = stack.at(-1)
  if (!top) return null
  return top.face === 'down' ? 'face-down' : { kind: top.kind, void: top.face === 'void' }
}

function challengeView(state: State, round: Round): ChallengeView | null {
  const { open } = round
  if (!isChallenge(open)) return null
  return {
    kind: open.kind,
    justDealt: justDealtIn(open),
    contenders: round.competitors.filter((seat) => contenders(round, open).includes(seat)),
    judge: judgeOf(round, open, seatsInTheRoom(state)),
    called: open.kind === 'shapes' && open.called,
    closeCall: open.closeCall,
    tooClose: round.quiet?.tooClose ?? [],
  }
}

export function actionView(round: Round): ActionView | null {
  const { open } = round
  if (!open || isChallenge(open)) return null
  const targets = {
    unlock: unlockTargets(round, open.seat),
    'change-name': round.competitors.filter((seat) => seat !== open.seat),
    rotate: [],
  }
  return { kind: open.kind, seat: open.seat, targets: targets[open.kind] }
}
