import { plainWords } from '@shared/base/text'
import { cellAt, type Cell, type Row } from '../../sheets/grid'
import { isNumber } from '../../sheets/numbers'
import { isNearTheOthers, isNoScore, type Line } from './score-patterns'

/** `unsure` is for the host to settle. */
export type Verdict = 'player' | 'unsure' | 'data'

const JUDGED_ROWS = 200

const ID = /\b(?:ids?|uuid|guid|bgg)\b/
/** Words for what is counted or measured, in the languages of the other headings. None is a common first name. */
const DATA_WORDS = new Set(
  `age amount attendance attendees average avg bonus buy buyin capacity card chapter code column
  complexity cost count date day diff difference difficulty draw duration edition elo entry episode
  expansion factor fee field first fun game goal hand handicap highest hole hour hrs index length
  level location loser loss losses losing lowest map match minute mins mission month num number of
  penalty per percent place played player play playtime point position pot prize pts quantity qty
  rank rating rd ref result revenue round runner sale scenario score seat season second seed session
  setting size spent stake stars streak table taking target temperature third time total trick turn
  value version vp week weight winner winning wins year
  anzahl bewertung dauer einsatz jahr minuten runde runden spieldauer spieler spieleranzahl
  spielerzahl spielzeit stunden zeit
  annee duree joueur manche mise temps tour
  duracion jugadores minuto rondas tiempo turno valoracion
  durata giocatori minuti tempo turni voto
  aantal cijfer duur jaar rondes speelduur speeltijd speler tijd
  duracao jogadores nota rodada`.split(/\s+/),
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

function numberIn(cell: Cell): number | null {
  const number = isNumber(cell) ? Number(String(cell).replace(/,(?=\d\d?$)/, '.')) : NaN
  return Number.isNaN(number) ? null : number
}
