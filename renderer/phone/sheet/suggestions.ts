import { ref, shallowRef, watch, type Ref } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { usePhone } from '@renderer/link/phone/phone'

const PAUSE_MS = 150

/** What the host offers for a text as it is typed, asked again whenever the host is back. */
export function useSuggestions(ask: (text: string) => Promise<string[]>): {
  typed: Ref<string>
  found: Ref<string[]>
} {
  const phone = usePhone()
  const typed = ref('')
  const found = shallowRef<string[]>([])

  async function search(text: string): Promise<void> {
    try {
      const answer = await ask(text)
      if (text === typed.value) found.value = answer
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }

  watch(
    [typed, () => phone.status],
    ([text], _, onCleanup) => {
      const timer = setTimeout(() => void search(text), text === '' ? 0 : PAUSE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return { typed, found }
}
