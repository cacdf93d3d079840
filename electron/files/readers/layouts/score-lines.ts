import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { nameKey } from '@shared/base/text'
import { speltDate } from '../../sheets/date-spellings'
import { cellAt, quoted, textAt, type Cell } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { holdsNothing } from '../../sheets/numbers'
import { isScore } from '../../sheets/sums'
import type { ColumnFinder } from './column-finder'
import { scoringOf } from '../game-titles'
import { didNotFinish, isOrdinal, markIn } from '../result-cells'
import type { SheetJob } from '../sheet-job'
import { winnersOn } from '../matches/winners'
import type { Entry, Step } from './long-form'

const DASH = /(?<=[\d½a-z])(?:[-–—−:]| [-–—−:] | to )(?=[\d½a-z])/i
/** A comma may be a decimal mark, so it comes after whatever else could part the scores. */
const BETWEEN_SCORES = [/[;|\n]/, DASH, /, /, /,/, /\//, /\s+/]
const SCORES =
  /^(?:final |match |game )?(?:scores?|results?|outcome|points|pts|vps?|ergebnis|resultat|resultado|punkte)$/
const PLACES = /^(?:places?|positions?|ranks?|placings?)$/
const NOT_PLAYED = /^(?:\*|\?+|tb[cd]|postponed|bye)$/i
/** "1-0 (forfeit)". */
const REMARK = / ?\([^\d()]*\)$|(?<=\d) ?(?:ff?|w\/?o)$/i

/** `1-0`, `½-½`, `3-2` or `"61, 48, 30"`: everyone's scores in one cell, in the order of the names. */
export function withScoreLine({ columns, rows, choices, library }: SheetJob): Step {
  const column = columns.of('scores')
  const part = PLACES.test(headingWords(columns.table.headers[column] ?? '')) ? 'place' : 'score'
  const hasHigherFirst = rows.some((row) => {
    const [first, second] = figuresIn(cellAt(row, column), 2) ?? []
    return Number(first) > Number(second)
  })

  return (row, entries) => {
    const cell = cellAt(row, column)
    if (entries.length < 2 || holdsNothing(cell) || NOT_PLAYED.test(String(cell))) return entries
    if (markIn(cell) === 'drew' || /^(?:=|½|1\/2|0[.,]5|remis)$/i.test(String(cell))) {
      return entries.map((entry) => ({ ...entry, place: '', outcome: 'draw' }))
    }
    const sides = sidesOf(entries)
    const winners = winnersOn(columns, row).map(nameKey)
    const figures = figuresIn(cell, sides.length)
    // Sets, or a remark, are no loss where the result is given in another way.
    const isTold = winners.length > 0 || columns.has('finisher', 'outcome')
    if (!figures)
      return isTold && !columns.has('players') ? entries : refuseLine(cell, sides.length)
    const isPair = part === 'score' && sides.length === 2 && DASH.test(String(cell))
    const isChess = isPair && figures.toSorted().join() === '0,1'
    const playsBlack = columns.all('ignore').some((at) => /^black$/i.test(textAt(row, at)))
    if (isChess && playsBlack && !isTold && !entries.some(isWhite)) {
      const fix = 'Put the names under White and Black.'
      refuse('winner', `${quoted(cell)} may start with White’s score or the player’s own. ${fix}`)
    }

    // Beside a winner, 21-15 is commonly written that way round whichever side won.
    const hasWon = ({ name, place, outcome }: Entry): boolean =>
      winners.includes(nameKey(name)) || place === 1 || outcome === 'won'
    const hasFirstLost = markIn(cellAt(row, columns.of('outcome'))) === 'lost'
    const winner = hasFirstLost ? 1 : sides.findIndex((side) => side.some(hasWon))
    const game = columns.text(row, 'game') || choices.game || ''
    const wantsHigher =
      isChess ||
      (hasHigherFirst && (choices.numbers ?? scoringOf(library, game).winner) !== 'lowest')
    if (isPair && wantsHigher && Number(figures[winner]) < Number(figures[1 - winner])) {
      if (isChess && entries.some(isWhite)) {
        refuse('winner', `${quoted(cell)} does not agree with the winner. Correct one of them.`)
      }
      figures.reverse()
    }

    return sides.flatMap((side, index) => {
      const figure = at(figures, index)
      // 1-0 says who won, even of a game that the lowest score wins.
      const ending = isChess && { outcome: figure === '1' ? 'won' : 'lost' }
      return side.map((entry) => ({ ...entry, [part]: figure, ...ending }))
    })
  }
}

/** Gives out the column with everyone's scores in each cell, if there is one. */
export function giveScoreLine(finder: ColumnFinder): void {
  const column = finder.headings.findIndex(
    (words, at) =>
      finder.roles[at] === 'ignore' &&
      (SCORES.test(words) || PLACES.test(words)) &&
      holdsScoreLines(finder.sample(at), finder.roles.includes('players')),
  )
  if (column >= 0) finder.roles[column] = 'scores'
}

/** "61,48" is one number, unless it stands `besideLists` of names. */
export function holdsScoreLines(sample: Cell[], besideLists = false): boolean {
  const isLine = (cell: Cell): boolean =>
    (besideLists || !isScore(cell) || /^\d+(?:-\d+){2,}$/.test(String(cell))) &&
    figuresIn(cell) !== null
  return sample.filter(isLine).length >= Math.max(1, sample.length / 3)
}

/** Null unless the cell is a figure for each of `count` sides, or with no `count` for several. */
function figuresIn(cell: Cell, count?: number): string[] | null {
  const text = String(cell)
    .slice(0, 5000)
    .replace(REMARK, '')
    .replace(/^\+ ?[/:-] ?-$/, '1-0')
  if (/\d{4}/.test(text) && DASH.test(text) && speltDate(text)?.dmy) return null
  const isFigure = (part: string): boolean => isScore(part) || isOrdinal(part) || didNotFinish(part)
  const ways = BETWEEN_SCORES.map((between) =>
    text
      .replace(/^- ?[/:-] ?\+$/, '0-1')
      .split(between)
      .map((part) => part.trim()),
  )
  const fits = (parts: string[]): boolean =>
    (count ? parts.length === count : parts.length > 1) && parts.every(isFigure)
  return ways.find(fits) ?? null
}

function refuseLine(cell: Cell, count: number): never {
  const fix = speltDate(cell)
    ? 'The spreadsheet may have turned a result into a date: format the column as text.'
    : `Write it like ${count === 2 ? '3-2' : '61, 48, 30'}.`
  refuse('number', `${quoted(cell)} is not one score for each of the ${count} sides. ${fix}`)
}

function isWhite({ aliases = [] }: Entry): boolean {
  return aliases.includes('white')
}

/** In chess White's score comes first, whichever column does. */
function sidesOf(entries: Entry[]): Entry[][] {
  const sides = new Map<string | Entry, Entry[]>()
  for (const entry of entries.toSorted((a, b) => Number(isWhite(b)) - Number(isWhite(a)))) {
    const key = entry.team || entry
    sides.set(key, [...(sides.get(key) ?? []), entry])
  }
  return [...sides.values()]
}
