import { refuse } from '@shared/base/refusal'
import { cellAt, columnLetters, quoted, type Cell, type Row } from '../sheets/grid'
import { holdsNothing, isNumber, numberReader, placeIn } from '../sheets/numbers'
import { remembered } from '../sheets/remembered'
import { skip } from './draft'
import type { Finish } from './rank-play'
import { checkedScore, isMarkWord, isTick, readMark, readPlace } from './result-cells'
import type { SheetJob, SheetPlay } from './sheet-job'
import { winnersOn, withWinners } from './winners'

/** A sheet with a row for each match and a column for each player. A blank means absent. */
export function readWideSheet(job: SheetJob): SheetPlay[] {
  const { columns, rows, occasions, draft } = job
  const { numbers } = job.choices
  const names = namesByColumn(job)
  const present = (row: Row): { name: string; cell: Cell }[] =>
    row.cells.flatMap((cell, column) => {
      const name = names.get(column)
      return name === undefined || holdsNothing(cell) ? [] : [{ name, cell }]
    })
  const scores = rows.flatMap((row) => present(row).map(({ cell }) => cell))
  const readNumber = numberReader(scores, columns.table.separator)
  const isOrdinal = remembered((cell: Cell) => !isNumber(cell) && placeIn(cell) !== null)
  const isWord = remembered(isMarkWord)

  return rows.flatMap((row) => {
    const { line } = row
    const players = present(row)
    if (players.length === 0) {
      occasions.pass(row)
      if (columns.text(row, columns.has('game') ? 'game' : 'date') !== '')
        draft.at(line, () => skip('Nobody has a score.'))
      return []
    }
    const occasion = occasions.of(row)
    const hasOrdinals = players.some(({ cell }) => isOrdinal(cell))
    const tooLarge = players.find(({ cell }) => isNumber(cell) && Number(cell) > names.size)
    if (hasOrdinals && tooLarge && numbers !== 'places') {
      const place = quoted(players.find(({ cell }) => isOrdinal(cell))?.cell ?? '')
      const mixed = `${place} looks like a place, and ${quoted(tooLarge.cell)} like a score.`
      draft.at(line, () => refuse('number', `${mixed} Give everyone one or the other.`))
      return []
    }
    const arePlaces = hasOrdinals || numbers === 'places'
    const winners = winnersOn(columns, row)
    const outcome = cellAt(row, columns.of('outcome'))
    const hasEnding = winners.length > 0 || outcome !== ''
    const finishes = players.flatMap(({ name, cell }): Finish | Finish[] => {
      const blank = { name, team: '', score: null, place: null, outcome: null }
      if (isWord(cell)) return { ...blank, outcome: readMark(cell) }
      if (hasEnding && isTick(cell) && !isNumber(cell)) return blank
      const finishOf = (): Finish => ({
        ...blank,
        score: arePlaces ? null : checkedScore(readNumber(cell)),
        place: arePlaces ? readPlace(cell) : null,
      })
      return draft.at(line, finishOf) ?? []
    })
    if (!occasion || finishes.length < players.length) return []
    const word = players.find(({ cell }) => isWord(cell))
    if (word && finishes.some(({ score }) => score !== null)) {
      const mixed = `${word.name} has ${quoted(word.cell)}, and others have scores.`
      draft.at(line, () => refuse('number', `${mixed} Give everyone one or the other.`))
      return []
    }
    const playOf = (): SheetPlay => ({
      occasion,
      line,
      finishes: withWinners(finishes, winners, occasion.game),
      isCounted: arePlaces && !hasOrdinals,
      isCoOperative: columns.isCoOperative(row),
      rowOutcome: readMark(outcome),
    })
    return draft.at(line, playOf) ?? []
  })
}

function namesByColumn({ columns, rows, draft }: SheetJob): Map<number, string> {
  const { headers, line } = columns.table
  const columnsByName = new Map<string, number>()
  for (const column of columns.all('player-score')) {
    if (rows.every((row) => cellAt(row, column) === '')) continue
    draft.at(line, () => {
      const header = headers[column] ?? ''
      const letters = columnLetters(column)
      if (header === '') refuse('blank', `Column ${letters} has scores, but no name above them.`)
      const name = draft.names.of(header)
      const other = columnsByName.get(name)
      if (other !== undefined) {
        const both = `Columns ${columnLetters(other)} and ${letters} are both headed ${name}.`
        refuse('repeated-name', `${both} If they are two people, add a nickname to one.`)
      }
      columnsByName.set(name, column)
    })
  }
  return new Map([...columnsByName].map(([name, column]) => [column, name]))
}
