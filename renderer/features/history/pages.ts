import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useNotices } from '@renderer/link/notices'

interface Page<Item, Cursor> {
  items: Item[]
  next: Cursor | null
}

interface Pages<Item> {
  /** Null until the first page comes. */
  items: Readonly<ShallowRef<Item[] | null>>
  hasMore: Readonly<Ref<boolean>>
  showMore: () => void
}

/**
 * A list that the host gives a page at a time. Whenever the league changes, every page on show is
 * read again and swapped in at once, so the list keeps its place. A new `filter` starts it afresh.
 */
export function usePages<Item, Cursor>(
  read: (cursor?: Cursor) => Promise<Page<Item, Cursor>>,
  filter: () => string = () => '',
): Pages<Item> {
  const room = useRoom()
  const items = shallowRef<Item[] | null>(null)
  const hasMore = ref(false)
  let wanted = 1
  let pages: Page<Item, Cursor>[] = []
  let latest = 0

  async function fill(): Promise<void> {
    const turn = (latest += 1)
    try {
      while (room.status === 'online' && pages.length < wanted && pages.at(-1)?.next !== null) {
        const page = await read(pages.at(-1)?.next ?? undefined)
        if (turn !== latest) return
        pages.push(page)
      }
    } catch (error) {
      return useNotices().report(error)
    }
    if (room.status !== 'online') return
    items.value = pages.flatMap((page) => page.items)
    hasMore.value = pages.at(-1)?.next !== null
  }

  function showMore(): void {
    wanted += 1
    void fill()
  }

  watch(filter, () => (wanted = 1), { flush: 'sync' })
  watch(
    [filter, () => room.editions.league, () => room.status],
    () => {
      pages = []
      void fill()
    },
    { immediate: true },
  )

  return { items, hasMore, showMore }
}
