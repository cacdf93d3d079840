import { isDay } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { DATE_ORDERS, type Choices, type Layout, type Question } from '@shared/league/readings'

const TEXT = { type: 'string' } as const
const TEXTS = { type: 'string', multiple: true } as const
const MOST_NAMED = 20

/** What stands in for the panel's preview. */
export const CHOICE_OPTIONS = {
  dates: TEXT,
  numbers: TEXT,
  sheet: TEXT,
  game: TEXT,
  player: TEXTS,
  ignore: TEXTS,
  'blank-rows': TEXT,
  outcome: TEXT,
  'co-op': TEXTS,
  tie: TEXTS,
  evenings: TEXT,
  'in-order': { type: 'boolean' } as const,
  year: TEXT,
  date: TEXT,
}

export const DECK_OPTIONS = {
  data: TEXT,
  name: TEXT,
  photos: TEXT,
  sheet: TEXT,
  keep: TEXTS,
  consent: TEXTS,
  'opt-out': TEXTS,
  ignore: TEXTS,
  overwrite: { type: 'boolean' },
  /** Every import takes it, though a card shows a date as it was written. */
  dates: TEXT,
} as const

type Values = {
  [Flag in keyof typeof CHOICE_OPTIONS]?: (typeof CHOICE_OPTIONS)[Flag] extends typeof TEXTS
    ? string[]
    : (typeof CHOICE_OPTIONS)[Flag] extends typeof TEXT
      ? string
      : boolean
}

export function choicesFrom(values: Values): Choices {
  if (values.game?.trim() === '') refuse('usage', '--game takes a title, and it is empty.')
  const { year, date } = values
  if (year !== undefined && !isDay(`${year}-01-01`)) {
    refuse('usage', `--year takes a year such as 2026, not ${JSON.stringify(year)}.`)
  }
  if (date !== undefined && !isDay(date)) {
    refuse('usage', `--date takes a date such as 2026-03-06, not ${JSON.stringify(date)}.`)
  }
  return {
    dates: readChoice('dates', values.dates, DATE_ORDERS),
    numbers: readChoice('numbers', values.numbers, ['highest', 'lowest', 'places']),
    sheet: values.sheet,
    game: values.game,
    players: values.player,
    ignored: values.ignore,
    coOperative: values['co-op'],
    tied: values.tie,
    blankRows: readChoice('blank-rows', values['blank-rows'], ['split', 'join']),
    outcome: readChoice('outcome', values.outcome, ['group', 'first']),
    evenings: readChoice('evenings', values.evenings, ['points', 'scores']),
    inOrder: values['in-order'],
    year: year === undefined ? undefined : Number(year),
    date,
  }
}

/** A sentence with the flags that would let a refused file in, or nothing if none would. */
export function flagsFor({ unclearDate, questions, columns, roles }: Layout): string {
  const orders = DATE_ORDERS.filter((order) => unclearDate?.[order])
  if (orders.length > 0) return `Add ${orders.map((order) => `--dates ${order}`).join(' or ')}.`
  const [first, ...others] = questions
  const hasRounds = columns.some(({ role, header }) => role === 'category' && /\d$/.test(header))
  if (first?.about === 'date' && hasRounds) {
    return `${answersTo(first, others)} If each column is an evening, add --evenings points too.`
  }
  if (first) return answersTo(first, others)
  const namesNobody = columns.every(({ role }) => !/player|name|finisher/.test(role))
  const mayBeWide = roles.includes('player-score') && columns.some(({ role }) => role === 'date')
  return namesNobody && mayBeWide ? 'If a column is one player’s, add --player COLUMN.' : ''
}

function answersTo(question: Question, others: Question[]): string {
  if (question.about === 'year') return 'Add --year YYYY.'
  if (question.about === 'date') return 'Add --date YYYY-MM-DD.'
  if (question.about === 'inOrder') {
    return 'Add --in-order if so. If not, give the sheet a winner or scores.'
  }
  if (question.about === 'blankRows') {
    return 'Add --blank-rows split if it does, or --blank-rows join if not.'
  }
  if (question.about === 'tie') {
    const game = JSON.stringify(question.game)
    return `Add --co-op ${game} if so, or --tie ${game} if not.${sameFor(others)}`
  }
  const ignore = `--ignore ${JSON.stringify(question.header)}`
  if (question.about === 'outcome') {
    return `Add --outcome group for everyone, --outcome first for the first player, or ${ignore}.`
  }
  return `Add --player ${JSON.stringify(question.header)} if so, or ${ignore} if not.${sameFor(others)}`
}

function sameFor(others: Question[]): string {
  const more = others.flatMap((other) =>
    other.about === 'column' ? `“${other.header}”` : other.about === 'tie' ? `“${other.game}”` : [],
  )
  return more.length > 0 ? ` Do the same for ${more.slice(0, MOST_NAMED).join(', ')}.` : ''
}

function readChoice<const Word extends string>(
  flag: string,
  text: string | undefined,
  words: readonly Word[],
): Word | undefined {
  const word = words.find((each) => each === text)
  if (word || text === undefined) return word
  refuse('usage', `--${flag} takes ${words.join(' or ')}, not ${JSON.stringify(text)}.`)
}
