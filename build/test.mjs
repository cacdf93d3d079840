import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findElectron } from './electron-runtime.mjs'
import { ensureBrowser } from './install-browser.mjs'
import { onModernNode } from './modern-node.mjs'
import { fail, notice } from './notice.mjs'
import { npm } from './npm.mjs'
import { setUp } from './set-up.mjs'
import { noTests, readTally, verdict } from './test-report.mjs'

/** @typedef {import('./test-report.mjs').Outcome} Outcome */

/**
 * Runs one of package.json's scripts, and counts its tests if it writes a report.
 * @param {string} name
 * @param {string} script
 * @param {(report: string) => string[]} [argsFor]
 * @returns {Promise<Outcome>}
 */
async function check(name, script, argsFor = () => []) {
  console.log(`\n== ${name}`)
  const folder = mkdtempSync(join(tmpdir(), 'close-call-report-'))
  const report = join(folder, 'report.json')
  const ok = await npm(['run', '--silent', script, '--', ...argsFor(report)], {
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
  })
  const tally = readTally(report)
  rmSync(folder, { recursive: true })
  return { name, ok, ...tally }
}

/** @returns {Promise<Outcome>} */
function unitTests() {
  const reporters = ['--reporter=default', '--reporter=json']
  return check('Vitest', 'test:unit', (report) => [...reporters, `--outputFile.json=${report}`])
}

/**
 * @param {'browser' | 'electron' | 'package'} project
 * @returns {Promise<Outcome>}
 */
function endToEndTests(project) {
  // Playwright empties its output folder, which would take another project's screenshots.
  const args = [`--project=${project}`, '--reporter=list,json', `--output=test-results/${project}`]
  return check(`Playwright: ${project}`, 'test:e2e', () => args)
}

/** @returns {Promise<Outcome>} */
async function browserTests() {
  if (await ensureBrowser()) return endToEndTests('browser')
  const name = 'Playwright: no browser could be had. Install Chrome, or set CHROME_PATH.'
  return { name, ok: false, ...noTests }
}

/** @returns {Promise<void>} */
async function testEverything() {
  if (process.argv.length > 2)
    notice('npm test runs everything. Filter with test:unit or test:e2e.')
  await setUp()
  const outcomes = [
    await check('Prettier', 'format:check'),
    await check('ESLint', 'lint'),
    await check('Types', 'typecheck'),
    await unitTests(),
    await browserTests(),
  ]

  const electron = await findElectron()
  let notLaunched = 'reason' in electron ? electron.reason : undefined
  if (!notLaunched) {
    const launches = [await endToEndTests('electron'), await endToEndTests('package')]
    outcomes.push(...launches)
    const idle = launches.find(({ passed, failed }) => passed + failed === 0)
    if (idle) notLaunched = `no test ran in "${idle.name}"`
  }

  const ci = !['', '0', 'false'].includes(process.env.CI ?? '')
  const { lines, ok } = verdict(outcomes, { notLaunched, ci })
  console.log(`\n${lines.join('\n')}`)
  process.exitCode = ok ? 0 : 1
}

await onModernNode(testEverything).catch(fail)
