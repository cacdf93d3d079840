import { rememberLast } from '../../base/remember'
import { at, clockwiseFrom, type Seat } from '../../base/seats'
import {
  categoryPicker,
  nextCompetitors,
  nextDealer,
  plannedRounds,
  seatsInTheRoom,
} from './dealers'
import { pastDealers, voters } from './ending'
import type { Options } from './options'
import { dealingView, lineupView, type DealingView, type LineupView } from './round-view'
import { bonusOf, standing } from './scoring'
import type { Naming, Presence, ScoreLine, State } from './state'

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

export interface NamingView {
  kind: 'naming'
  dealer: Seat
  picker: Seat
  /** From the dealer's left. */
  competitors: Seat[]
  /** What the phones were asked, and who has answered. Their names wait for the round to start. */
  asked: { category: string; words: number; answered: Seat[] } | null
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
