import { counted } from '../../base/text'
import type { RuleSet } from '../../ranking/rule-set'
import type { Format } from '../setup'
import { candidatesFor, type Candidate } from './candidates'
import { kindOf, usualCut, type Kind } from './formats'
import type { Field } from './preview'

const FEWEST_ROUNDS = 3
/** With more, two rounds of Swiss leave several unbeaten. */
const MOST_IN_TWO_ROUNDS = 4

/** The usual ways to play every format that suits a rule set's table. None if the game cannot seat that. */
export function candidatesAtTableOf(rules: RuleSet | undefined, field: Field): Candidate[] {
  const size = rules?.tableSize
  if (!size || size < field.range.min || size > field.range.max) return []
  return candidatesFor({ ...field, range: { min: size, max: size } })
}

/** Those of them that it ranks, which a knockout is not. Its own schedule is the only one, if it has one. */
export function candidatesUnder(rules: RuleSet | undefined, field: Field): Candidate[] {
  const usual = candidatesAtTableOf(rules, field)
  if (!rules?.tableSize || usual.length === 0) return []
  if (rules.schedule) return [scheduled(rules.name, rules.tableSize, rules.schedule, field)]
  const kinds: Kind[] = field.entrants > rules.tableSize ? ['swiss', 'round-robin'] : ['social']
  const isTooShort = (format: Format): boolean =>
    format.kind === 'swiss' &&
    !format.cut &&
    format.rounds < FEWEST_ROUNDS &&
    field.entrants > MOST_IN_TWO_ROUNDS
  return usual
    .filter(({ format }) => kinds.includes(kindOf(format)) && !isTooShort(format))
    .flatMap(withFewerRounds)
}

function scheduled(
  name: string,
  tableSize: number,
  { rounds, cut: size }: NonNullable<RuleSet['schedule']>,
  { entrants, range }: Field,
): Candidate {
  const usual = usualCut(tableSize === 2 ? 'single' : 'heats', tableSize)
  // A cut that everybody makes would only throw the rounds away.
  const cut = size && size >= range.min && size < entrants ? { ...usual, size } : null
  const ending = cut ? `, and then the best ${cut.size} play for the title` : ''
  return {
    format: { kind: entrants > tableSize ? 'swiss' : 'social', tableSize, rounds, cut },
    reason: `${name} is played over ${counted(rounds, 'round')}${ending}.`,
  }
}

/** With no knockout to fall back on, a long Swiss in pairs gives up a round at a time. */
function withFewerRounds(candidate: Candidate): Candidate[] {
  const { format } = candidate
  if (format.kind !== 'swiss' || format.cut || format.tableSize > 2) return [candidate]
  if (format.rounds <= FEWEST_ROUNDS) return [candidate]
  const rounds = format.rounds - 1
  const reason = `There is time for ${rounds} rounds against like records.`
  return [candidate, ...withFewerRounds({ format: { ...format, rounds }, reason })]
}
