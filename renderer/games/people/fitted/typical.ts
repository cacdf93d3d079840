import { computed } from 'vue'
import { isBuiltIn } from '@shared/decks/deck'
import { useTable } from '@renderer/table/table'
import { typicalOf } from './plan'

/** The card that the match's others are laid out like. It is found once for the whole board. */
export const typicalCard = computed(() =>
  typicalOf(useTable().people.filter((person) => !isBuiltIn(person))),
)
