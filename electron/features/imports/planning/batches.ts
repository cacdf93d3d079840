import { nameKey } from '@shared/base/text'
import { playersIn, withPlayers, type Adjustment, type Visit } from '@shared/league/ledger'
import type { KeyedResult } from './holdings'
import type { Plan } from './plan'
import type { Roll } from './roll'

/** Few enough that one commit does not hold up a deal. */
const ROWS_A_COMMIT = 250

/** One thing to write. A new player has no id yet, so the key of their name stands for it. */
export type Entry =
  | { kind: 'player'; key: string; name: string }
  | { kind: 'result'; result: KeyedResult }
  | { kind: 'adjustment'; adjustment: Omit<Adjustment, 'id'> }
  | { kind: 'visit'; visit: Visit }

/** The plan in the order of writing, cut into commits. */
export function batchesOf(plan: Plan, roll: Roll): Entry[][] {
  const batches: Entry[][] = []
  let room = 0
  for (const entry of entriesOf(plan, roll)) {
    if (room <= 0) {
      batches.push([])
      room = ROWS_A_COMMIT
    }
    batches.at(-1)?.push(entry)
    room -= entry.kind === 'result' ? playersIn(entry.result).length : 1
  }
  return batches
}

function* entriesOf(plan: Plan, roll: Roll): Generator<Entry> {
  const idOf = (name: string): string => roll.player(name)?.id ?? nameKey(name)
  for (const name of plan.newPlayers) yield { kind: 'player', key: idOf(name), name }
  for (const result of plan.results) yield { kind: 'result', result: withPlayers(result, idOf) }
  for (const { player, ...rest } of plan.adjustments) {
    yield { kind: 'adjustment', adjustment: { ...rest, playerId: idOf(player) } }
  }
  for (const { date, player } of plan.visits) {
    yield { kind: 'visit', visit: { date, playerId: idOf(player) } }
  }
}
