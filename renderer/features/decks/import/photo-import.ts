import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import type { OwnCard } from '@shared/decks/own-deck'
import { isSystemFile, matchPhotos } from '@shared/decks/photo-names'
import { photoIn } from '@shared/decks/photos'
import { useRoom } from '@renderer/link/room'
import { scaledPhoto } from '@renderer/ui/photo/pictures'
import { useNotices } from '@renderer/link/notices'
import { uploadPhoto } from '../uploads'

/** Of the files with nobody's name, since the folder may be all of somebody's holidays. */
const MOST_UNMATCHED = 100

export interface FoundPhoto {
  key: number
  name: string
  /** Scaled down, and null if it was refused. */
  photo: Blob | null
  refusal: string | null
  /** Whom its name could mean. */
  could: OwnCard[]
  /** Who is to have it. */
  cardId: string | null
}

export const hasPhoto = ({ portrait }: OwnCard): boolean => photoIn(portrait) !== null

/** Photos on their way to a deck's cards. Nothing changes until they are added. */
export const usePhotoImport = defineStore('photo-import', () => {
  const room = useRoom()
  const notices = useNotices()
  const deckId = ref<string | null>(null)
  /** What was last done. */
  const news = ref('')
  const found = shallowRef<FoundPhoto[]>([])
  const passedOver = ref(0)
  const work = shallowRef<{ label: string; done: number; total: number } | null>(null)
  const given = computed(() => found.value.filter(({ cardId }) => cardId !== null))
  let keys = 0
  /** Aborted when the dialog closes, which stops the work that it began. */
  let opening = new AbortController()

  function open(id: string | null, done = ''): void {
    opening.abort()
    opening = new AbortController()
    ;[deckId.value, news.value, found.value, passedOver.value] = [id, done, [], 0]
    work.value = null
  }

  async function inTurn<Item>(
    label: string,
    items: Item[],
    step: (item: Item) => Promise<void>,
  ): Promise<boolean> {
    const { signal } = opening
    try {
      for (const [done, item] of items.entries()) {
        if (signal.aborted) break
        work.value = { label, done, total: items.length }
        await step(item)
      }
    } catch (error) {
      notices.report(error)
    }
    if (!signal.aborted) work.value = null
    return !signal.aborted
  }

  async function take(files: File[], cards: OwnCard[]): Promise<void> {
    const { signal } = opening
    const matches = matchPhotos(
      files.filter(({ name }) => !isSystemFile(name)),
      cards,
    )
    const strangers = matches.filter((match) => match.cards.length === 0)
    const named = matches.filter((match) => match.cards.length > 0)
    passedOver.value = Math.max(0, strangers.length - MOST_UNMATCHED)
    news.value = matches.length === 0 ? 'There are no photos in that folder.' : ''

    const read = [...named, ...strangers.slice(0, MOST_UNMATCHED)]
    await inTurn('Reading photos', read, async ({ file, cards: could }) => {
      const photo = await scaledPhoto(file).catch(asRefusal)
      if (signal.aborted) return
      const [card] = could.length === 1 ? could : []
      const isFree = card && !hasPhoto(card) && !given.value.some((at) => at.cardId === card.id)
      const contents =
        photo instanceof Refusal
          ? { photo: null, refusal: photo.message, cardId: null }
          : { photo, refusal: null, cardId: isFree ? card.id : null }
      const entry = { key: (keys += 1), name: file.name, could, ...contents }
      found.value = [...found.value, shallowReactive(entry)]
    })
  }

  /** A card has one photo, so whichever it was to have is put aside. */
  function give(entry: FoundPhoto, cardId: string | null): void {
    for (const other of given.value) if (other.cardId === cardId) other.cardId = null
    entry.cardId = cardId
  }

  async function add(): Promise<void> {
    const id = deckId.value
    if (id === null || work.value) return
    let added = 0
    const isOpen = await inTurn('Adding photos', given.value, async (entry) => {
      const { name, photo, cardId } = entry
      const portrait = await uploadPhoto(name, photo!, opening.signal)
      // Read afresh, so that a change made meanwhile is not written over.
      const { cards } = await room.request('deck.read', { deckId: id })
      const card = cards.find((each) => each.id === cardId)
      if (!card) return void (entry.cardId = null)
      const { id: _, ...fields } = card
      await room.request('card.save', { ...fields, deckId: id, cardId: card.id, portrait })
      found.value = found.value.filter((other) => other !== entry)
      added += 1
    })
    if (isOpen) news.value = `Added ${counted(added, 'photo')}.`
  }

  return { deckId, news, found, given, passedOver, work, open, take, give, add }
})

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  throw error
}
