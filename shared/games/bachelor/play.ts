import { refuse } from '../../base/refusal'
import { at, clockwiseFrom, seatsUpTo, type Seat } from '../../base/seats'
import { refill, take, type CardId } from '../people/cards'
import type { Setting, Turn } from '../people/rules'
import {
  HAND_SIZE,
  type Courtship,
  type Event,
  type Move,
  type Options,
  type Phase,
  type Play,
  type Suitor,
} from './state'

type ThisTurn = Turn<Options, Event>

const NOT_NOW: Record<Phase['kind'], string> = {
  introducing: '{player} has to play a card as who they are first.',
  choosing: '{player} has to play a card first.',
  pitching: '{player} is still pitching. End the pitch first.',
  picking: 'The pitches are over. {player} has to pick one.',
  settled: 'This turn is settled. Move on from it first.',
  over: 'The match is over.',
}

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'introduce':
      return introduce(table, move.card, turn)
    case 'put-forward':
      return putForward(table, move.card, turn)
    case 'end-pitch':
      return callNext(table, during(table, 'pitching'), turn)
    case 'time-up':
      return timeUp(table, turn)
    case 'pick':
      return pick(table, move.card, turn)
    case 'next-turn':
      during(table, 'settled')
      return passRole(table, turn)
  }
}

export function skipTurn(table: Play, turn: ThisTurn): void {
  const { phase, bachelor } = table
  switch (phase.kind) {
    case 'introducing':
      table.outcomes.push({ bachelor, suitors: [], winner: null })
      return passRole(table, turn)
    case 'choosing':
    case 'pitching':
      return callNext(table, phase, turn)
    case 'picking':
      return settle(table, phase, null, turn)
    case 'settled':
      return passRole(table, turn)
    case 'over':
      return
  }
}

export function waitingFor({ phase, bachelor }: Play): Seat {
  return 'seat' in phase ? phase.seat : bachelor
}

export function rivalsOf({ bachelor, hands }: Play): Seat[] {
  return clockwiseFrom(bachelor, seatsUpTo(hands.length)).slice(0, -1)
}

export function turnsIn({ seats, options }: Setting<Options>): number {
  return seats * options.laps
}

export function cardsPlayed(phase: Phase): CardId[] {
  return 'card' in phase ? [...phase.suitors.map(({ card }) => card), phase.card] : []
}

function during<Kind extends Phase['kind']>(
  table: Play,
  kind: Kind,
): Extract<Phase, { kind: Kind }> {
  const { phase } = table
  if (phase.kind !== kind) refuse('wrong-phase', NOT_NOW[phase.kind], waitingFor(table))
  return phase as Extract<Phase, { kind: Kind }>
}

function playFromHand(table: Play, card: CardId): void {
  take([card], at(table.hands, waitingFor(table)), 'in the hand of the player whose move it is')
}

function introduce(table: Play, card: CardId, { log }: ThisTurn): void {
  during(table, 'introducing')
  playFromHand(table, card)
  table.phase = { kind: 'choosing', seat: at(rivalsOf(table), 0), card, suitors: [] }
  log.push({ type: 'introduced', seat: table.bachelor, card })
}

function putForward(table: Play, card: CardId, { log }: ThisTurn): void {
  const phase = during(table, 'choosing')
  playFromHand(table, card)
  const suitor = { seat: phase.seat, card }
  table.phase = { ...phase, kind: 'pitching', suitors: [...phase.suitors, suitor] }
  log.push({ type: 'put-forward', ...suitor })
}

function timeUp(table: Play, turn: ThisTurn): void {
  const pitch = during(table, 'pitching')
  if (turn.options.pitchSeconds === null)
    refuse('no-timer', 'Pitches are not timed in this match. End the pitch instead.')
  turn.log.push({ type: 'time-up', seat: pitch.seat })
  callNext(table, pitch, turn)
}

function callNext(
  table: Play,
  { seat, card, suitors }: Courtship & { seat: Seat },
  turn: ThisTurn,
): void {
  const rivals = rivalsOf(table)
  const next = rivals[rivals.indexOf(seat) + 1]
  if (next !== undefined) table.phase = { kind: 'choosing', seat: next, card, suitors }
  else if (suitors.length > 0) table.phase = { kind: 'picking', card, suitors }
  else settle(table, { card, suitors }, null, turn)
}

function pick(table: Play, card: CardId, turn: ThisTurn): void {
  const courtship = during(table, 'picking')
  const winner =
    courtship.suitors.find((suitor) => suitor.card === card) ??
    refuse('no-such-card', 'Pick one of the cards that were pitched.')
  settle(table, courtship, { ...winner }, turn)
}

function settle(
  table: Play,
  { card, suitors }: Courtship,
  winner: Suitor | null,
  { log }: ThisTurn,
): void {
  const { bachelor } = table
  table.phase = { kind: 'settled', card, suitors, winner }
  table.outcomes.push({
    bachelor,
    suitors: suitors.map(({ seat }) => seat),
    winner: winner?.seat ?? null,
  })
  log.push(winner ? { type: 'picked', bachelor, card, winner } : { type: 'unmatched', bachelor })
}

function passRole(table: Play, turn: ThisTurn): void {
  clearTable(table)
  if (table.turn === turnsIn(turn)) {
    table.phase = { kind: 'over' }
    return
  }
  drawBack(table, turn)
  table.bachelor = at(rivalsOf(table), 0)
  table.turn += 1
  table.phase = { kind: 'introducing' }
  turn.log.push({ type: 'role-passed', seat: table.bachelor })
}

function clearTable({ phase, kept, discards }: Play): void {
  const pair = phase.kind === 'settled' && phase.winner ? [phase.card, phase.winner.card] : []
  kept.push(...pair)
  discards.push(...cardsPlayed(phase).filter((card) => !pair.includes(card)))
}

/** Only further laps with a small deck can run so short that the won pairs are needed. */
function drawBack({ hands, pile, discards, kept }: Play, { random, log }: ThisTurn): void {
  const wanted = hands.length * HAND_SIZE - hands.flat().length
  const withPairs = wanted > pile.length + discards.length
  if (withPairs) discards.push(...kept.splice(0))
  if (wanted > pile.length) log.push({ type: 'reshuffled', withPairs })
  for (const hand of hands) refill(hand, HAND_SIZE, pile, { discards, random })
}
