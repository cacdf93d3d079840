import type { Ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useDraft } from '@renderer/link/draft'

/** What is typed or picked in the match on the table. It lasts until `of` changes. */
export function useMatchDraft<Value>(
  name: string,
  fresh: () => Value,
  of?: () => string,
): Ref<Value> {
  const room = useRoom()
  return useDraft(() => `${name} ${room.match?.id}`, fresh, { of, secret: true })
}

/** The same, for this turn only. */
export function useTurnDraft<Value>(name: string, fresh: () => Value): Ref<Value> {
  const room = useRoom()
  return useMatchDraft(name, fresh, () => String(room.match?.turn))
}
