/** Whether this is the panel on a staff device or a table's tablet. */
export const onDevice = location.search === '?device'

/** Apart, so that a device which is tried out in the owner's browser does not take the panel's place. */
const STORAGE_KEY = onDevice ? 'device-token' : 'referee-token'

/**
 * The token in the address's fragment. A panel's is taken out of the address bar, which the room may
 * be looking at. A screen's stays, so that a TV can bookmark it.
 */
export function takeToken(page: 'referee' | 'screen'): string {
  window.addEventListener('hashchange', () => location.reload())
  const given = new URLSearchParams(location.hash.slice(1)).get('token')
  if (page === 'screen') return given ?? ''
  try {
    if (given) localStorage.setItem(STORAGE_KEY, given)
    history.replaceState(null, '', `${location.pathname}${location.search}`)
    return given ?? localStorage.getItem(STORAGE_KEY) ?? ''
  } catch {
    // In a browser that blocks storage, the address is the only place to keep it.
    return given ?? ''
  }
}
