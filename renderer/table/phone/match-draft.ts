import type { Ref } from 'vue'
import { useDraft } from '@renderer/link/draft'
import { usePhone } from '@renderer/link/phone/phone'

/** What this guest has typed or picked in the match. It lasts until `of` changes. */
export function useMatchDraft<Value>(
  name: string,
  fresh: () => Value,
  of?: () => unknown,
): Ref<Value> {
  const { views } = usePhone()
  const whose = (): string => {
    const { you, match } = views
    return JSON.stringify(['name' in you && you.name, match?.id, match?.seat, of?.()])
  }
  return useDraft(() => `phone ${name}`, fresh, { of: whose, secret: true })
}

/** The same, for this turn only. */
export function useTurnDraft<Value>(
  name: string,
  fresh: () => Value,
  of?: () => unknown,
): Ref<Value> {
  const { views } = usePhone()
  return useMatchDraft(name, fresh, () => [views.match?.turn, of?.()])
}
