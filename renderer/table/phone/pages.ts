import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'

export type PageName = 'game' | 'tonight' | 'card'

/** Which page a phone shows. Taking or losing a seat turns to the one that matters. */
export const usePages = defineStore('pages', () => {
  const { views } = usePhone()
  const chosen = ref<PageName>('tonight')
  /** A page is fetched when it is first shown, and then kept as it was left. */
  const opened = reactive(new Set<PageName>())

  const offered = computed((): PageName[] => [
    ...(views.match ? (['game'] as const) : []),
    'tonight',
    ...(views.ownCards ? (['card'] as const) : []),
  ])
  const shown = computed(() => (offered.value.includes(chosen.value) ? chosen.value : 'tonight'))
  const table = computed(() => {
    const where = views.table?.whereabouts
    return where?.kind === 'table' ? where.table : null
  })
  const isAtTable = computed(() => table.value !== null)
  const skippedVote = ref<string | null>(null)
  /** A vote covers every page, until somebody who only watches puts it away. */
  const voting = computed(() => !!views.ballot && views.ballot.id !== skippedVote.value)
  const seatedIn = computed(() => (views.match?.seat === null ? undefined : views.match?.id))
  const owesCard = computed(() => {
    const { asked, cards = [] } = views.ownCards ?? {}
    return !!asked && !cards.some(({ deckId, inDeck }) => inDeck && deckId === asked.deckId)
  })

  function turnTo(page: PageName): void {
    chosen.value = page
  }

  function skipVote(): void {
    skippedVote.value = views.ballot?.id ?? null
  }

  function idlePage(): PageName {
    return owesCard.value && !isAtTable.value ? 'card' : 'tonight'
  }

  watch(seatedIn, (seated) => turnTo(seated ? 'game' : idlePage()), { immediate: true })
  watch(isAtTable, (is) => is && chosen.value === 'card' && turnTo('tonight'))
  // Whoever only watched is not taken back to the next match that comes along, nor kept from their table.
  watch([() => !!views.match, table], () => {
    if (chosen.value === 'game' && !seatedIn.value) turnTo(idlePage())
  })
  watch(owesCard, (owes) => {
    const isPlaying = seatedIn.value && !views.match?.finished
    if (owes && !isPlaying && !isAtTable.value) turnTo('card')
  })
  watch(shown, (page) => opened.add(page), { immediate: true })

  return { offered, shown, opened, table, voting, turnTo, skipVote }
})
