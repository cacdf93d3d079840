import { shuffle } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import { checkAmong, refill, take, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import { checkSeat, type Turn } from '../people/rules'
import { asRound, scoreDream, targetReached } from './scoring'
import type { Event, Move, Options, Phase, Play } from './state'
import { votersOf, waitingFor } from './turns'

export const HAND_SIZE = 5

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  dreaming: 'The Dreamer has to play a card first.',
  telling: 'The Dreamer has to say their word first.',
  playing: 'Not everyone has played a card. Pass to the next player, or skip them.',
  voting: 'The cards are on show. Take the votes, then reveal.',
  revealed: 'This Dream is scored. Move on to the next.',
  won: 'The match is over.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'play-card':
      return playCard(table, move.seat, move.card, turn)
    case 'say-word':
      return sayWord(table, move.word, turn)
    case 'count':
      during(table, 'voting').counted = true
      return void turn.log.push({ type: 'counted' })
    case 'vote':
      return vote(table, move.seat, move.card, turn)
    case 'fingers':
      during(table, 'voting').entered = true
      return recordVote(table, move.seat, move.card, turn)
    case 'reveal':
      return reveal(table, turn)
    case 'move-on':
      return moveOn(table, turn)
  }
}

export function skipTurn(table: Play, turn: ThisTurn): void {
  const { phase } = table
  const [seat] = waitingFor(table)
  if (seat === undefined) return phase.kind === 'voting' ? reveal(table, turn) : moveOn(table, turn)

  turn.log.push({ type: 'passed-over', seat })
  if (phase.kind === 'voting') {
    phase.votes[seat] = null
  } else if (phase.kind === 'playing') {
    phase.played[seat] = null
    showOnceAllAreIn(table, turn)
  } else {
    passTheDream(table, turn)
  }
}

function playCard(table: Play, seat: Seat, card: CardId, turn: ThisTurn): void {
  checkSeat(seat, turn)
  const opening = table.phase.kind === 'dreaming' && seat === table.dreamer
  const playing = opening ? null : during(table, 'playing')
  if (!waitingFor(table).includes(seat))
    refuse('already-played', '{player} has had their turn in this Dream. Undo to change it.', seat)
  checkAmong([card], at(table.hands, seat), 'in that player’s hand')
  turn.log.push({ type: 'card-played', seat })
  if (playing) {
    playing.played[seat] = card
    showOnceAllAreIn(table, turn)
  } else {
    table.phase = { kind: 'telling', card }
  }
}

function sayWord(table: Play, word: string | null, { log }: ThisTurn): void {
  const { card } = during(table, 'telling')
  if (word !== null && /\s/.test(word))
    refuse('one-word', 'The Dreamer says just one word. Type it without spaces.')
  table.phase = { kind: 'playing', word, played: { [table.dreamer]: card } }
  log.push({ type: 'word-said', seat: table.dreamer, word })
}

function showOnceAllAreIn(table: Play, turn: ThisTurn): void {
  if (waitingFor(table).length > 0) return
  const { word, played } = during(table, 'playing')
  const inPlay = seatsUpTo(turn.seats).flatMap((player) => {
    const card = played[player] ?? null
    return card === null ? [] : [{ card, player }]
  })
  // With nothing to mistake it for, the Dreamer's card would be no secret.
  if (inPlay.length === 1) return passTheDream(table, turn)

  for (const { card, player } of inPlay) take([card], at(table.hands, player), 'in that hand')
  // Sorted first, so that even somebody who knew the shuffle could not tell who played what.
  const cards = shuffle(
    turn.random,
    inPlay.toSorted((one, other) => one.card - other.card),
  )
  table.phase = { kind: 'voting', word, cards, counted: false, votes: {}, entered: false }
  turn.log.push({ type: 'cards-shown', count: cards.length })
}

/** Cast in private, so only the owner of the card hears why it is refused. */
function vote(table: Play, seat: Seat, card: CardId, turn: ThisTurn): void {
  const { cards, votes } = during(table, 'voting')
  if (votes[seat] !== undefined)
    refuse('already-voted', '{player} has had their vote. The referee can change it.', seat)
  recordVote(table, seat, card, turn)
  if (cards.some((shown) => shown.card === card && shown.player === seat))
    refuse('own-card', 'Nobody votes for their own card. Choose another.')
}

/**
 * Fingers that point at the voter's own card are taken like any others and struck out at the
 * reveal, because refusing them would tell the room whose card it is.
 */
function recordVote(table: Play, seat: Seat, card: CardId | null, turn: ThisTurn): void {
  const { cards, votes } = during(table, 'voting')
  checkSeat(seat, turn)
  if (seat === table.dreamer)
    refuse('dreamer-votes', '{player} is the Dreamer and has no vote. Take the others’.', seat)
  const onShow = cards.map((shown) => shown.card)
  if (card !== null) checkAmong([card], onShow, 'on the table')
  votes[seat] = card
  turn.log.push({ type: 'voted', seat })
}

function reveal(table: Play, { seats, log }: ThisTurn): void {
  const { word, cards, votes } = during(table, 'voting')
  const [missing] = waitingFor(table)
  if (missing !== undefined)
    refuse('vote-missing', '{player} has not voted. Enter their fingers, or skip them.', missing)

  const { dreamer } = table
  const revealed = scoreDream(cards, votes, dreamer, seats)
  table.phase = { kind: 'revealed', word, ...revealed }
  table.scores = revealed.workings.map(({ seat, points }) => at(table.scores, seat) + points)
  table.dreams.push(asRound(table.dreams.length + 1, revealed))
  const dreamt = revealed.cards.filter(({ player }) => player === dreamer)
  const { card, voters } = at(dreamt, 0)
  log.push({ type: 'revealed', dreamer, card, foundBy: voters.length })
}

/** The target is checked only now, so the room sees the last reveal and any adjustment counts. */
function moveOn(table: Play, turn: ThisTurn): void {
  const { cards } = during(table, 'revealed')
  table.discards.push(...cards.map(({ card }) => card))
  if (targetReached(table, turn)) {
    table.phase = { kind: 'won' }
    return
  }
  const reuse = { discards: table.discards, random: turn.random }
  for (const hand of table.hands) refill(hand, HAND_SIZE, table.pile, reuse)
  passTheDream(table, turn)
}

function passTheDream(table: Play, { log }: ThisTurn): void {
  table.dreamer = at(votersOf(table), 0)
  table.phase = { kind: 'dreaming' }
  log.push({ type: 'dream-passed', seat: table.dreamer })
}
