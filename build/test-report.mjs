import { existsSync, readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { root } from './paths.mjs'

/** @typedef {{ file: string, title: string, message: string }} Failure */
/** @typedef {{ passed: number, failed: number, skipped: number, failures: Failure[] }} Tally */
/** @typedef {Tally & { name: string, ok: boolean }} Outcome */

/** @typedef {{ fullName: string, status: string, failureMessages: string[] }} VitestTest */
/** @typedef {{ name: string, message: string, assertionResults: VitestTest[] }} VitestFile */
/** @typedef {Record<`num${'Total' | 'Passed' | 'Failed'}Tests`, number>} VitestCounts */
/** @typedef {VitestCounts & { testResults: VitestFile[] }} Vitest */

/** @typedef {{ results: { error?: { message?: string } }[] }} Attempts */
/** @typedef {{ file: string, title: string, ok: boolean, tests: Attempts[] }} Spec */
/** @typedef {{ specs?: Spec[], suites?: Suite[] }} Suite */
/** @typedef {Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>} PlaywrightCounts */
/** @typedef {Suite & { stats: PlaywrightCounts, config: { rootDir: string } }} Playwright */

const MOST_NAMED = 5
const LONGEST_CAUSE = 200

/** @type {Tally} */
export const noTests = { passed: 0, failed: 0, skipped: 0, failures: [] }

/**
 * Counts the tests in Vitest's or Playwright's JSON report, and lists those that failed.
 * @param {string} file
 * @returns {Tally}
 */
export function readTally(file) {
  if (!existsSync(file)) return noTests
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(file, 'utf8'))
  const report = /** @type {Vitest | Playwright} */ (parsed)
  if ('stats' in report) {
    const { expected, unexpected, flaky, skipped } = report.stats
    const failures = failedSpecs(report, report.config.rootDir)
    return { passed: expected, failed: unexpected + flaky, skipped, failures }
  }
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = report
  const failures = report.testResults.flatMap(failedUnitTests)
  return { passed, failed, skipped: total - passed - failed, failures }
}

/**
 * @param {VitestFile} result
 * @returns {Failure[]}
 */
function failedUnitTests({ name: file, message, assertionResults }) {
  if (message) return [{ file, title: 'the file as a whole', message }]
  return assertionResults
    .filter(({ status }) => status === 'failed')
    .map((test) => ({ file, title: test.fullName, message: test.failureMessages.join('\n') }))
}

/**
 * @param {Suite} suite
 * @param {string} folder what the report's paths start from
 * @returns {Failure[]}
 */
function failedSpecs({ specs = [], suites = [] }, folder) {
  const own = specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) => {
      const errors = tests.flatMap(({ results }) => results.map(({ error }) => error?.message))
      return { file: join(folder, file), title, message: errors.join('\n') }
    })
  return [...own, ...suites.flatMap((suite) => failedSpecs(suite, folder))]
}

/**
 * A log's end is often all that is kept or read, so it names what failed once more.
 * @param {Outcome} outcome
 * @returns {string[]}
 */
function linesOf({ name, ok, failures }) {
  const named = failures.slice(0, MOST_NAMED).flatMap(({ file, title, message }) => {
    const cause = stripVTControlCharacters(message)
      .replace(/^\s*at .*(node_modules|node:).*$/gm, '')
      .replaceAll(file, basename(file))
      .replace(/\s+/g, ' ')
    return [
      `        ${relative(root, file)} › ${title}`,
      `          ${cause.slice(0, LONGEST_CAUSE)}`,
    ]
  })
  if (failures.length > MOST_NAMED) named.push(`        and ${failures.length - MOST_NAMED} more`)
  return [`${ok ? 'ok    ' : 'FAILED'}  ${name}`, ...named]
}

/**
 * The closing lines of `npm test`, and whether it passed.
 * @param {Outcome[]} outcomes
 * @param {{ notLaunched?: string, ci: boolean }} run `notLaunched` is why Electron was left out
 * @returns {{ lines: string[], ok: boolean }}
 */
export function verdict(outcomes, { notLaunched, ci }) {
  const [passed, failed, skipped] = /** @type {const} */ (['passed', 'failed', 'skipped']).map(
    (kind) => outcomes.reduce((sum, outcome) => sum + outcome[kind], 0),
  )
  const incomplete = ci && Boolean(notLaunched || skipped)
  const lines = outcomes.flatMap(linesOf)
  if (notLaunched) lines.push(`Real Electron was NOT launched: ${notLaunched}.`)
  if (incomplete) lines.push('FAILED  In CI nothing may be skipped.')
  lines.push(`${passed} passed, ${failed} failed, ${skipped} skipped`)
  return { lines, ok: !incomplete && outcomes.every(({ ok }) => ok) }
}
