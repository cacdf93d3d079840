import { computed, type WritableComputedRef } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { useMatchDraft } from '@renderer/table/phone/match-draft'

/** The card last tapped, for as long as it is among `cards`, and otherwise `usual`. */
export function useReading(
  name: string,
  cards: () => CardId[],
  usual: () => CardId | undefined,
): WritableComputedRef<CardId | null> {
  const tapped = useMatchDraft<CardId | null>(name, () => null)
  return computed({
    get: () => cards().find((card) => card === tapped.value) ?? usual() ?? null,
    set: (card) => (tapped.value = card),
  })
}
