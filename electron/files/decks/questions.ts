import { refuse } from '@shared/base/refusal'
import type { DeckReport } from '@shared/protocol/deck-imports'
import { columnLetters, quoted } from '../sheets/grid'

/** Refuses a sheet with a yes or no that may be permission. `advice` is given a column's letters. */
export function checkAnswered(
  name: string,
  { columns, layout }: DeckReport,
  advice: (letters: string) => string = () => 'Say what it means in the preview.',
): void {
  const open = [...columns.keys()].filter((column) => columns[column]?.question === 'open')
  const [first] = open
  if (first === undefined) return
  const which = new Intl.ListFormat('en-GB').format(
    open.map((at) => `column ${columnLetters(at)}, ${quoted(layout.columns[at]?.header ?? '')}`),
  )
  const doubt = `a yes or a tick in ${which} may decide who can be shown`
  refuse('open-questions', `${name} was not imported: ${doubt}. ${advice(columnLetters(first))}`)
}
