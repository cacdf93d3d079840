import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { pinRemovalWarning } from './pin'
import { useRoom } from './room'

const SHOWN_MS = 7000

/** The one line in which the panel says why something did not happen. */
export const useNotices = defineStore('notices', () => {
  const room = useRoom()
  const text = ref<string | null>(null)
  const lasting = ref(false)
  let timeout: number | undefined

  function show(message: string, { untilDismissed = false } = {}): void {
    clear()
    text.value = message
    lasting.value = untilDismissed
    if (!untilDismissed) timeout = window.setTimeout(clear, SHOWN_MS)
  }

  function report(error: unknown, consequence = ''): void {
    if (!(error instanceof Refusal)) throw error
    show(`${error.message} ${consequence}`.trim(), { untilDismissed: error.code === 'not-saved' })
  }

  function clear(): void {
    clearTimeout(timeout)
    text.value = null
  }

  watch(
    () => room.alarm,
    (alarm) => report(alarm),
  )

  const pinNews = (): string | null =>
    room.pin.removedAt === null ? null : pinRemovalWarning(room.pin.removedAt)
  for (const news of [() => room.backups.failure, () => room.phones?.portNews, pinNews]) {
    watch(news, (message) => message && show(message, { untilDismissed: true }))
  }

  return { text, lasting, show, report, clear }
})
