import { CHANGEOVER_MINUTES } from '../tournament/planning/pace'
import type { Step } from './plan'

const MINUTE = 60_000

/** A step as the whole room may know it. */
export interface Slot {
  id: string
  kind: Step['kind']
  title: string
  /** What is played, if it is known. */
  game?: string
  state: 'waiting' | 'now' | 'done' | 'skipped'
  minutes: number
  startedAt: number | null
  /** The deadline of a break that is going on. */
  endsAt: number | null
}

export interface Programme {
  name: string
  allowed: number | null
  startsAt: number | null
  slots: Slot[]
}

export interface Timetable {
  /** When each step started or should start, by id. A skipped one has no time. */
  starts: Map<string, number>
  /** Null once nothing is left. */
  end: number | null
  /** From the first step's start to the end. */
  minutes: number
  /** By how many minutes the end is later than the time allowed. */
  over: number
  /** By how many minutes the step under way has outrun its own time. */
  late: number
}

export const slotNow = (slots: Slot[]): Slot | undefined =>
  slots.find(({ state }) => state === 'now')

export const slotsToCome = (slots: Slot[]): Slot[] =>
  slots.filter(({ state }) => state === 'waiting')

/** What is still to come follows on from now, however the evening has gone so far. */
export function timetable({ slots, allowed, startsAt }: Programme, now: number): Timetable {
  const starts = new Map(
    slots.flatMap(({ id, startedAt }) => (startedAt === null ? [] : [[id, startedAt] as const])),
  )
  const current = slotNow(slots)
  const due = current ? dueEnd(current) : starts.size === 0 ? (startsAt ?? now) : now
  let [clock, previous] = [Math.max(now, due), current]
  for (const slot of slotsToCome(slots)) {
    clock += changeover(previous, slot) * MINUTE
    starts.set(slot.id, clock)
    clock += slot.minutes * MINUTE
    previous = slot
  }
  const minutes = previous ? Math.round((clock - Math.min(...starts.values())) / MINUTE) : 0
  return {
    starts,
    end: previous ? clock : null,
    minutes,
    over: allowed === null ? 0 : Math.max(0, minutes - allowed),
    late: current ? Math.max(0, Math.floor((now - due) / MINUTE)) : 0,
  }
}

function dueEnd({ endsAt, startedAt, minutes }: Slot): number {
  return endsAt ?? (startedAt ?? 0) + minutes * MINUTE
}

/** A break is its own changeover. */
function changeover(before: Slot | undefined, after: Slot): number {
  return !before || before.kind === 'break' || after.kind === 'break' ? 0 : CHANGEOVER_MINUTES
}
