import { refuse } from '../base/refusal'
import { PLAN_LIMITS, type Heading, type Step } from './plan'

/** What a step was played as. It is over when that is. */
export type Link =
  | { kind: 'match'; matchId: string }
  | { kind: 'tables'; round: number }
  | { kind: 'tournament'; tournamentId: string }
  | { kind: 'break'; endsAt: number }

export type Run =
  | { state: 'waiting' }
  | { state: 'skipped' }
  | { state: 'started'; startedAt: number; link: Link }
  | { state: 'done'; startedAt: number }

export interface Entry {
  id: string
  step: Step
  run: Run
}

export interface Order extends Heading {
  /** When the first step is meant to start, or null for whenever the host is ready. */
  startsAt: number | null
  entries: Entry[]
}

export const WAITING: Run = { state: 'waiting' }

export const EMPTY_ORDER: Order = {
  name: 'Tonight',
  allowed: null,
  expected: 6,
  endsOnNames: false,
  startsAt: null,
  entries: [],
}

export function entryIn(entries: Entry[], id: string): Entry {
  return entries.find((entry) => entry.id === id) ?? refuseStale()
}

export function hasBegun(entries: Entry[]): boolean {
  return entries.some(({ run }) => 'startedAt' in run)
}

export function add(entries: Entry[], id: string, step: Step, place = entries.length): Entry[] {
  if (entries.length >= PLAN_LIMITS.steps) {
    refuse('order-full', `A plan holds ${PLAN_LIMITS.steps} steps. Remove one first.`)
  }
  return entries.toSpliced(place, 0, { id, step, run: WAITING })
}

export function change(entries: Entry[], id: string, changes: Partial<Entry>): Entry[] {
  const changed = entryIn(entries, id)
  return entries.map((entry) => (entry === changed ? { ...entry, ...changes } : entry))
}

export function remove(entries: Entry[], id: string): Entry[] {
  const removed = entryIn(entries, id)
  return entries.filter((entry) => entry !== removed)
}

export function move(entries: Entry[], id: string, by: number): Entry[] {
  const moved = entryIn(entries, id)
  return remove(entries, id).toSpliced(Math.max(0, entries.indexOf(moved) + by), 0, moved)
}

/** One step is under way at a time, so starting one ends any other. */
export function start(entries: Entry[], id: string, link: Link, now: number): Entry[] {
  checkWaiting(entries, id)
  return change(finish(entries), id, { run: { state: 'started', startedAt: now, link } })
}

export function finish(entries: Entry[]): Entry[] {
  return entries.map(({ run, ...entry }) => ({
    ...entry,
    run: run.state === 'started' ? { state: 'done', startedAt: run.startedAt } : run,
  }))
}

export function skip(entries: Entry[], id: string): Entry[] {
  checkWaiting(entries, id)
  return change(entries, id, { run: { state: 'skipped' } })
}

/** A copy comes next, and the step itself keeps its place in the evening's record. */
export function repeat(entries: Entry[], id: string, copyId: string): Entry[] {
  return add(entries, copyId, entryIn(entries, id).step, nextPlace(entries))
}

/** The step is to be played after all, and comes next. */
export function goBack(entries: Entry[], id: string): Entry[] {
  const entry = entryIn(entries, id)
  const others = remove(entries, id)
  const place = Math.min(entries.indexOf(entry), nextPlace(others))
  return others.toSpliced(place, 0, { ...entry, run: WAITING })
}

/** A break that has already run out gets its minutes from now. */
export function extendBreak(entries: Entry[], minutes: number, now: number): Entry[] {
  for (const { id, run } of entries) {
    if (run.state !== 'started' || run.link.kind !== 'break') continue
    const endsAt = Math.max(now, run.link.endsAt) + minutes * 60_000
    return change(entries, id, { run: { ...run, link: { kind: 'break', endsAt } } })
  }
  refuse('no-break', 'No break is going on.')
}

/** For when the clock is set. `startsAt` is an appointment, and stays at its time of day. */
export function shifted(order: Order, ms: number): Order {
  function shift(run: Run): Run {
    if (!('startedAt' in run)) return run
    const moved = { ...run, startedAt: run.startedAt + ms }
    if (moved.state === 'done' || moved.link.kind !== 'break') return moved
    return { ...moved, link: { kind: 'break', endsAt: moved.link.endsAt + ms } }
  }
  return { ...order, entries: order.entries.map((entry) => ({ ...entry, run: shift(entry.run) })) }
}

export function afresh(entries: Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, run: WAITING }))
}

function nextPlace(entries: Entry[]): number {
  const place = entries.findIndex(({ run }) => run.state === 'waiting')
  return place < 0 ? entries.length : place
}

function checkWaiting(entries: Entry[], id: string): void {
  if (entryIn(entries, id).run.state !== 'waiting') refuseStale()
}

function refuseStale(): never {
  refuse('stale', 'The plan changed before that arrived. Look at it and try again.')
}
