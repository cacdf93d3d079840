import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { DECK_LIMITS, type OwnCard, type OwnDeck } from '@shared/decks/own-deck'
import { newId } from '@renderer/link/connection'
import { useRoom } from '@renderer/link/room'
import { anyInitials } from '@renderer/ui/any-portrait'
import { useDraft } from '@renderer/link/draft'
import { send } from '@renderer/link/commands'
import type { Relabelling } from '../labels'
import { faultIn, isBlank, relabelled, unsavedPart, withTyped } from './edits'
import type { Field, Typed } from './edits'

const PAUSE_MS = 800

interface Edit {
  deckId: string
  /** Until the host has it. After that, a card that is missing from the deck has been deleted. */
  isNew: boolean
  typed: Typed
}

/** The open deck's cards as typed. Each is saved by itself, and kept here until the host has it. */
export const useEditing = defineStore('card-editing', () => {
  const room = useRoom()
  const deck = shallowRef<OwnDeck>({ id: '', name: '', labels: [], realPeople: true, cards: [] })
  const edits = useDraft<Record<string, Edit>>(
    () => 'card-edits',
    () => ({}),
  )
  const chosenId = useDraft(
    () => 'chosen-card',
    () => '',
  )
  /** While people are being typed in, a guest's card that lands after them is not the next. */
  const adding = ref(false)
  /** Cards that have been sent as they now stand. */
  const sent = new Set<string>()
  let pause: number | undefined

  const saved = computed(() => new Map(deck.value.cards.map((card) => [card.id, card])))
  const ownEdits = computed(() =>
    Object.entries(edits.value).filter(([, { deckId }]) => deckId === deck.value.id),
  )
  const ids = computed(() => [
    ...new Set([...saved.value.keys(), ...ownEdits.value.map(([id]) => id)]),
  ])
  const cards = computed(() => ids.value.map(cardOf))
  const chosen = computed(() => cardOf(chosenId.value))
  const following = computed(() =>
    adding.value ? undefined : ids.value[ids.value.indexOf(chosenId.value) + 1],
  )
  const isFull = computed(() => ids.value.length >= DECK_LIMITS.cards)

  function cardOf(id: string): OwnCard {
    const [typed, card] = [edits.value[id]?.typed, saved.value.get(id)]
    return !typed && card ? card : withTyped(id, deck.value.labels, typed ?? {}, card)
  }

  function isUnsaved(id: string): boolean {
    const [typed, card] = [edits.value[id]?.typed, saved.value.get(id)]
    if (!typed) return false
    return card
      ? Object.keys(unsavedPart(deck.value, card, typed)).length > 0
      : !isBlank(cardOf(id))
  }

  /** Takes the deck as the host now has it. */
  function follow(next: OwnDeck): void {
    const place = next.id === deck.value.id ? ids.value.indexOf(chosenId.value) : 0
    deck.value = next
    for (const [id, edit] of ownEdits.value) {
      const card = saved.value.get(id)
      if (card) {
        edit.isNew = false
        edit.typed = unsavedPart(next, card, edit.typed, id === chosenId.value)
      }
      if (card ? Object.keys(edit.typed).length === 0 : !edit.isNew) delete edits.value[id]
    }
    if (!ids.value.includes(chosenId.value)) chooseNear(place)
    saveSoon()
  }

  function chooseNear(place: number): void {
    const id = ids.value[place] ?? ids.value.at(-1)
    if (id === undefined) add()
    else choose(id)
  }

  function choose(id: string): void {
    save()
    if (id !== chosenId.value) adding.value = false
    chosenId.value = id
    for (const [other] of ownEdits.value) {
      if (other !== id && edits.value[other]?.isNew && !isUnsaved(other)) delete edits.value[other]
    }
  }

  function add(): void {
    const id = newId()
    edits.value[id] = { deckId: deck.value.id, isNew: true, typed: { portrait: anyInitials() } }
    choose(id)
    adding.value = true
  }

  /** Throws away a card that the host has never had. */
  function discard(): void {
    const place = ids.value.indexOf(chosenId.value)
    delete edits.value[chosenId.value]
    chooseNear(place)
  }

  function enter(field: Field, text: string, id = chosenId.value): void {
    if (!ids.value.includes(id)) return
    const edit = edits.value[id] ?? { deckId: deck.value.id, isNew: false, typed: {} }
    edits.value[id] = { ...edit, typed: { ...edit.typed, [field]: text } }
    sent.delete(id)
    saveSoon()
  }

  function relabel(labels: Relabelling[]): void {
    for (const [, edit] of ownEdits.value) edit.typed = relabelled(edit.typed, labels)
  }

  function saveSoon(): void {
    clearTimeout(pause)
    pause = window.setTimeout(save, PAUSE_MS)
  }

  function save(): void {
    if (room.status !== 'online') return
    for (const [id, edit] of ownEdits.value) {
      if (sent.has(id) || !isUnsaved(id) || faultIn(cardOf(id), deck.value.labels)) continue
      void sendCard(cardOf(id), edit.isNew)
    }
  }

  async function sendCard({ id, ...card }: OwnCard, isNew: boolean): Promise<void> {
    const { id: deckId, labels } = deck.value
    const which = isNew ? { newId: id } : { cardId: id }
    sent.add(id)
    const reply = await send('card.save', { deckId, labels, ...which, ...card })
    const edit = edits.value[id]
    if (!reply) sent.delete(id)
    else if (edit) edit.isNew = false
  }

  watch(() => room.status, save)
  watch(
    () => [room.decks, room.editions.decks] as const,
    ([decks]) => {
      for (const [id, { deckId }] of Object.entries(edits.value)) {
        if (!decks.some((each) => each.id === deckId)) delete edits.value[id]
      }
    },
  )

  return {
    deck,
    saved,
    cards,
    chosen,
    following,
    isFull,
    isUnsaved,
    follow,
    choose,
    add,
    discard,
    enter,
    relabel,
    save,
  }
})
