import { computed, ref, type ComputedRef } from 'vue'
import { seedRandom } from '@shared/base/random'
import type { GuestList } from '@shared/games/luncheon/state'
import type { CardId } from '@shared/games/people/cards'
import type { Person } from '@shared/decks/deck'
import { ruleIdeas } from '@shared/decks/rule-ideas'

interface Ideas {
  shown: ComputedRef<GuestList[]>
  hasMore: ComputedRef<boolean>
  more: () => void
}

/** Ideas for a rule, a page at a time. Drawn here and sent nowhere, so nobody can tell which were offered. */
export function useIdeas(
  board: () => CardId[],
  faces: () => Record<CardId, Person>,
  pageSize: number,
): Ideas {
  const seed = Math.floor(Math.random() * 2 ** 31)
  const page = ref(0)
  const ideas = computed(() => {
    const people = board().flatMap((card) => {
      const person = faces()[card]
      return person ? [{ ...person, card }] : []
    })
    return ruleIdeas(people, seedRandom(seed))
  })
  const pages = computed(() => Math.ceil(ideas.value.length / pageSize))
  return {
    shown: computed(() => ideas.value.slice(page.value * pageSize).slice(0, pageSize)),
    hasMore: computed(() => pages.value > 1),
    more: () => void (page.value = (page.value + 1) % pages.value),
  }
}
