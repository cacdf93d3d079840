import type { Person } from '@shared/decks/deck'
import { planFace, type Plan, type Space } from './plan'

const USUAL_BADGE = 1.5
/** A window that is being resized passes through many sizes. */
const SIZES_KEPT = 16

type Words = Pick<Person, 'name' | 'facts'>

const known = new WeakMap<Words, Map<string, Plan>>()

/** The typical card's plan, worked out once for all the cards of one size. */
export function usualPlan(typical: Words, space: Omit<Space, 'badge'>): Plan {
  const plans = known.get(typical) ?? new Map<string, Plan>()
  known.set(typical, plans)
  // The width of its words changes when a font arrives.
  const key = [space.width, space.height, space.plain(JSON.stringify(typical))].join()
  const plan = plans.get(key) ?? planFace(typical, { ...space, badge: USUAL_BADGE })
  if (plans.size >= SIZES_KEPT) plans.clear()
  plans.set(key, plan)
  return plan
}
