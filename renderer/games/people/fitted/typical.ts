import { computed } from 'vue'
import { isBuiltIn } from '@shared/decks/deck'
import { useRoom } from '@renderer/link/room'
import { typicalOf } from './plan'

/** The card that the match's others are laid out like. It is found once for the whole board. */
export const typicalCard = computed(() =>
  typicalOf(useRoom().people.filter((person) => !isBuiltIn(person))),
)
