import { nameKey } from '@shared/base/text'
import type { Choices, Remark } from '@shared/league/readings'
import { quoted, textAt } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { columnsHeaded, type Columns } from '../columns'
import { isKnownHeading } from '../headings'
import type { FoundMatch } from '../sheet-job'

const LOSER = /^(?:losers?|who lost|lost by|last place|verlierer|perdant|perdedor|verliezer)$/

/**
 * A column that we do not read may still show that the highest score did not win: it calls our
 * winner the loser, or it names our last in each of a game's matches, as winners would be named.
 */
export function rankedBackwards(
  columns: Columns,
  matches: FoundMatch[],
  choices: Choices,
): Remark[] {
  if (choices.numbers) return []
  const { headers, rows } = columns.table
  const rowAt = new Map(rows.map((row) => [row.line, row]))
  const byGame = new Map<string, FoundMatch[]>()
  for (const match of matches.filter(({ byNumbers, scored }) => byNumbers && !scored.lowestWins)) {
    const played = byGame.get(match.scored.game) ?? []
    played.push(match)
    byGame.set(match.scored.game, played)
  }
  const spokenOf = columnsHeaded(columns.table, choices.ignored)

  return columns.all('ignore').flatMap((column) => {
    const header = headers[column] ?? ''
    const isLoser = LOSER.test(headingWords(header))
    if (spokenOf.includes(column) || (!isLoser && isKnownHeading(headingWords(header)))) return []

    function disagrees({ line, scored: { sides } }: FoundMatch): boolean {
      const row = rowAt.get(line)
      const key = row && nameKey(textAt(row, column))
      const named =
        key && sides.find(({ players }) => players.some(({ who }) => nameKey(who) === key))
      if (!named) return false
      const lead = ({ score }: typeof named): number => (named.score ?? 0) - (score ?? 0)
      return sides.every((side) => side === named || (isLoser ? lead(side) > 0 : lead(side) < 0))
    }

    return [...byGame].flatMap(([game, played]) => {
      const isSure = isLoser || (played.length > 1 && played.every(disagrees))
      const first = isSure && played.find(disagrees)
      if (!first) return []
      const fault = `${quoted(header)} names whoever has the ${isLoser ? 'highest' : 'lowest'} score at ${game}`
      const fix = 'Give the sheet a Winner column, or say what the numbers mean.'
      return { line: first.line, message: `${fault}, so the lowest may win. ${fix}` }
    })
  })
}
