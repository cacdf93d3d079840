import { advance, beginTimeline } from '@shared/engine/timeline'
import { whoseIsIt } from '@shared/games/whose-is-it/game'

export const ASK = { type: 'ask' }
export const REVEAL = { type: 'reveal' }
export const END = { type: 'end-match' }

/** Each row is one person's answers, under labels A, B and so on. Card 0 plays seat 0. */
export function guestsOf(rows, seats = rows.length) {
  return rows.map((texts, card) => ({
    id: `card-${card}`,
    name: `Guest ${card}`,
    facts: texts.map((text, at) => ({ label: 'ABCD'[at], text })).filter(({ text }) => text),
    seat: card < seats ? card : null,
    settled: true,
  }))
}

export const different = (people, labels = 1) =>
  Array.from({ length: people }, (_, card) =>
    Array.from({ length: labels }, (_, label) => `fact ${label} of ${card}.`),
  )

/** A match, whose questions are chosen as the host chooses them. */
export class Table {
  constructor({ rows = different(5, 2), seats = rows.length, seed = 1, ...options } = {}) {
    const guests = guestsOf(rows, seats)
    const table = { seats, seed, guests, deckSize: guests.length }
    this.timeline = beginTimeline(whoseIsIt, {
      ...table,
      options: whoseIsIt.options.parse(options),
    })
  }

  get state() {
    return this.timeline.present.state
  }

  get question() {
    return this.state.phase.question
  }

  get result() {
    return whoseIsIt.result(this.state)
  }

  view(viewer = { kind: 'screen' }) {
    return whoseIsIt.view(this.state, viewer)
  }

  enter(entry) {
    this.timeline = advance(this.timeline, entry)
    return this
  }

  play(...moves) {
    for (const move of moves) {
      const posed = whoseIsIt.quiz.posed(this.state, whoseIsIt.move.parse(move))
      this.enter({ kind: 'move', move: posed })
    }
    return this
  }

  /** These seats name the owner, and those somebody else. */
  answer(right, wrong = []) {
    const { owner, suspects } = this.question
    const decoy = suspects.find((card) => card !== owner)
    const pick = (card) => (seat) => ({ type: 'answer', seat, card })
    return this.play(...right.map(pick(owner)), ...wrong.map(pick(decoy)))
  }

  /** The seats but the owner's. */
  get others() {
    return [...this.state.totals.keys()].filter((seat) => seat !== this.question.seat)
  }

  /** Asks and reveals until the match ends. */
  askAll() {
    while (!this.play(ASK).result) {
      if (this.play(REVEAL, { type: 'show-scores' }).result) break
    }
    return this.state.revealed
  }
}
