import { findElectron } from './electron-runtime.mjs'
import { ensureBrowser } from './install-browser.mjs'
import { npm } from './npm.mjs'

/** @typedef {{ name: string, ok: boolean }} Outcome */

/**
 * Runs one of package.json's scripts.
 * @param {string} name
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<Outcome>}
 */
export async function check(name, script, ...args) {
  console.log(`\n== ${name}`)
  const ok = await npm(['run', '--silent', script, '--', ...args], {
    stdio: ['ignore', 'inherit', 'inherit'],
  })
  return { name, ok }
}

/**
 * @param {'browser' | 'electron' | 'package'} project
 * @param {string[]} flags
 * @returns {Promise<Outcome>}
 */
function playwright(project, ...flags) {
  // Playwright empties its output folder, which would take another project's screenshots.
  const args = [`--project=${project}`, `--output=test-results/${project}`]
  return check(`Playwright: ${project}`, 'test:e2e', ...args, ...flags)
}

/**
 * @param {string[]} flags
 * @returns {Promise<Outcome>}
 */
export async function inABrowser(...flags) {
  if (await ensureBrowser()) return playwright('browser', ...flags)
  return { name: 'No browser could be had. Install Chrome, or set CHROME_PATH.', ok: false }
}

/**
 * Where Electron cannot run, that is said, and fails only CI.
 * @param {'electron' | 'package'} project
 * @param {string[]} flags
 * @returns {Promise<Outcome>}
 */
export async function inElectron(project, ...flags) {
  const electron = await findElectron()
  if (!('reason' in electron)) return playwright(project, ...flags)
  return { name: `Real Electron was NOT launched: ${electron.reason}.`, ok: !process.env.CI }
}

/**
 * @param {Outcome[]} outcomes
 * @returns {void}
 */
export function conclude(outcomes) {
  console.log()
  for (const { name, ok } of outcomes) console.log(`${ok ? 'ok    ' : 'FAILED'}  ${name}`)
  process.exitCode = outcomes.every(({ ok }) => ok) ? 0 : 1
}
