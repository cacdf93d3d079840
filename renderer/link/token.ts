import { keptToken } from './phone/credentials'

const STORAGE_KEY = 'referee-token'

/** Whether this is the panel on a guest's phone, which opens with that phone's own token. */
export const onRemote = location.search === '?remote'

/**
 * The token in the address's fragment. The referee's is taken out of the address bar, which the
 * room may be looking at. A big screen's stays, so that a TV can bookmark it.
 */
export function takeToken(page: 'referee' | 'screen'): string {
  window.addEventListener('hashchange', () => location.reload())
  const given = new URLSearchParams(location.hash.slice(1)).get('token')
  if (page === 'screen') return given ?? ''
  if (onRemote) return keptToken() ?? ''
  if (given) localStorage.setItem(STORAGE_KEY, given)
  history.replaceState(null, '', location.pathname)
  return given ?? localStorage.getItem(STORAGE_KEY) ?? ''
}
