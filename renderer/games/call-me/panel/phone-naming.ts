import { computed, type ComputedRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import { foldText } from '@shared/base/text'
import type { NamingView } from '@shared/games/call-me/view'
import { useTable } from '@renderer/table/table'
import type { Category } from './round-draft'

interface PhoneNaming {
  withPhone: ComputedRef<Seat[]>
  withoutPhone: ComputedRef<Seat[]>
  answered: ComputedRef<Seat[]>
  /** Whether the phones have yet to be given the category that is in the form. */
  unasked: ComputedRef<boolean>
}

/** Where the competitors' phones stand while a round is being named. */
export function usePhoneNaming(phase: () => NamingView, chosen: () => Category): PhoneNaming {
  const table = useTable()
  const hasPhone = (seat: Seat): boolean => table.phoneSeats.includes(seat)
  const withPhone = computed(() => phase().competitors.filter(hasPhone))
  return {
    withPhone,
    withoutPhone: computed(() => phase().competitors.filter((seat) => !hasPhone(seat))),
    answered: computed(() => phase().asked?.answered ?? []),
    unasked: computed(() => {
      const { asked } = phase()
      if (!asked) return withPhone.value.length > 0
      const { category, words } = chosen()
      return foldText(asked.category) !== foldText(category) || asked.words !== words
    }),
  }
}

/** Not the match's seed, so that the order of a list says nothing about the deck. */
export function newListSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2))
  return (high >>> 12) * 2 ** 32 + low
}
