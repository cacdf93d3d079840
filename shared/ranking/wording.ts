import type { Ranked } from './rank'
import type { Criterion, RuleSet } from './rule-set'

interface Wording {
  name: string
  detail: string
  /** Whether it is a part of a whole, and so reads best as a percentage. */
  isRate?: true
  /** What it counts, if it counts something. */
  one?: string
}

const WORDING: Record<Criterion['kind'], Wording> = {
  'match-points': { name: 'Points', detail: 'What their finishes have earned', one: 'point' },
  wins: { name: 'Wins', detail: 'First places, shared ones too', one: 'win' },
  'second-places': { name: 'Second places', detail: 'How often they came second' },
  'third-places': { name: 'Third places', detail: 'How often they came third' },
  'total-score': { name: 'Total score', detail: 'All their scores added up' },
  'score-difference': { name: 'Score difference', detail: 'Their scores less their opponents’' },
  'share-of-score': {
    name: 'Share of score',
    detail: 'Their part of each table’s score, added up',
    isRate: true,
  },
  'average-share': {
    name: 'Average share',
    detail: 'Their average part of a table’s score',
    isRate: true,
  },
  'opponents-strength': {
    name: 'Opponents’ strength',
    detail: 'Their opponents’ average points for a round',
  },
  'head-to-head': { name: 'Head-to-head', detail: 'Results among all who are level' },
  buchholz: { name: 'Buchholz', detail: 'Their opponents’ points added up' },
  'sonneborn-berger': {
    name: 'Sonneborn-Berger',
    detail: 'The points of those they beat, and half of those they drew with',
  },
  'opponents-match-rate': {
    name: 'Opponents’ match rate',
    detail: 'The part of the possible points that their opponents took',
    isRate: true,
  },
  'game-rate': { name: 'Game rate', detail: 'The part of their games that they won', isRate: true },
  'opponents-game-rate': {
    name: 'Opponents’ game rate',
    detail: 'The part of their games that their opponents won',
    isRate: true,
  },
}

export function criterionName(criterion: Criterion): string {
  const { name } = WORDING[criterion.kind]
  if (criterion.kind !== 'buchholz' || criterion.withoutWorst === 0) return name
  const { withoutWorst } = criterion
  return `${name} without the ${withoutWorst > 1 ? `${withoutWorst} ` : ''}worst`
}

/** For a column that has room for two short lines. */
export function criterionHeading(criterion: Criterion): string {
  const isCut = criterion.kind === 'buchholz' && criterion.withoutWorst > 0
  return isCut ? `Buchholz cut\u00a0${criterion.withoutWorst}` : criterionName(criterion)
}

export function criterionDetail({ kind }: Criterion): string {
  return WORDING[kind].detail
}

/** `decimals` is the most that it shows. */
export function valueText({ kind }: Criterion, value: number | null, decimals = 2): string {
  if (value === null) return '–'
  if (WORDING[kind].isRate) return `${(100 * value).toFixed(decimals - 1)}%`
  const isMargin = kind === 'head-to-head' || kind === 'score-difference'
  const text = String(Math.abs(Number(value.toFixed(decimals))))
  return text === '0' ? text : `${value < 0 ? '−' : isMargin ? '+' : ''}${text}`
}

/** "2 wins", "7 points", "Total score: 28". */
export function valueInWords(criterion: Criterion, value: number | null): string {
  const [text, { one }] = [valueText(criterion, value), WORDING[criterion.kind]]
  if (!one) return `${criterionHeading(criterion)}: ${text}`
  return `${text} ${one}${Math.abs(value ?? 0) === 1 ? '' : 's'}`
}

/** "Ranked by wins, then total score, then share of score." */
export function howItIsDecided(rules: RuleSet, applied: readonly Criterion[]): string {
  return `Ranked by ${criteriaInWords(rules, applied)}.`
}

export function criteriaInWords({ matchPoints }: RuleSet, applied: readonly Criterion[]): string {
  const [first, ...others] = applied.map(inASentence)
  const earning =
    matchPoints.kind === 'result'
      ? `${matchPoints.win} for a win and ${matchPoints.draw} for a draw`
      : matchPoints.kind === 'places'
        ? `${matchPoints.points.join(', ')} by place${matchPoints.bySize?.length ? ', or as the table’s size says' : ''}`
        : 'the share of opponents beaten'
  const lead = applied[0]?.kind === 'match-points' ? `${first} (${earning})` : first
  return [lead, ...others].join(', then ')
}

type Neighbour = Pick<Ranked<unknown>, 'values' | 'behindOn'> & { name: string }

/** For two who are next to each other in the standings. It names the criterion and both values. */
export function whyAhead(
  above: Neighbour,
  below: Neighbour,
  applied: readonly Criterion[],
): string {
  const { behindOn } = below
  const [one, other] = [above.name, below.name]
  if (behindOn === null) return `${one} and ${other} are level on everything, and share a place.`
  // Any guest can ask, and a disqualification is not theirs to know of.
  if (typeof behindOn !== 'number') return `${one} is ahead because ${other} is no longer playing.`
  const criterion = applied[behindOn]
  if (!criterion) return ''
  const texts = (decimals: number): string[] =>
    [above, below].map(({ values }) => valueText(criterion, values[behindOn] ?? null, decimals))
  // Two values that differ must not look the same.
  const [first, second] = [2, 4].map(texts).find(([a, b]) => a !== b) ?? texts(6)
  const level = applied.slice(0, behindOn).map(inASentence)
  const after =
    level.length > 0 ? ` They are level on ${new Intl.ListFormat('en-GB').format(level)}.` : ''
  return `${one} is ahead of ${other} on ${inASentence(criterion)}: ${first} to ${second}.${after}`
}

function inASentence(criterion: Criterion): string {
  const name = criterionName(criterion)
  const isSomebodys = criterion.kind === 'buchholz' || criterion.kind === 'sonneborn-berger'
  return isSomebodys ? name : name.toLowerCase()
}
