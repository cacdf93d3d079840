import { refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import { questionText, remarkText } from '@shared/protocol/import-summary'
import type { Capped, ImportReport } from '@shared/protocol/imports'

const MOST_LISTED = 50

export type Faults = Pick<ImportReport, 'layout' | 'problems'>

/** Refuses a file that cannot go in as it is, naming the first thing that stands in the way. */
export function checkImportable(name: string, { layout, problems }: Faults): void {
  if (layout.unclearDate) {
    const { line, text, ...days } = layout.unclearDate
    const doubt = `"${text}" on line ${line} could be ${Object.values(days).join(' or ')}`
    refuse('unclear-dates', `${name} was not imported: ${doubt}.`)
  }
  const [question] = layout.questions
  if (question) refuse('question', `${name} was not imported. ${questionText(question)}`)
  const [first] = problems.first
  if (!first) return
  const more = problems.count > 1 ? ` (and ${counted(problems.count - 1, 'more problem')})` : ''
  refuse('import-problems', `${name} was not imported: ${remarkText(first, layout)}${more}`)
}

export function capped<Item>(items: Item[]): Capped<Item> {
  return { first: items.slice(0, MOST_LISTED), count: items.length }
}
