import type { Tap } from '../../engine/race'
import { rememberLast } from '../../base/remember'
import { at, clockwiseFrom, type Seat } from '../../base/seats'
import type { CardKind } from './cards'
import {
  categoryPicker,
  nextCompetitors,
  nextDealer,
  plannedRounds,
  seatsInTheRoom,
} from './dealers'
import { pastDealers, voters } from './ending'
import type { Options } from './options'
import { dealingView, lineupView } from './round-view'
import { bonusOf, standing } from './scoring'
import type { Call, CloseCall, Naming, Offence, Presence, ScoreLine, State } from './state'

export type HouseRules = Omit<Options, 'decks' | 'quiet'>

export interface PlayerView {
  seat: Seat
  /** The key that stands for this player, from 1. Null once they have left. */
  number: number | null
  presence: Presence
  total: number
  place: number
  bonus: number
}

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

export interface NamingView {
  kind: 'naming'
  dealer: Seat
  picker: Seat
  /** From the dealer's left. */
  competitors: Seat[]
  /** What the phones were asked, and who has answered. Their names wait for the round to start. */
  asked: { category: string; words: number; answered: Seat[] } | null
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

export interface RealCardsView extends LineupView {
  kind: 'real-cards'
}

export interface VotingView {
  kind: 'voting'
  voters: Seat[]
  dealers: Seat[]
}

export interface Scoreboard {
  rules: HouseRules
  players: PlayerView[]
  roundsPlayed: number
  plannedRounds: number | null
  tieBreak: boolean
}

export interface View extends Scoreboard {
  /** Whether the next round is quiet, unless it is switched. */
  quiet: boolean
  categoriesUsed: string[]
  lastRound: { category: string; lines: ScoreLine[] } | null
  phase:
    NamingView | DealingView | RealCardsView | VotingView | { kind: 'finished'; early: boolean }
}

export const scoreboard = rememberLast((state: State): Scoreboard => ({
  rules: houseRules(state.options),
  players: playersView(state),
  roundsPlayed: state.rounds.length,
  plannedRounds: state.tieBreak ? null : plannedRounds(state),
  tieBreak: state.tieBreak,
}))

/** For the panel and the big screen alike: both are kept from the deck's order and the Game Names. */
export const view = rememberLast((state: State): View => {
  const last = state.rounds.at(-1)
  return {
    ...scoreboard(state),
    quiet: state.quiet,
    categoriesUsed: state.rounds.map((round) => round.category),
    lastRound: last ? { category: last.category, lines: last.lines } : null,
    phase: phaseView(state),
  }
})

function houseRules(options: Options): HouseRules {
  return {
    scenario: options.scenario,
    scoring: options.scoring,
    dealerPlays: options.dealerPlays,
    bestDealerBonus: options.bestDealerBonus,
    wrongNameLoses: options.wrongNameLoses,
    safesBlockFines: options.safesBlockFines,
    tiePlaysOn: options.tiePlaysOn,
    cardCounts: options.cardCounts,
  }
}

function playersView(state: State): PlayerView[] {
  const { totals, places } = standing(state)
  const table = 'round' in state.phase ? state.phase.round.table : seatsInTheRoom(state)
  return state.presence.map((presence, seat) => ({
    seat,
    number: presence === 'left' ? null : table.indexOf(seat) + 1,
    presence,
    total: at(totals, seat),
    place: at(places, seat),
    bonus: bonusOf(state, seat),
  }))
}

function phaseView(state: State): View['phase'] {
  const { phase } = state
  switch (phase.kind) {
    case 'naming':
      return namingView(state, phase)
    case 'dealing':
      return dealingView(state, phase)
    case 'real-cards':
      return { kind: 'real-cards', ...lineupView(phase.round) }
    case 'voting':
      return { kind: 'voting', voters: voters(state), dealers: pastDealers(state) }
    case 'finished':
      return { kind: 'finished', early: phase.early }
  }
}

function namingView(state: State, { asked }: Naming): NamingView {
  const dealer = nextDealer(state)
  const competitors = clockwiseFrom(dealer, nextCompetitors(state))
  const answered = competitors.filter((seat) => asked?.names[seat] !== undefined)
  return {
    kind: 'naming',
    dealer,
    picker: categoryPicker(state),
    competitors,
    asked: asked ? { category: asked.category, words: asked.words, answered } : null,
  }
}
