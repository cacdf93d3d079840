import { plainWords } from '@shared/engine/text'
import { cellAt, type Cell, type Row } from '../sheets/grid'
import { isNumber } from '../sheets/numbers'

/** `unsure` is for the host to settle. */
export type Verdict = 'player' | 'unsure' | 'data'

const JUDGED_ROWS = 200
/** Fewer rows fit a pattern by chance. */
const ENOUGH_ROWS = 4

const ID = /\b(?:ids?|uuid|guid|bgg)\b/
/** Words for what is counted or measured. None is a common first name. */
const DATA_WORDS = new Set(
  `age amount attendance attendees average avg bonus buy buyin capacity code column complexity cost
  count date dauer day diff difference difficulty draw duration duree elo entry expansion factor fee
  field first fun game hand handicap highest hole hour index jahr length level location loser loss
  losses losing lowest match minute mins month num number of penalty per percent place played player
  play playtime point position pot prize pts quantity qty rank rating rd ref result revenue round
  runner sale score seat season second session setting size spent stake stars streak table taking
  temperature third time total turn value version vp week weight winner winning year`.split(/\s+/),
)
const SURNAME = /^(?:day|field|hand|week)s?$/
/** A stand-in for a name. */
const SEAT = /^(?:player|p|guest|team) (?:\d+|[a-z])$/
const MADE_BY_A_PROGRAM = /^\p{Ll}+\p{Lu}|_/u

/**
 * Whether each column of numbers is one player's. It is if the sheet names it as a winner, or if
 * its heading reads as a name and its numbers behave as scores do.
 */
export function judgeColumns(
  headers: readonly string[],
  rows: readonly Row[],
  candidates: readonly number[],
  { gameColumn, isWinner }: { gameColumn: number; isWinner: (header: string) => boolean },
): Map<number, Verdict> {
  const headerOf = (column: number): string => headers[column] ?? ''
  const verdicts = new Map(candidates.map((column) => [column, byHeading(headerOf(column))]))
  const named = candidates.filter((column) => verdicts.get(column) === 'player')
  const isFromAProgram = candidates.map(headerOf).filter(isField).length > 1
  const top = rows.slice(0, JUDGED_ROWS)
  const numbers = top.map((row) => named.map((column) => numberIn(cellAt(row, column))))

  named.forEach((column, index) => {
    const lines = top.flatMap((row, at): Line[] => {
      const own = numbers[at]?.[index] ?? null
      if (own === null) return []
      const others = numbers[at]?.filter((each, other) => other !== index && each !== null)
      return [{ own, others: others as number[], game: cellAt(row, gameColumn) }]
    })
    const isLikeAField = isFromAProgram && /^\p{Ll}|_/u.test(headerOf(column))
    const isOdd = MADE_BY_A_PROGRAM.test(headerOf(column)) && !lines.every(isNearTheOthers)
    if (lines.length > 0 && (isLikeAField || isOdd || isNoScore(lines))) {
      verdicts.set(column, 'unsure')
    }
  })
  for (const column of candidates) if (isWinner(headerOf(column))) verdicts.set(column, 'player')
  return verdicts
}

function wordsOf(header: string): string[] {
  const spaced = header.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
  return plainWords(spaced).split(' ')
}

function isDataWord(word: string): boolean {
  return DATA_WORDS.has(word) || DATA_WORDS.has(word.replace(/s$/, ''))
}

/** "gameId" or "play_date". */
function isField(header: string): boolean {
  const words = wordsOf(header)
  const isJoined = words.length > 1 && !header.includes(' ')
  return isJoined && (ID.test(words.join(' ')) || words.some(isDataWord))
}

function byHeading(header: string): Verdict {
  const words = wordsOf(header)
  const text = words.join(' ')
  if (header === '' || SEAT.test(text)) return 'player'
  if (ID.test(text) || (words.length > 1 && words.every(isDataWord))) return 'data'
  const isMeasure = (word: string, at: number): boolean =>
    isDataWord(word) && !(at > 0 && SURNAME.test(word))
  const isLabel =
    /^\d+(?:st|nd|rd|th)?(?: \d+)*$|^\p{L} \d+$/u.test(text) || /[?%$€£#]/.test(header)
  return isLabel || words.length > 5 || words.some(isMeasure) ? 'unsure' : 'player'
}

/** A column's number on one row, beside those of the other columns that are headed by names. */
interface Line {
  own: number
  others: number[]
  game: Cell
}

function numberIn(cell: Cell): number | null {
  const number = isNumber(cell) ? Number(String(cell).replace(/,(?=\d\d?$)/, '.')) : NaN
  return Number.isNaN(number) ? null : number
}

function isNearTheOthers({ own, others }: Line): boolean {
  const sizes = others.map(Math.abs)
  return (
    Math.abs(own) <= 3 * Math.max(...sizes) + 10 && 3 * Math.abs(own) + 10 >= Math.min(...sizes)
  )
}

/** Signs of a year, a counter, a total or a fact about the game, whatever its heading's language. */
function isNoScore(lines: Line[]): boolean {
  const isYear = (number: number): boolean => number >= 1900 && number <= 2100
  const dwarfs = ({ own, others }: Line): boolean => {
    const most = Math.max(0, ...others.map(Math.abs))
    return most > 0 && own > 10 * most + 100 && (others.length > 1 || isYear(own))
  }
  if (lines.every(dwarfs)) return true
  if (lines.length < ENOUGH_ROWS) return false

  const varies = new Set(lines.map(({ own }) => own)).size > 1
  const isCounter = lines.every(({ own }, index) => own === (lines[0]?.own ?? 0) + index)
  const isHeadCount = varies && lines.every(({ own, others }) => own === others.length)
  const isSum = lines.every(
    ({ own, others }) => others.length > 1 && own === others.reduce((sum, each) => sum + each, 0),
  )
  const isOnlyFraction =
    lines.every(({ others }) => others.length > 1 && others.every(Number.isInteger)) &&
    lines.filter(({ own }) => !Number.isInteger(2 * own)).length > lines.length / 2
  return isCounter || isHeadCount || (isSum && varies) || isOnlyFraction || followsTheGame(lines)
}

/** The same number whenever a game is played again, while everybody else's changes. */
function followsTheGame(lines: Line[]): boolean {
  const firsts = new Map(lines.toReversed().map((line) => [line.game, line]))
  const replays = lines.filter((line) => firsts.get(line.game) !== line)
  const differs = (line: Line): boolean =>
    line.others.length > 1 && line.others.join() !== firsts.get(line.game)?.others.join()
  return (
    replays.filter(differs).length >= ENOUGH_ROWS &&
    replays.every(({ own, game }) => own === firsts.get(game)?.own) &&
    // Somebody may come first, or score nothing, every time.
    replays.some(({ own }) => own > 1)
  )
}
