import { onUnmounted, ref, type Ref } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'

const RETRY_MS = 1500

/**
 * Whether a part that is fetched when needed has failed to arrive. A browser remembers a failed
 * import for the life of the page, so it is fetched again by reloading.
 */
export function useMissingPart(): Ref<boolean> {
  const phone = usePhone()
  const missing = ref(false)
  let retry: number | undefined

  function reloadSoon(): void {
    missing.value = true
    clearTimeout(retry)
    // With the host out of reach, a reload would leave the guest on the browser's error page.
    const reload = (): void =>
      void phone.request('ping', {}).then(() => location.reload(), reloadSoon)
    retry = window.setTimeout(reload, RETRY_MS)
  }

  addEventListener('vite:preloadError', reloadSoon)
  onUnmounted(() => removeEventListener('vite:preloadError', reloadSoon))
  return missing
}
