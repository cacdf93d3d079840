import { refuse } from '../../base/refusal'
import type { Seat } from '../../base/seats'
import { foldText, spokenKey } from '../../base/text'
import type { Log } from './events'
import { listNewName, swapOwners } from './name-lists'
import { checkCompetes, type Lineup, type State } from './state'

type Names = Lineup['names']

/** Equal for two Game Names that count as the same. */
export type KeyOf = (name: string) => string

export function keyIn({ rulesVersion }: State): KeyOf {
  return rulesVersion < 2 ? foldText : spokenKey
}

/** The seats whose Game Name somebody before them has taken. */
export function repeatedNames(names: Names, keyOf: KeyOf = spokenKey): Seat[] {
  const folded = names.map((name) => (name === null ? null : keyOf(name)))
  return folded.flatMap((name, seat) =>
    name !== null && folded.indexOf(name) < seat ? [seat] : [],
  )
}

export function checkNames(state: State, names: Names, competitors: Seat[]): void {
  const seats = state.presence.length
  if (names.length !== seats) {
    refuse('names-by-seat', `Give a Game Name, or null, for each of the ${seats} seats.`)
  }
  const idle = names.findIndex((name, seat) => name !== null && !competitors.includes(seat))
  if (idle >= 0) refuse('not-competing', '{player} sits this round out, and takes no name.', idle)
  const [repeated] = repeatedNames(names, keyIn(state))
  if (repeated !== undefined) {
    refuse('repeated-name', '{player} needs a Game Name that nobody else has.', repeated)
  }
}

export function rename(
  round: Lineup,
  seat: Seat,
  name: string | null,
  keyOf: KeyOf,
  log: Log,
): void {
  checkCompetes(round, seat)
  if (name === null && round.quiet) {
    refuse('name-needed', 'In quiet mode {player}’s new Game Name has to be typed.', seat)
  }
  const inUse = round.names.filter((other) => other !== null).map(keyOf)
  if (name !== null && inUse.includes(keyOf(name))) {
    refuse('repeated-name', 'That Game Name is in use. {player} needs a new one.', seat)
  }
  round.names[seat] = name
  round.announcing = [seat]
  listNewName(round)
  log.push({ type: 'renamed', seat })
}

export function swapNames(round: Lineup, seat: Seat, other: Seat, log: Log): void {
  checkCompetes(round, seat)
  checkCompetes(round, other)
  if (other === seat) refuse('swap-with-self', '{player} must swap with an opponent.', seat)
  const given = round.names[seat] ?? null
  round.names[seat] = round.names[other] ?? null
  round.names[other] = given
  round.announcing = [seat, other]
  swapOwners(round, seat, other)
  log.push({ type: 'names-swapped', seat, with: other })
}
