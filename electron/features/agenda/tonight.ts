import { afresh, EMPTY_ORDER, hasBegun, type Order } from '@shared/agenda/order'
import { EVENING_GAP_MS } from '../../store/sessions/sessions'
import type { Basics } from '../basics'
import { forDeckInPlay } from './choices'

/** A deck may come after the plan, as it does when guests make their own cards. */
export function currentOrder(basics: Basics): { order: Order; tonight: boolean } {
  const { order, tonight } = storedOrder(basics)
  const entries = order.entries.map((entry) =>
    'startedAt' in entry.run ? entry : { ...entry, step: forDeckInPlay(basics.store, entry.step) },
  )
  return { order: { ...order, entries }, tonight }
}

/** The plan outlasts its evening, but how far it had got does not. */
function storedOrder({ store, world }: Basics): { order: Order; tonight: boolean } {
  const stored = store.order.read()
  if (!stored) return { order: EMPTY_ORDER, tonight: false }
  const now = world.now()
  const session = store.sessions.current(now)
  const { order, sessionId, changedAt } = stored
  if (sessionId === session?.id) return { order, tonight: !session.ended }
  if (hasBegun(order.entries)) {
    return { order: { ...order, startsAt: null, entries: afresh(order.entries) }, tonight: false }
  }
  const isNear = (time: number | null): boolean => Math.abs(now - (time ?? 0)) < EVENING_GAP_MS
  const startsAt = (order.startsAt ?? 0) > now - EVENING_GAP_MS ? order.startsAt : null
  return { order: { ...order, startsAt }, tonight: isNear(startsAt ?? changedAt) }
}

/** Call it within a transaction. Beginning the order begins the evening too. */
export function saveOrder({ store, world }: Basics, order: Order): void {
  const now = world.now()
  const sessionId = hasBegun(order.entries)
    ? store.sessions.tonight(now, () => world.newId())
    : null
  store.order.save({ order, sessionId, changedAt: now })
}
