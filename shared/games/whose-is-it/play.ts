import { refuse } from '../../base/refusal'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import { checkAmong, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import { checkSeat } from '../people/rules'
import { PLAYERS } from './state'
import type { Answers, Event, Move, Phase, Question, State } from './state'

const during = phaseGuard<Phase>({
  ready: 'Ask the first fact.',
  asking: 'Reveal this fact or skip it first.',
  revealed: 'That fact has been revealed.',
  scores: 'Ask the next fact first.',
  over: 'The match is over.',
})

export function play(state: State, move: Move, log: Event[]): void {
  const table = { seats: state.totals.length }
  switch (move.type) {
    case 'identify':
      during(state, 'ready', 'revealed', 'scores')
      checkInDeck(state, [move.card])
      if (move.seat !== null) checkSeat(move.seat, table)
      state.identified[move.card] = move.seat
      return
    case 'join':
      during(state, 'ready', 'revealed', 'scores')
      if (table.seats >= PLAYERS.max) refuse('player-count', `It seats ${PLAYERS.max} at most.`)
      state.totals.push(0)
      log.push({ type: 'joined', seat: table.seats })
      if (move.card === null) return
      return play(state, { type: 'identify', card: move.card, seat: table.seats }, log)
    case 'ask':
      during(state, 'ready', 'revealed', 'scores')
      return move.question ? ask(state, move.question, log) : finish(state, log)
    case 'answer': {
      const { question, answers } = during(state, 'asking')
      checkSeat(move.seat, table)
      checkAmong([move.card], question.suspects, 'one of the four')
      answers[move.seat] = move.card
      return
    }
    case 'time-up':
      during(state, 'asking').timeUp = true
      return void log.push({ type: 'time-up' })
    case 'reveal':
      return reveal(state, log)
    case 'skip':
      state.skipped.push(during(state, 'asking').question)
      state.scorers = []
      state.phase = { kind: state.revealed.length > 0 ? 'scores' : 'ready' }
      return void log.push({ type: 'skipped' })
    case 'show-scores':
      during(state, 'revealed')
      if (state.revealed.length >= state.options.facts) return finish(state, log)
      state.phase = { kind: 'scores' }
      return void log.push({ type: 'scores-shown' })
    case 'end-match':
      during(state, 'ready', 'asking', 'revealed', 'scores')
      return finish(state, log)
  }
}

/** Every answer that counts: the owner's is only there to give nothing away. */
export function guessesIn({ seat }: Question, answers: Answers): { seat: Seat; card: CardId }[] {
  return answers.flatMap((card, each) =>
    card === null || each === seat ? [] : { seat: each, card },
  )
}

function ask(state: State, question: Question, log: Event[]): void {
  const { suspects, owner, fact, seat } = question
  const { revealed, skipped, options, totals } = state
  if (revealed.length >= options.facts) refuse('wrong-phase', 'That was the last fact.')
  checkInDeck(state, suspects)
  checkAmong([owner], suspects, 'one of the four')
  if (seat !== null) checkSeat(seat, { seats: totals.length })
  if ([...revealed, ...skipped].some((each) => each.owner === owner && each.fact === fact)) {
    refuse('repeated-fact', 'That fact has been asked already.')
  }
  state.phase = { kind: 'asking', question, answers: totals.map(() => null), timeUp: false }
  state.scorers = []
  log.push({ type: 'asked', number: revealed.length + 1 })
}

function reveal(state: State, log: Event[]): void {
  const { question, answers } = during(state, 'asking')
  const guesses = guessesIn(question, answers)
  const right = guesses.filter(({ card }) => card === question.owner).map(({ seat }) => seat)
  const wrong = guesses.length - right.length
  const fooled = wrong > guesses.length / 2
  state.scorers = fooled && question.seat !== null ? [...right, question.seat] : right
  for (const seat of state.scorers) state.totals[seat] = at(state.totals, seat) + 1
  state.revealed.push(question)
  state.phase = { kind: 'revealed', question, answers }
  log.push({ type: 'revealed' })
}

function finish(state: State, log: Event[]): void {
  state.phase = { kind: 'over' }
  log.push({ type: 'match-finished' })
}

function checkInDeck({ deckSize }: State, cards: CardId[]): void {
  checkAmong(cards, seatsUpTo(deckSize), 'in this deck')
}
