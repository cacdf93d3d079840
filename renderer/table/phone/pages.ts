import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'
import { isTextField } from '@renderer/ui/fields'
import { dutiesOf, type Duty } from './duties'

export type PageName = 'game' | 'tonight' | 'card'

/** What the Tonight page has open in place of the guest's table. */
interface Detour {
  sheetId?: string
  leave: () => void
}

/**
 * Which page a phone shows. It turns to each new duty by itself, unless its owner is typing. A duty
 * that is then on another page is `beckoning`.
 */
export const usePages = defineStore('pages', () => {
  const { views } = usePhone()
  const chosen = ref<PageName>('tonight')
  /** A page is fetched when it is first needed, and then kept as it was left. */
  const opened = reactive(new Set<PageName>())
  const detour = shallowRef<Detour | null>(null)
  /** As the game's part tells it. */
  const isMyMove = shallowRef<(() => boolean) | null>(null)
  const [openedVote, skippedVote] = [ref<string>(), ref<string>()]
  /** The keys of the duties that the guest has not been shown. */
  const unseen = reactive(new Set<string>())

  const offered = computed((): PageName[] => [
    ...(views.match ? (['game'] as const) : []),
    'tonight',
    ...(views.ownCards ? (['card'] as const) : []),
  ])
  const shown = computed(() => (offered.value.includes(chosen.value) ? chosen.value : 'tonight'))
  /** A vote covers every page. */
  const voting = computed(() => !!views.ballot && views.ballot.id === openedVote.value)
  const table = computed(() => {
    const where = views.table?.whereabouts
    return where?.kind === 'table' ? where.table : null
  })
  const isSeated = computed(() => !!views.match && views.match.seat !== null)
  const isPlaying = computed(() => isSeated.value && !views.match?.finished)
  const owesCard = computed(() => {
    const { asked, cards = [] } = views.ownCards ?? {}
    return !!asked && !cards.some(({ deckId, inDeck }) => inDeck && deckId === asked.deckId)
  })

  const duties = computed(() =>
    dutiesOf(views, isMyMove.value?.() ?? null).filter(
      ({ page }) => page !== 'vote' || views.ballot?.id !== skippedVote.value,
    ),
  )
  /** A result that is owed waits for the end of the match. */
  const next = computed(() =>
    duties.value.find(
      ({ key, page, holdsUp }) =>
        (holdsUp || unseen.has(key)) && !(isPlaying.value && page === 'tonight'),
    ),
  )
  const beckoning = computed(() => (next.value && !isAt(next.value) ? next.value : null))

  function isAt({ page, sheetId }: Duty): boolean {
    if (page !== (voting.value ? 'vote' : shown.value)) return false
    return page !== 'tonight' || !detour.value || (!!sheetId && detour.value.sheetId === sheetId)
  }

  function turnTo(page: PageName): void {
    chosen.value = page
  }

  function follow(duty: Duty): void {
    // Puts the keyboard away.
    if (isTextField(document.activeElement)) document.activeElement.blur()
    openedVote.value = duty.page === 'vote' ? views.ballot?.id : undefined
    if (duty.page !== 'vote') turnTo(duty.page)
    if (!isAt(duty)) detour.value?.leave()
  }

  function skipVote(): void {
    skippedVote.value = views.ballot?.id
    openedVote.value = undefined
  }

  function idlePage(): PageName {
    return owesCard.value && table.value === null ? 'card' : 'tonight'
  }

  turnTo(idlePage())
  watch(
    () => duties.value.map(({ key }) => key),
    (keys, before = []) => {
      for (const key of unseen) if (!keys.includes(key)) unseen.delete(key)
      for (const key of keys) if (!before.includes(key)) unseen.add(key)
    },
    { immediate: true },
  )
  watch(
    [() => next.value?.key, () => unseen.size, () => !beckoning.value, detour],
    () => {
      if (!next.value || !unseen.has(next.value.key)) return
      if (beckoning.value && !beckoning.value.waits && !isTyping()) follow(beckoning.value)
      if (!beckoning.value) unseen.delete(next.value.key)
    },
    // By then a field that has been taken off the page has lost the focus.
    { immediate: true, flush: 'post' },
  )
  // Whoever has no seat is not taken back to the next match that comes along.
  watch([() => !!views.match, isSeated], () => {
    if (chosen.value === 'game' && !isSeated.value) turnTo(idlePage())
  })
  watch(owesCard, (owes) => {
    if (owes && !isPlaying.value && table.value === null && !isTyping()) turnTo('card')
  })
  watch(shown, (page) => opened.add(page), { immediate: true })
  // The game's part has to be there to say whose move it is.
  watch(isSeated, (is) => is && opened.add('game'), { immediate: true })

  return {
    ...{ offered, shown, opened, table, voting, isPlaying, beckoning, detour, isMyMove },
    ...{ turnTo, follow, skipVote },
  }
})

function isTyping(): boolean {
  return isTextField(document.activeElement)
}
