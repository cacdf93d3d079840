const TOKEN_KEY = 'phone-token'

/**
 * The token that all of this phone's tabs share. A browser that blocks storage throws instead, and
 * there it is kept in the tab's history, which at least outlasts a reload.
 */
export function keptToken(): string | null {
  const inHistory = (history.state as { token?: string | null } | null)?.token ?? null
  try {
    return localStorage.getItem(TOKEN_KEY) ?? inHistory
  } catch {
    return inHistory
  }
}

export function keepToken(token: string | null): void {
  try {
    if (token === null) localStorage.removeItem(TOKEN_KEY)
    else localStorage.setItem(TOKEN_KEY, token)
    history.replaceState(null, '')
  } catch {
    history.replaceState({ token }, '')
  }
}

/** Calls back when another tab has joined or left. */
export function onTokenChange(changed: () => void): void {
  addEventListener('storage', ({ key }) => key === TOKEN_KEY && changed())
}

/** The room's code is kept in the address, where a scan puts it. */
export function keptCode(): string {
  return new URLSearchParams(location.hash.slice(1)).get('code') ?? ''
}

export function keepCode(code: string): void {
  const hash = code && `#${new URLSearchParams({ code }).toString()}`
  history.replaceState(history.state, '', `${location.pathname}${hash}`)
}
