import { shuffle, type Random } from '../base/random'
import { foldText, MAX_TEXT_LENGTH } from '../base/text'
import type { GuestList } from '../games/luncheon/state'
import type { CardId } from '../games/people/cards'
import type { Person } from './deck'
import { factUnder, labelsOf } from './labels'

export interface Candidate extends Pick<Person, 'name' | 'facts'> {
  card: CardId
}

/** The names, or one fact, of all who have it. `subject` starts a rule: "Their name". */
interface Column {
  subject: string
  entries: { card: CardId; text: string }[]
}

interface Pattern {
  wording: string
  fits: (text: string) => boolean
}

/** Offers the patterns of one kind that are worth trying on these texts. */
type Family = (texts: string[]) => Pattern[]

const FAMILIES: Family[] = [sharedTexts, amounts, wordCounts, initials, endings, spelling, lengths]

/**
 * Rules that split these people, each with its guests. The kinds of rule take turns, so that
 * neighbours in the list differ, and within a kind the more even splits come first.
 */
export function ruleIdeas(people: readonly Candidate[], random: Random): GuestList[] {
  const columns = columnsOf(people)
  const byFamily = shuffle(random, FAMILIES).map((family) =>
    shuffle(
      random,
      columns.flatMap((column) => ideasFor(column, family)),
    ).sort((a, b) => lopsidedness(a, people.length) - lopsidedness(b, people.length)),
  )
  return byFamily
    .flatMap((ideas) => ideas.map((idea, rank) => ({ idea, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ idea }) => idea)
}

/** Splits within one of a half count as even, so that the first ideas are not always fives. */
function lopsidedness({ guests }: GuestList, people: number): number {
  return Math.max(1, Math.abs(guests.length - people / 2))
}

function columnsOf(people: readonly Candidate[]): Column[] {
  return [
    { subject: 'Their name', entries: people.map(({ card, name }) => ({ card, text: name })) },
    ...labelsOf(people).map((label) => ({
      subject: `“${label}”`,
      entries: people.flatMap(({ card, facts }) => {
        const text = factUnder(facts, label)
        return text === undefined ? [] : [{ card, text: text.trim() }]
      }),
    })),
  ]
}

function ideasFor({ subject, entries }: Column, family: Family): GuestList[] {
  return family(entries.map(({ text }) => text))
    .map(({ wording, fits }) => ({
      rule: `${subject} ${wording}`,
      guests: entries.filter(({ text }) => fits(text)).map(({ card }) => card),
    }))
    .filter(({ guests }) => guests.length > 0 && guests.length < entries.length)
    .filter(({ rule }) => Array.from(rule).length <= MAX_TEXT_LENGTH)
}

function sharedTexts(texts: string[]): Pattern[] {
  const folded = texts.map(foldText)
  return texts
    .filter((text, place) => folded.indexOf(foldText(text)) === place)
    .filter((text) => folded.indexOf(foldText(text)) !== folded.lastIndexOf(foldText(text)))
    .map((shared) => ({
      wording: `is ${shared}`,
      fits: (text) => foldText(text) === foldText(shared),
    }))
}

function amounts(texts: string[]): Pattern[] {
  if (!areNumbers(texts)) return []
  const numbers = texts.map(Number).sort((a, b) => a - b)
  const tens = distinct(numbers.map((number) => Math.floor(number / 10) * 10))
  const limits = tens.length > 2 ? tens : distinct(numbers)
  return [
    ...limits.flatMap((limit): Pattern[] => [
      { wording: `is ${limit} or more`, fits: (text) => Number(text) >= limit },
      { wording: `is under ${limit}`, fits: (text) => Number(text) < limit },
    ]),
    { wording: 'is an even number', fits: (text) => Number(text) % 2 === 0 },
    { wording: 'is an odd number', fits: (text) => Math.abs(Number(text) % 2) === 1 },
  ]
}

function wordCounts(): Pattern[] {
  return [
    { wording: 'is a single word', fits: (text) => !/\s/.test(text) },
    { wording: 'is two or more words', fits: (text) => /\s/.test(text) },
  ]
}

function initials(texts: string[]): Pattern[] {
  const firsts = distinct(texts.map((text) => plain(text).match(/^\p{L}/u)?.[0] ?? ''))
  return [
    matching('starts with a letter from A to M', /^[A-M]/),
    matching('starts with a letter from N to Z', /^[N-Z]/),
    ...firsts.filter(Boolean).map((letter): Pattern => ({
      wording: `starts with ${letter}`,
      fits: (text) => plain(text).startsWith(letter),
    })),
  ]
}

function endings(): Pattern[] {
  return [matching('ends in A, E, I, O or U', /[AEIOU]$/), matching('ends in S', /S$/)]
}

function spelling(): Pattern[] {
  return [
    matching('has a double letter', /(\p{L})\1/u),
    ...Array.from('AEIORS', (letter) => matching(`has the letter ${letter}`, new RegExp(letter))),
  ]
}

function lengths(texts: string[]): Pattern[] {
  const letters = (text: string): number => text.normalize('NFC').match(/\p{L}/gu)?.length ?? 0
  // Nobody can count a long text's letters from across a room.
  return distinct(texts.map(letters))
    .filter((most) => most >= 2 && most <= 6)
    .map((most) => ({
      wording: `has ${most} letters or fewer`,
      fits: (text) => letters(text) <= most,
    }))
}

function matching(wording: string, shape: RegExp): Pattern {
  return { wording, fits: (text) => shape.test(plain(text)) }
}

/** In capitals, with the accents off Latin letters: a table counts É as an E. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .toUpperCase()
    .replace(/([A-Z])\p{M}+/gu, '$1')
    .normalize('NFC')
}

function areNumbers(texts: string[]): boolean {
  return texts.every((text) => /^-?\d+(\.\d+)?$/.test(text))
}

function distinct<T>(items: T[]): T[] {
  return [...new Set(items)]
}
