import { shuffle } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, clockwiseFrom } from '../../base/seats'
import { counted } from '../../base/text'
import { deckOf } from './cards'
import { nextCompetitors, nextDealer, seatsInTheRoom } from './dealers'
import { finishIfOver } from './ending'
import type { Log } from './events'
import type { MoveOf } from './moves'
import { beginQuiet } from './name-lists'
import { checkNames } from './names'
import { withSentNames } from './phone-names'
import { scoreRound, type Count } from './scoring'
import {
  checkNothingOpen,
  stackAt,
  type Lineup,
  type Naming,
  type Round,
  type State,
} from './state'

export function startRound(
  state: State,
  phase: Naming,
  move: MoveOf<'start-round'>,
  log: Log,
): void {
  const { category, words, realCards = false, quiet = state.quiet && !realCards } = move
  if (quiet && realCards) refuse('quiet-real-cards', 'Quiet mode needs the app to deal the cards.')
  const dealer = nextDealer(state)
  const competitors = nextCompetitors(state)
  const typed = move.names ?? state.presence.map(() => null)
  const names = withSentNames(state, typed, phase, competitors)
  checkNames(state, names, competitors)

  const lineup: Lineup = {
    dealer,
    category,
    words,
    table: seatsInTheRoom(state),
    competitors,
    names,
    announcing: clockwiseFrom(dealer, competitors),
    quiet: null,
  }
  if (quiet) lineup.quiet = beginQuiet(lineup, move.listSeed)
  state.quiet = quiet
  state.phase = realCards
    ? { kind: 'real-cards', round: lineup }
    : { kind: 'dealing', round: layOut(state, lineup), beforeLastDeal: null, interrupted: true }
  log.push({ type: 'round-started', round: state.rounds.length + 1, dealer, category, realCards })
  if (quiet) log.push({ type: 'quiet-round' })
}

function layOut({ options, random, rounds, presence }: State, lineup: Lineup): Round {
  const fixed = options.decks[rounds.length]
  return {
    ...lineup,
    deck: fixed ? [...fixed] : shuffle(random, deckOf(options.cardCounts)),
    stacks: presence.map(() => []),
    keys: presence.map(() => 0),
    waitingPairs: [],
    skipping: [],
    outOfPlay: [],
    last: null,
    open: null,
  }
}

export function endRound(state: State, round: Round, log: Log): void {
  checkNothingOpen(round)
  if (round.deck.length > 0) {
    refuse('cards-left', `The round has ${counted(round.deck.length, 'card')} still to deal.`)
  }
  const counts = round.competitors.map((seat) => ({
    seat,
    cards: stackAt(round, seat).length,
    keys: at(round.keys, seat),
  }))
  settleRound(state, round, counts, log)
}

export function countCards(
  state: State,
  round: Lineup,
  { cards, keys }: MoveOf<'count-cards'>,
  log: Log,
): void {
  const seats = state.presence.length
  if (cards.length !== seats || keys.length !== seats) {
    refuse('counts-by-seat', `Give a count of cards and of Keys for each of the ${seats} seats.`)
  }
  const all = cards.map((count, seat) => ({ seat, cards: count, keys: at(keys, seat) }))
  const competes = ({ seat }: Count): boolean => round.competitors.includes(seat)
  const idle = all.find((count) => !competes(count) && count.cards + count.keys > 0)
  if (idle) refuse('not-competing', '{player} is not in this round, and has no cards.', idle.seat)
  settleRound(state, round, all.filter(competes), log)
}

function settleRound(state: State, round: Lineup, counts: Count[], log: Log): void {
  const { dealer, category, competitors } = round
  const dealerSatOut = !competitors.includes(dealer) && state.presence[dealer] === 'playing'
  state.rounds.push({
    dealer,
    category,
    lines: scoreRound(counts, state.options),
    attended: dealerSatOut ? [...competitors, dealer] : [...competitors],
  })
  state.phase = { kind: 'naming' }
  log.push({ type: 'round-scored', round: state.rounds.length })
  finishIfOver(state, log)
}
