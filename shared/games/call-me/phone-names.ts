import { refuse } from '../../base/refusal'
import type { Seat } from '../../base/seats'
import { foldText } from '../../base/text'
import { nextCompetitors } from './dealers'
import type { Log } from './events'
import type { MoveOf } from './moves'
import { keyIn } from './names'
import type { Lineup, Naming, State } from './state'

/** Names that were sent for another category are dropped. */
export function askNames(phase: Naming, { category, words }: MoveOf<'ask-names'>, log: Log): void {
  const { asked } = phase
  const names = asked && foldText(asked.category) === foldText(category) ? asked.names : {}
  phase.asked = { category, words, names }
  log.push({ type: 'names-asked', category })
}

export function takeName(
  state: State,
  { asked }: Naming,
  { seat, name }: MoveOf<'take-name'>,
  log: Log,
): void {
  if (!asked) refuse('no-category', 'The category has not been chosen yet.')
  if (!nextCompetitors(state).includes(seat)) {
    refuse('not-competing', '{player} sits this round out, and takes no name.', seat)
  }
  if (isSentByAnother(state, asked.names, seat, name)) {
    refuse('repeated-name', 'Somebody has taken that Game Name. Choose another.')
  }
  asked.names[seat] = name
  log.push({ type: 'name-taken', seat })
}

/** The names that the referee typed, with what the phones sent in the gaps. */
export function withSentNames(
  state: State,
  typed: Lineup['names'],
  { asked }: Naming,
  competitors: Seat[],
): Lineup['names'] {
  const sent = typed.map((name, seat) =>
    name === null && competitors.includes(seat) ? (asked?.names[seat] ?? null) : null,
  )
  // The referee cannot see what was sent, so the name to change is the one that they typed.
  const clash = typed.findIndex(
    (name, seat) => name !== null && isSentByAnother(state, sent, seat, name),
  )
  if (clash >= 0) refuse('repeated-name', '{player} needs a Game Name that nobody else has.', clash)
  return typed.map((name, seat) => name ?? sent[seat] ?? null)
}

function isSentByAnother(
  state: State,
  sent: Record<Seat, string | null>,
  seat: Seat,
  name: string,
): boolean {
  const keyOf = keyIn(state)
  return Object.entries(sent).some(
    ([sender, other]) => Number(sender) !== seat && other !== null && keyOf(other) === keyOf(name),
  )
}
