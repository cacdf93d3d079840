import { refuse } from '@shared/base/refusal'
import { cellAt, columnLetters, textAt, type Row } from '../sheets/grid'
import { holdsNothing, numberReader } from '../sheets/numbers'
import { firstRepeat } from './group-rows'
import type { Finish } from './rank-play'
import { checkedScore, readMark, readPlace } from './result-cells'
import { seatAliases } from './seat-columns'
import type { SheetJob, SheetPlay } from './sheet-job'
import { winnersOn, withWinners } from './winners'

/** A sheet with a row for each match, whose nth name goes with its nth score and its nth place. */
export function readSeatedSheet(job: SheetJob): SheetPlay[] {
  const { columns, rows, choices, occasions, draft } = job
  const names = columns.all('player')
  const arePlaces = choices.numbers === 'places' && !columns.has('place')
  const scores = arePlaces ? [] : columns.all('score')
  const places = columns.all(arePlaces ? 'score' : 'place')
  const outcomes = columns.all('outcome')
  const [rowOutcome = -1] = outcomes.length === 1 ? outcomes.splice(0) : []
  const aliases = seatAliases(columns)
  const cells = rows.flatMap((row) => scores.map((column) => cellAt(row, column)))
  const readNumber = numberReader(cells, columns.table.separator)
  const noteView = viewsNoter(names.some((at) => /opponent/i.test(columns.table.headers[at] ?? '')))

  function finishesOn(row: Row): Finish[] {
    const finishes = names.flatMap((column, seat): Finish[] => {
      const score = checkedScore(readNumber(cellAt(row, scores[seat] ?? -1)))
      const place = readPlace(cellAt(row, places[seat] ?? -1))
      if (holdsNothing(cellAt(row, column))) {
        if (!score && !place) return []
        refuse('blank', `There is a result for column ${columnLetters(column)}, but no name in it.`)
      }
      const outcome = readMark(cellAt(row, outcomes[seat] ?? -1))
      return [{ name: draft.names.of(textAt(row, column)), team: '', score, place, outcome }]
    })
    const repeated = firstRepeat(finishes)
    if (repeated) refuse('repeated-name', `${repeated.name} is in this match twice.`)
    return finishes
  }

  function aliasesOn(row: Row): Map<string, string[]> {
    const taken = [...aliases].filter(([column]) => !holdsNothing(cellAt(row, column)))
    return new Map(taken.map(([column, words]) => [draft.names.of(textAt(row, column)), words]))
  }

  return rows.flatMap((row) => {
    const { line } = row
    const finishes = draft.at(line, () => finishesOn(row))
    if (!finishes?.length) {
      occasions.pass(row)
      return []
    }
    const occasion = occasions.of(row)
    if (!occasion) return []
    const playOf = (): SheetPlay => {
      noteView(line, `${occasion.date} ${occasion.game}`, finishes)
      return {
        occasion,
        line,
        finishes: withWinners(finishes, winnersOn(columns, row), occasion.game, aliasesOn(row)),
        isCounted: arePlaces,
        isCoOperative: columns.isCoOperative(row),
        rowOutcome: readMark(cellAt(row, rowOutcome)),
      }
    }
    return draft.at(line, playOf) ?? []
  })
}

/** A sheet that speaks of opponents may tell each match once from each side. Will `refuse` that. */
function viewsNoter(hasOpponents: boolean): (line: number, when: string, view: Finish[]) => void {
  const lines = new Map<string, number>()
  return (line, when, view) => {
    if (!hasOpponents) return
    const other = lines.get(JSON.stringify([when, [...view].reverse()]))
    lines.set(JSON.stringify([when, view]), line)
    if (other === undefined) return
    const fix = 'Keep one row for each match, or head the columns Player 1 and Player 2.'
    refuse('grouping', `This may be the match on line ${other}, seen from the other side. ${fix}`)
  }
}
