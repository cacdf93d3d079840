import { refuse } from '@shared/base/refusal'
import { cellAt, columnLetters } from '../../sheets/grid'
import { holdsNothing } from '../../sheets/numbers'
import { skip } from '../draft'
import type { SheetJob } from '../sheet-job'
import { entryOf, type Step } from './long-form'

/** `Ada, Ben, Cy`: a column for each player, in which a blank means absent. */
export function byPlayersColumn(job: SheetJob): Step {
  const { columns } = job
  const names = namesByColumn(job)
  return (row) => {
    const entries = row.cells.flatMap((score, column) => {
      const name = names.get(column)
      return name === undefined || holdsNothing(score) ? [] : entryOf(row, name, { score })
    })
    const isMatch = columns.text(row, columns.has('game') ? 'game' : 'date') !== ''
    return entries.length === 0 && isMatch ? skip('Nobody has a score.') : entries
  }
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
