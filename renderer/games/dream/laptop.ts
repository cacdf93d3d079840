import { computed, ref, watch, type ComputedRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import { hasPhone } from '../people/match'

export function firstAtLaptop(waiting: Seat[]): Seat | undefined {
  return waiting.find((seat) => !hasPhone(seat))
}

/**
 * Whom the referee deals with next, of the seats in `waiting` that have no phone. A phone that
 * falls asleep joins the queue, but never takes the place of somebody who has already been named.
 */
export function useNextAtLaptop(waiting: () => Seat[]): ComputedRef<Seat | undefined> {
  const queue = computed(() => waiting().filter((seat) => !hasPhone(seat)))
  const named = ref<Seat>()
  const next = computed(() => queue.value.find((seat) => seat === named.value) ?? queue.value[0])
  watch(next, (seat) => (named.value = seat), { immediate: true })
  // An undo puts somebody back in the queue, and the referee expects to start from the front again.
  watch(
    () => waiting().length,
    (now, before) => now > before && (named.value = queue.value[0]),
  )
  return next
}
