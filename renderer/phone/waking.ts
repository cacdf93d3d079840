import { onTokenChange } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'

/** A guest who wakes their phone is about to tap, and cannot wait for the pulse to miss a beat. */
export function stayConnected(): void {
  const phone = usePhone()

  function wake(): void {
    const stopped = ['needs-code', 'turned-away', 'removed'].includes(phone.status)
    if (!document.hidden && !stopped) phone.start()
  }

  document.addEventListener('visibilitychange', wake)
  addEventListener('online', wake)
  addEventListener('pageshow', ({ persisted }) => persisted && wake())
  // A code that is scanned into an open tab changes only the fragment.
  addEventListener('hashchange', () => phone.start())
  onTokenChange(() => phone.start())
}
