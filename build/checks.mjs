import { findElectron } from './electron-runtime.mjs'
import { npm } from './npm.mjs'

/** @typedef {{ name: string, ok: boolean }} Outcome */

/**
 * Runs one of package.json's scripts.
 * @param {string} name
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<Outcome>}
 */
export function check(name, script, ...args) {
  return runScript(name, [script, '--', ...args], false)
}

/**
 * The same for one that runs beside the tests, in the moments when they wait.
 * @param {string} name
 * @param {string} script
 * @returns {Promise<Outcome>}
 */
export function checkMeanwhile(name, script) {
  return runScript(name, [script], true)
}

/** @type {(name: string, args: string[], givesWay: boolean) => Promise<Outcome>} */
async function runScript(name, args, givesWay) {
  console.log(`\n== ${name}`)
  const ok = await npm(['run', '--silent', ...args], {
    stdio: ['ignore', 'inherit', 'inherit'],
    givesWay,
  })
  return { name, ok }
}

/**
 * @param {'browser' | 'electron' | 'package'} project
 * @returns {Promise<Outcome>}
 */
export function playwright(project) {
  // Playwright empties its output folder, which would take another project's screenshots.
  const args = [`--project=${project}`, `--output=test-results/${project}`]
  return check(`Playwright: ${project}`, 'test:e2e', ...args)
}

/**
 * Where Electron cannot run, that is said, and fails only CI.
 * @param {'electron' | 'package'} project
 * @returns {Promise<Outcome>}
 */
export async function inElectron(project) {
  const electron = await findElectron()
  if (!('reason' in electron)) return playwright(project)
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
