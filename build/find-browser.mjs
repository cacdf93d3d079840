import { homedir } from 'node:os'
import { join } from 'node:path'
import { findProgram, isProgram } from './find-program.mjs'

/**
 * Where Chrome's installers put it on the systems that keep it off PATH.
 * @returns {string[]}
 */
function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`)),
    )
  }
  return ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
    const folder = process.env[variable]
    if (!folder) return []
    return ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe'))
  })
}

/**
 * The browser named by CHROME_PATH, or else an installed Chrome or Chromium.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return (
    process.env.CHROME_PATH ||
    findProgram(['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']) ||
    usualPlaces().find(isProgram)
  )
}
