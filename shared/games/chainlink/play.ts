import { refuse } from '../../base/refusal'
import { at } from '../../base/seats'
import { checkAmong, draw, refill, take } from '../people/cards'
import { phaseGuard } from '../people/phases'
import type { Turn } from '../people/rules'
import { cardsOf, extend, fewestCards } from './chains'
import type { Claim, End, Event, Move, Options, Outcome, Phase, Play } from './state'

export const HAND_SIZE = 5

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  choosing: 'No cards are on offer. Pick the cards to play first.',
  claimed: 'Cards are on offer. Accept or reject their link first.',
  over: 'The match is over.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'claim':
      return claim(table, move.places, move.onto, turn)
    case 'word-link':
      during(table, 'claimed').text = move.text
      return void turn.log.push({ type: 'link-worded', text: move.text })
    case 'accept':
      return accept(table, turn)
    case 'reject':
      return reject(table, turn)
    case 'pass':
      return pass(table, false, turn)
    case 'time-up':
      if (turn.options.turnSeconds === null) refuse('no-timer', 'This match has no turn timer.')
      return pass(table, true, turn)
  }
}

/** Drops any claim, and draws nothing: the player may have left the room. */
export function skipTurn(table: Play, turn: ThisTurn): void {
  table.latest = null
  endTurn(table, turn)
}

function claim(table: Play, places: number[], onto: End | null, { log }: ThisTurn): void {
  during(table, 'choosing')
  const hand = at(table.hands, table.player)
  checkAmong(places, [...hand.keys()], 'in this hand')
  if (onto && onto.chain >= table.chains.length)
    refuse('no-such-chain', 'That chain is not on the table. Pick another, or start one.')
  if (places.length < fewestCards(onto))
    refuse(
      'too-few-cards',
      'Pick two or more cards to start a chain, or one or more to add to one.',
    )

  const cards = places.map((place) => at(hand, place))
  table.phase = { kind: 'claimed', cards, onto, text: null }
  log.push({ type: 'claimed', seat: table.player, cards })
}

function accept(table: Play, turn: ThisTurn): void {
  const claimed = during(table, 'claimed')
  const hand = at(table.hands, table.player)
  take(claimed.cards, hand, 'in this hand')
  announce(table, lay(table, claimed), turn)
  refill(hand, HAND_SIZE, table.pile)
  endTurn(table, turn)
}

function lay({ chains, player: seat }: Play, { cards, text, onto }: Claim): Outcome {
  if (!onto) {
    chains.push({ owner: seat, links: [{ cards, text }] })
    return { type: 'started', seat, cards, text, chain: chains.length - 1, length: cards.length }
  }
  const chain = at(chains, onto.chain)
  const from = chain.owner
  extend(chain, onto.side, { cards, text })
  chain.owner = seat
  const linked = { seat, cards, text, chain: onto.chain, length: cardsOf(chain).length }
  return from === seat ? { type: 'extended', ...linked } : { type: 'stolen', from, ...linked }
}

function reject(table: Play, turn: ThisTurn): void {
  during(table, 'claimed')
  table.phase = { kind: 'choosing' }
  announce(table, { type: 'rejected', seat: table.player }, turn)
}

function pass(table: Play, timedOut: boolean, turn: ThisTurn): void {
  during(table, 'choosing')
  const drawn = draw(table.pile, 1)
  at(table.hands, table.player).push(...drawn)
  announce(table, { type: 'passed', seat: table.player, timedOut, drew: drawn.length > 0 }, turn)
  endTurn(table, turn)
}

function announce(table: Play, outcome: Outcome, { log }: ThisTurn): void {
  table.latest = outcome
  log.push(outcome)
}

function endTurn(table: Play, { seats, options, log }: ThisTurn): void {
  if (table.lastTurns !== null) {
    table.lastTurns -= 1
  } else if (table.pile.length === 0 && options.lastLap) {
    table.lastTurns = seats
    log.push({ type: 'last-lap' })
  }
  const goesOn = table.pile.length > 0 || (table.lastTurns ?? 0) > 0
  table.phase = { kind: goesOn ? 'choosing' : 'over' }
  if (goesOn) table.player = (table.player + 1) % seats
}
