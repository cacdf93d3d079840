import { refuse } from '@shared/engine/refusal'
import { counted, nameKey } from '@shared/engine/text'
import { questionText, remarkText } from '@shared/league/import-summary'
import type { Reading } from '@shared/league/readings'
import type { Capped, ImportReport, MatchedPlayer, Tally } from '@shared/protocol/imports'
import type { Plan } from './plan'
import type { Roll } from './roll'

const MOST_LISTED = 50
const SAMPLES = 3

export type Faults = Pick<ImportReport, 'layout' | 'problems'>

export function reportOf(reading: Reading, plan: Plan, roll: Roll): ImportReport {
  const dates = plan.results.map(({ date }) => date).sort()
  const [from, to] = [dates[0], dates.at(-1)]
  return {
    layout: { ...reading.layout, doubts: [...reading.layout.doubts, ...plan.doubts] },
    newPlayers: capped(plan.newPlayers),
    matchedPlayers: capped(matchedPlayers(reading.names, roll)),
    results: tally(reading.results, plan.results),
    span: from && to ? { from, to } : null,
    samples: plan.results
      .slice(0, SAMPLES)
      .map(({ date, game, kind, lowestWins, sides }) => ({ date, game, kind, lowestWins, sides })),
    adjustments: tally(reading.adjustments, plan.adjustments),
    checkIns: tally(reading.visits, plan.visits),
    lookalikes: capped(plan.lookalikes),
    skipped: capped(reading.skipped),
    problems: capped(plan.problems),
  }
}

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

/** Those found under another name come first, since they are the ones to check. */
function matchedPlayers(names: string[], roll: Roll): MatchedPlayer[] {
  const matched = names.flatMap((inFile) => {
    const player = roll.player(inFile)
    if (!player) return []
    const here = nameKey(player.name) === nameKey(inFile) ? null : player.name
    return [{ inFile, here, archived: player.status === 'archived' }]
  })
  return matched.sort((a, b) => Number(a.here === null) - Number(b.here === null))
}

function tally(inFile: unknown[], added: unknown[]): Tally {
  return { added: added.length, alreadyHere: inFile.length - added.length }
}

export function capped<Item>(items: Item[]): Capped<Item> {
  return { first: items.slice(0, MOST_LISTED), count: items.length }
}
