import { drawOne, seedRandom, shuffle } from '../../base/random'
import type { Seat } from '../../base/seats'
import { bareKey } from '../../base/text'
import type { Guest } from '../../engine/game'
import type { CardId } from '../people/cards'
import { SUSPECTS, type Options, type Question, type State } from './state'

type Card = Pick<Guest, 'id' | 'facts'>

/** One person's answer under one label. `key` is the same for answers that are. */
interface Entry {
  card: CardId
  fact: number
  label: string
  key: string
}

/** A dash, a question mark or "n/a" is how people leave a box empty. */
const BLANK = /^(?:[\s\p{P}]|n\/a)*$/iu

/** Names a whole label, or one card's fact under it, without the words of any fact. */
export function strikeOf(label: string, cardId = ''): string {
  return `${cardId}/${label}`
}

function entriesOf(cards: readonly Card[]): Entry[] {
  return cards.flatMap(({ facts }, card) =>
    facts.flatMap(({ label, text }, fact) =>
      BLANK.test(text) ? [] : { card, fact, label, key: bareKey(text) },
    ),
  )
}

/** The facts that are not struck out, and to which three others gave a different answer. */
export function askable(cards: readonly Card[], { struck }: Pick<Options, 'struck'>): Entry[] {
  const entries = entriesOf(cards)
  const strikes = new Set(struck)
  const counts = new Map<string, number>()
  const countOf = (...parts: string[]): number => counts.get(parts.join('\n')) ?? 0
  for (const { label, key } of entries) {
    counts.set(label, countOf(label) + 1).set(`${label}\n${key}`, countOf(label, key) + 1)
  }
  return entries.filter(
    ({ card, label, key }) =>
      countOf(label) - countOf(label, key) >= SUSPECTS - 1 &&
      !strikes.has(strikeOf(label)) &&
      !strikes.has(strikeOf(label, cards[card]?.id)),
  )
}

export function seatOf({ identified, guests }: State, card: CardId): Seat | null {
  return card in identified ? (identified[card] ?? null) : (guests[card]?.seat ?? null)
}

function isAmong(questions: Question[], { card, fact }: Entry): boolean {
  return questions.some((each) => each.owner === card && each.fact === fact)
}

/** Null when the facts have run out. */
export function nextQuestion(state: State): Question | null {
  const { guests, options, revealed, skipped } = state
  const used = [...revealed, ...skipped]
  const random = seedRandom(state.seed + used.length)
  const timesFeatured = (card: CardId): number =>
    revealed.filter(({ owner }) => owner === card).length

  const left = askable(guests, options).filter((entry) => !isAmong(used, entry))
  if (left.length === 0) return null
  const owners = [...new Set(left.map(({ card }) => card))]
  const fewest = Math.min(...owners.map(timesFeatured))
  const waiting = owners.filter((card) => timesFeatured(card) === fewest)
  // Somebody who is away has no story to tell, so the players go first.
  const playing = waiting.filter((card) => seatOf(state, card) !== null)
  const due = playing.length > 0 ? playing : waiting
  const owner = drawOne(random, due)
  const { fact, label, key } = drawOne(
    random,
    left.filter(({ card }) => card === owner),
  )

  const others = entriesOf(guests).filter((entry) => entry.label === label && entry.key !== key)
  // The room can rule out anybody whose answer it has heard, or whose turn it cannot be.
  const doubt = (entry: Entry): number =>
    isAmong(revealed, entry) ? 0 : 1 + Number(due.includes(entry.card))
  const decoys = shuffle(random, others)
    .sort((one, other) => doubt(other) - doubt(one))
    .slice(0, SUSPECTS - 1)
    .map(({ card }) => card)
  return { suspects: shuffle(random, [owner, ...decoys]), owner, fact, seat: seatOf(state, owner) }
}
