import { isDeepStrictEqual } from 'node:util'
import { at } from '@shared/base/seats'
import { cutName } from '@shared/tournament/groups'
import { reopenedBy } from '@shared/tournament/plays'
import {
  entrantsAmong,
  presentAt,
  progressOf,
  takesResult,
  type HeatState,
} from '@shared/tournament/progress'
import { cutMismatchOf, mismatchText } from '@shared/tournament/rounds/cut'
import { heatTitle } from '@shared/tournament/titles'
import type { Entrant, Tournament } from '@shared/tournament/tournament'
import type { Begun } from './begun-heats'
import type { StoredEntrant } from './entrants'

const MOST_NAMED = 8

/** A change to a running tournament. Each warning is null if there is nothing to ask about. */
export interface DrawChange {
  before: Tournament
  after: Tournament
  entrants: () => StoredEntrant[]
}

export function reopeningWarning(change: DrawChange): string | null {
  const { before, after } = change
  // No heat of the rounds depends on another, and a round robin has too many to look through.
  if (before.heats.at(-1)?.bracket === 'rounds') return null
  return listing(
    `This changes who goes on in ${before.setup.name}, so these have to be played again. Their games stay in the history.`,
    reopenedBy(before, after).map((state) => described(state, change)),
  )
}

export function droppingWarning(change: DrawChange, begun: Begun[]): string | null {
  const [states, now] = [progressOf(change.before), progressOf(change.after)]
  const dealt = states
    .filter(({ heat, status }) => status === 'playing' && now[heat.id]?.status === 'walkover')
    .map((state) => `${described(state, change)} (being dealt)`)
  const others = begun.flatMap(({ heat, reported }) => {
    const state = states[heat]
    if (!state || !takesResult({ ...state.heat, status: state.status })) return []
    const isInReport = (entrant: Entrant): boolean =>
      at(change.entrants(), entrant).players.every(({ id }) => reported?.includes(id) ?? true)
    if (canStillCount(state, now[heat], isInReport)) return []
    return `${described(state, change)} (${reported ? 'a report is waiting' : 'scores are typed'})`
  })
  return listing(
    'After this, what has been played here can no longer count for its heat. To keep it, confirm or enter its result first.',
    [...dealt, ...others],
  )
}

export function cutWarning({ before, after, entrants }: DrawChange): string | null {
  const mismatch = after.heats.length === before.heats.length ? cutMismatchOf(after) : null
  if (!mismatch || isDeepStrictEqual(mismatch, cutMismatchOf(before))) return null
  const names = (some: Entrant[]): string =>
    new Intl.ListFormat('en-GB').format(some.map((entrant) => at(entrants(), entrant).name))
  const first = `The ${cutName(after.setup.format)} of ${after.setup.name} has been made, and stands unless you take it back.`
  return `${first}\n${mismatchText(mismatch, names)}`
}

function canStillCount(
  before: HeatState,
  after: HeatState | undefined,
  isInReport: (entrant: Entrant) => boolean,
): boolean {
  if (after?.basis !== before.basis) return false
  if (after.play?.outcome) return true
  return takesResult({ ...after.heat, status: after.status }) && presentAt(after).every(isInReport)
}

/** "Semi-final 1: Ann, Di". */
function described({ heat, occupants }: HeatState, { before, entrants }: DrawChange): string {
  const everyone = entrants()
  const names = entrantsAmong(occupants).map((entrant) => at(everyone, entrant).name)
  return `${heatTitle(heat, before.heats)}: ${names.join(', ')}`
}

function listing(first: string, lines: string[]): string | null {
  if (lines.length === 0) return null
  const more = lines.length > MOST_NAMED ? [`and ${lines.length - MOST_NAMED} more`] : []
  return [first, ...lines.slice(0, MOST_NAMED), ...more].join('\n')
}
