import { screenId } from '@shared/protocol/screens'
import { newId } from './connection'

const STORAGE_KEY = 'screen-key'

/**
 * What makes this page the same screen as last time, whichever token it comes with. Windows that
 * share a browser are each given one in their address.
 */
export function screenKey(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get('screen')
  return screenId.safeParse(given).data ?? keptKey()
}

function keptKey(): string {
  try {
    const key = screenId.safeParse(localStorage.getItem(STORAGE_KEY)).data ?? newId()
    localStorage.setItem(STORAGE_KEY, key)
    return key
  } catch {
    // A TV that stores nothing is still a screen, if a new one each time.
    return newId()
  }
}
