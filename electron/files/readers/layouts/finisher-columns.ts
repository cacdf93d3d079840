import { LAST_PLACE } from '@shared/score-sheets/limits'
import { plainWords } from '@shared/base/text'
import { sampleOf } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { placeIn } from '../../sheets/numbers'
import { isScore } from '../../sheets/sums'
import { isTotalWord } from '../../sheets/words'
import type { ColumnFinder } from './column-finder'
import { NAME_ROLES } from '../columns'
import { columnsFor } from '../headings'
import { didNotFinish, holdsMarks, isOrdinal } from '../result-cells'

/** Ranks that come after any that is numbered. */
export const [OTHERS, LAST, OUT] = [LAST_PLACE - 2, LAST_PLACE - 1, LAST_PLACE]

const JUDGED_ROWS = 200
const RANKS: [RegExp, number][] = [
  [/^(?:gold|victor|champ(?:ion)?|w|won|win|winning(?: team| side)?|erster?|premier|primero)$/, 1],
  [/^(?:silver|runners? ?up|zweiter?|deuxieme|segundo)$/, 2],
  [/^(?:bronze|dritter?|troisieme|tercero)$/, 3],
  [/^(?:vierter?|quatrieme|cuarto)$/, 4],
  [/^(?:funfter?|cinquieme|quinto)$/, 5],
  [/^(?:sechster?|sixieme|sexto)$/, 6],
  [
    /^(?:(?:the )?(?:others|rest)|other players|also (?:played|playing|ran)|opponents|everyone else)$/,
    OTHERS,
  ],
  [
    /^(?:(?:the )?loo?sers?(?: s| ?\d)?|(?:who )?lost|lost by|loss|losing(?: team| side| players?)?)$/,
    LAST,
  ],
  [/^(?:last|beat|beaten|defeated|opponent|verlierer|perdants?|perdedor(?:es)?|verliezer)$/, LAST],
  [/^(?:l|wooden spoon|letzter?|dernier|ultimo)$/, LAST],
]
const MEDALS = [...'🥇🥈🥉']
const PLACE = '(?:place|position|pos|rank|platz|puesto|lugar|plaats)'
const AROUND_A_RANK = new RegExp(
  `^who (?:came|finished|was) |(?: ${PLACE})?(?: names?| \\d+ (?:pts?|points?))?$`,
  'g',
)
const NUMBERED = new RegExp(`^${PLACE} ?(\\d+)$|^(\\d+) ${PLACE}$`)
const SCORE = /(?:^|s? )(?:scores?|points|pts|vps?|goals|punkte)(?: |$)/

/** How those who are named under a heading finished: 2 for "2nd", "Runner-up" or "Place 2". */
export function rankIn(header: string): number | null {
  const medal = MEDALS.findIndex((each) => header.includes(each))
  if (medal >= 0) return medal + 1
  const words = headingWords(header)
  const [, after, before] = NUMBERED.exec(words) ?? /^#(\d+)$|^(\d+)\.$/.exec(header) ?? []
  if (after ?? before) return Number(after ?? before)
  const rank = words.replace(AROUND_A_RANK, '')
  if (isOrdinal(rank)) return placeIn(rank)
  if (didNotFinish(rank)) return OUT
  if (columnsFor('winner', [rank]).length > 0) return 1
  return RANKS.find(([pattern]) => pattern.test(rank))?.[1] ?? null
}

/** 1 for "Winner’s score" or "Points 1st". */
export function scoredRankIn(header: string): number | null {
  const words = headingWords(header)
  return SCORE.test(words) ? rankIn(words.replace(SCORE, '')) : null
}

/** Gives out the columns of a sheet such as `1st, 2nd, 3rd` or `Winner, Loser`, if this is one. */
export function giveFinishers(finder: ColumnFinder): boolean {
  const { roles, headings, table } = finder
  const isFree = (at: number): boolean => roles[at] === 'ignore' || isRankAsName(finder, at)
  // A row of totals may count the names.
  const rows = table.rows.slice(0, JUDGED_ROWS).filter(({ cells }) => !cells.some(isTotalWord))
  const holdsNames = (at: number): boolean => {
    const sample = finder.sample(at)
    const hasScores = sampleOf(rows, at).some(isScore)
    return sample.length === 0 || (!hasScores && !holdsMarks(sample))
  }
  const ranks = table.headers.map((header, at) =>
    isFree(at) && holdsNames(at) ? rankIn(header) : null,
  )
  const named = [...ranks.keys()].filter((at) => ranks[at] !== null)
  const filled = named.filter((at) => finder.sample(at).length > 0)
  const kinds = new Set(filled.map((at) => ranks[at]))
  if (!kinds.has(1) || kinds.size < 2) return false

  const others = [...roles.keys()].filter((at) => NAME_ROLES.includes(roles[at] ?? 'ignore'))
  const isPlayer = (at: number): boolean => !named.includes(at) && !finder.headsSender(at)
  if (others.some(isPlayer) || headsWinners(finder, filled)) return false

  for (const at of others) roles[at] = 'ignore'
  for (const at of named) roles[at] = 'finisher'
  const scores = [...headings.keys()].filter(
    (at) =>
      roles[at] === 'ignore' &&
      finder.sample(at).every((cell) => isScore(cell) || didNotFinish(cell)) &&
      SCORE.test((headings[at] ?? '').replace(/ ?\d+$/, '')) &&
      !/total|margin|diff/.test(headings[at] ?? ''),
  )
  if (scores.length === named.length) for (const at of scores) roles[at] = 'score'
  return true
}

/** "First" and "Last" are the halves of a name, unless there is a "Second" too. */
export function isRankAsName(finder: ColumnFinder, column: number): boolean {
  const { roles, headings, table } = finder
  if (!/^(?:first|last)$/.test(headings[column] ?? '')) return false
  const isWholeName = roles.includes('first-name') && roles.includes('last-name')
  return (
    table.headers.some((header) => rankIn(header) === 2) && !(isWholeName && finder.hasOwnResults())
  )
}

/** Where the winners have columns of scores, those hold the results. */
function headsWinners({ headings, samples }: ColumnFinder, finishers: number[]): boolean {
  const scored = headings.filter(
    (words, at) => words !== '' && !finishers.includes(at) && samples[at]?.some(isScore),
  )
  const starts = new Set(scored.flatMap((words) => [words, words.split(' ')[0], words[0]]))
  const names = finishers.flatMap((at) => samples[at] ?? []).map(plainWords)
  return scored.length > 1 && names.some((name) => starts.has(name))
}
