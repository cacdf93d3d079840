import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))
export const out = join(root, 'out')

export const aliases = {
  '@shared': join(root, 'shared'),
  '@renderer': join(root, 'renderer'),
}

/**
 * Where a script such as the benchmark is bundled.
 * @param {string} name
 * @returns {string}
 */
export function scriptOut(name) {
  return join(root, 'test-results', name)
}

/**
 * The per-user folder for things that can be fetched again.
 * @returns {string}
 */
export function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'close-call')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'close-call')
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'close-call', 'Cache')
  return join(homedir(), '.cache', 'close-call')
}
