import { computed, type ComputedRef } from 'vue'
import { usePaging } from '@renderer/ui/paging'

export function pagesOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  )
}

/** Turns through pages whose size is not fixed. */
export function usePage<Item>(pages: () => Item[][]): ComputedRef<Item[]> {
  const turned = usePaging(pages, 1)
  return computed(() => turned.value[0] ?? [])
}
