import { seedRandom, shuffle } from '../../base/random'
import { at, seatsUpTo, type Seat } from '../../base/seats'
import type { Viewer } from '../../engine/game'
import { leadersOf, placesOf } from '../../engine/result'
import { seatOf } from './facts'
import { guessesIn } from './play'
import { PLACES_SHOWN } from './state'
import type { Asked, Board, PhaseView, Question, State, View } from './state'

export function view(state: State, viewer: Viewer): View {
  const { phase, options, revealed, skipped, guests } = state
  const seat = viewer.kind === 'seat' ? viewer.seat : null
  const answers = phase.kind === 'asking' && seat === null ? phase.answers : []
  const identifying =
    (phase.kind === 'ready' || phase.kind === 'scores') && viewer.kind === 'referee'
  const begun = revealed.length + Number(phase.kind === 'asking')
  return {
    phase: phaseView(state),
    played: revealed.length,
    length: Math.max(begun, Math.min(options.facts, state.askable - skipped.length)),
    answered: answers.flatMap((card, each) => (card === null ? [] : each)),
    cards: (identifying ? guests : []).map(({ name, settled }, card) => {
      return { name, settled, seat: seatOf(state, card) }
    }),
    own: seat === null ? null : ownView(state, seat),
    again: phase.kind === 'over' && seat === null ? options : null,
  }
}

function phaseView(state: State): PhaseView {
  const { phase, scorers } = state
  switch (phase.kind) {
    case 'ready':
      return { kind: 'ready' }
    case 'asking':
      return { kind: 'asking', timeUp: phase.timeUp, ...asked(state, phase.question) }
    case 'revealed': {
      const { question } = phase
      const guesses = guessesIn(question, phase.answers)
      return {
        kind: 'revealed',
        ...asked(state, question),
        owner: question.owner,
        votes: question.suspects.map((each) => guesses.filter(({ card }) => card === each).length),
        fooled: question.seat !== null && scorers.includes(question.seat),
      }
    }
    default:
      return { kind: phase.kind, ...board(state) }
  }
}

function asked({ guests }: State, { suspects, owner, fact }: Question): Asked {
  return { suspects, fact: guests[owner]?.facts[fact] ?? null }
}

/** Seats go by the alphabet, so until the end those who tie for the last rows take turns in them. */
function seatsShown({ totals, phase, revealed }: State): Seat[] {
  if (phase.kind === 'over') return leadersOf(totals, PLACES_SHOWN)
  const seats = shuffle(seedRandom(revealed.length), seatsUpTo(totals.length))
  const drawn = seats.map((seat) => at(totals, seat))
  return leadersOf(drawn, PLACES_SHOWN)
    .map((each) => at(seats, each))
    .sort((one, other) => at(totals, other) - at(totals, one) || one - other)
}

function board(state: State): Board {
  const { totals, scorers } = state
  const places = placesOf(totals)
  const leaders = seatsShown(state).map((seat) => {
    const total = at(totals, seat)
    return { seat, place: at(places, seat), total, before: total - Number(scorers.includes(seat)) }
  })
  const least = leaders.at(-1)?.total ?? Infinity
  return { leaders, level: totals.filter((total) => total >= least).length - leaders.length }
}

function ownView({ phase, totals }: State, seat: Seat): View['own'] {
  return {
    total: at(totals, seat),
    answer: 'answers' in phase ? (phase.answers[seat] ?? null) : null,
    isOwner: phase.kind === 'revealed' && phase.question.seat === seat,
  }
}
