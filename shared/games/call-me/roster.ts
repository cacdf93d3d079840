import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import { playingSeats, seatsInTheRoom } from './dealers'
import { finishIfOver } from './ending'
import type { Log } from './events'
import { dropFromLists } from './name-lists'
import { PLAYERS } from './options'
import {
  checkNothingOpen,
  stackAt,
  type Lineup,
  type Presence,
  type Round,
  type State,
} from './state'

export function join(state: State, log: Log): void {
  checkRoomForOneMore(state)
  log.push({ type: 'joined', seat: state.presence.length })
  state.presence.push('playing')
}

export function sitIn(state: State, seat: Seat, log: Log): void {
  const presence = presenceOf(state, seat)
  if (presence === 'playing') refuse('already-playing', '{player} is already playing.', seat)
  if (presence === 'left') checkRoomForOneMore(state)
  state.presence[seat] = 'playing'
  log.push({ type: 'sat-in', seat })
}

export function sitOut(state: State, seat: Seat, log: Log): void {
  if (presenceOf(state, seat) !== 'playing') refuse('not-playing', '{player} is not playing.', seat)
  checkTwoRemain(playingSeats(state), seat)
  state.presence[seat] = 'sitting-out'
  log.push({ type: 'sat-out', seat })
  finishIfNobodyIsLeftToDeal(state, log)
}

export function leave(state: State, seat: Seat, log: Log): void {
  if (presenceOf(state, seat) === 'left') refuse('already-left', '{player} has already left.', seat)
  const { phase } = state
  if (phase.kind === 'voting') refuse('wrong-phase', 'The last round is over. Take the vote.')
  checkTwoRemain(playingSeats(state), seat)
  if (phase.kind === 'dealing') setStackAside(phase.round, seat)
  if (phase.kind === 'dealing' || phase.kind === 'real-cards') dropFromLineup(phase.round, seat)

  state.presence[seat] = 'left'
  log.push({ type: 'left', seat })
  if (phase.kind === 'naming') finishIfNobodyIsLeftToDeal(state, log)
}

function finishIfNobodyIsLeftToDeal(state: State, log: Log): void {
  if (!state.tieBreak) finishIfOver(state, log)
}

function dropFromLineup(round: Lineup, leaver: Seat): void {
  checkTwoRemain(round.competitors, leaver)
  round.competitors = without(round.competitors, leaver)
  round.announcing = without(round.announcing, leaver)
  round.names[leaver] = null
  dropFromLists(round, leaver)
}

function setStackAside(round: Round, leaver: Seat): void {
  if (!round.competitors.includes(leaver)) return
  checkNothingOpen(round)
  const cards = stackAt(round, leaver).splice(0)
  round.outOfPlay.push(...cards.map((card) => card.kind))
  round.outOfPlay.push(...Array<'key'>(at(round.keys, leaver)).fill('key'))
  round.keys[leaver] = 0
  round.waitingPairs = without(round.waitingPairs, leaver)
  round.skipping = without(round.skipping, leaver)
  if (round.last?.fine?.receivers.includes(leaver)) round.last.fine = null
}

function presenceOf({ presence }: State, seat: Seat): Presence {
  return presence[seat] ?? refuse('no-such-seat', `There is no seat ${seat} at this table.`)
}

function checkRoomForOneMore(state: State): void {
  if (seatsInTheRoom(state).length >= PLAYERS.max) {
    refuse('table-full', `Call Me seats ${PLAYERS.max}. Somebody has to leave first.`)
  }
}

function checkTwoRemain(seats: Seat[], leaver: Seat): void {
  if (without(seats, leaver).length < PLAYERS.min) {
    refuse('too-few-players', 'Call Me needs two players. End the match instead.')
  }
}

function without(seats: Seat[], leaver: Seat): Seat[] {
  return seats.filter((seat) => seat !== leaver)
}
