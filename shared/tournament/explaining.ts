import { counted } from '../base/text'
import type { Parting } from '../ranking/rank'
import type { Criterion } from '../ranking/rule-set'
import { criteriaInWords, whyAhead } from '../ranking/wording'
import { groupsIn } from './groups'
import type { RoundsStanding } from './rounds/standings'
import { criteriaOf, isKnockout, type Knockout, type Setup } from './setup'
import type { Entrant } from './tournament'

type Ranking = Pick<Setup, 'format' | 'rules'>

/** How the winner will be decided, in a sentence. */
export function howItIsWon({ format, rules }: Ranking): string {
  if (isKnockout(format)) return `It is a knockout: ${knockoutInWords(format)}.`
  const when = 'rounds' in format ? `after ${counted(format.rounds, 'round')}` : 'once all have met'
  const order = criteriaInWords(rules, criteriaOf({ format, rules }))
  if (!format.cut) return `The winner is whoever leads ${when}, by ${order}.`
  const { size, format: knockout } = format.cut
  const ending =
    knockout.kind === 'heats' && size <= knockout.tableSize
      ? 'one final, and its winner takes the title'
      : `a knockout: ${knockoutInWords(knockout)}`
  const groups = groupsIn(format)
  const who = groups
    ? `${groups.goOn > 1 ? `${groups.goOn} ` : ''}in each group`
    : `${size} ${when}`
  return `The best ${who}, by ${order}, go on to ${ending}.`
}

function knockoutInWords(format: Knockout): string {
  if (format.kind === 'heats') {
    const who = format.goOn > 1 ? `best ${format.goOn} at each table go` : 'best at each table goes'
    return `the ${who} on, and the winner of the final table takes the title`
  }
  const losses = format.kind === 'single' ? 'one loss puts' : 'two losses put'
  return `${losses} you out, and the winner of the final takes the title`
}

export interface Column {
  criterion: Criterion
  /** Among a standing's `values`. */
  index: number
}

/** Every criterion, in order. Where only `most` have room, those that part nobody give way. */
export function decidingColumns(
  setup: Ranking,
  standings: readonly RoundsStanding[],
  most = Infinity,
): Column[] {
  const deciding = new Set([0, ...standings.map(({ behindOn }) => behindOn)])
  return criteriaOf(setup)
    .map((criterion, index) => ({ criterion, index }))
    .sort((a, b) => Number(deciding.has(b.index)) - Number(deciding.has(a.index)))
    .slice(0, most)
    .sort((a, b) => a.index - b.index)
}

interface Standings {
  setup: Ranking
  entrants: readonly { name: string }[]
  standings: readonly RoundsStanding[]
}

/** Why one is ahead of the other in the rounds. Null unless they are in one group, and in this order. */
export function whyAheadInRounds(
  { setup, entrants, standings }: Standings,
  above: Entrant,
  below: Entrant,
): string | null {
  const indexOf = (one: Entrant): number => standings.findIndex(({ entrant }) => entrant === one)
  const [from, to] = [indexOf(above), indexOf(below)]
  const [first, last] = [standings[from], standings[to]]
  if (!first || !last || from > to || first.group !== last.group) return null
  const partings = standings.slice(from + 1, to + 1).flatMap(({ behindOn }) => behindOn ?? [])
  const [behindOn = null] = partings.sort((a, b) => turnOf(a) - turnOf(b))
  return whyAhead(
    { ...first, name: entrants[above]?.name ?? '' },
    { ...last, name: entrants[below]?.name ?? '', behindOn },
    criteriaOf(setup),
  )
}

/** When the ranking looks at it. */
function turnOf(parting: Parting): number {
  return parting === 'disqualified' ? -1 : parting === 'withdrawn' ? 0.5 : parting
}
