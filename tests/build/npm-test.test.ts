import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../build/paths.mjs'
import { freshCheckout } from './checkout'

const tool = (path) => `node "${join(root, 'node_modules', path)}"`
const spec = (call, title = 'it') =>
  `import { test } from '@playwright/test'\n${call}('${title}', () => {})`

/** Runs a test script with the real Vitest and Playwright, over one tiny test in each project. */
async function run(script, { ci = false, electron = true, lint = 0, unit = 'test', e2e = 'test' }) {
  const linter = `node -e "process.exit(${lint})"`
  const checkout = freshCheckout({
    'format:check': 'node -e 0',
    typecheck: 'node -e 0',
    'lint:imports': linter,
    'lint:unused': linter,
    lint: linter,
    'test:unit': `${tool('vitest/vitest.mjs')} run --globals -c build/vitest.config.ts`,
    'test:e2e': `${tool('@playwright/test/cli.js')} test -c build/playwright.config.ts`,
  })
  checkout.write('tests/quick.test.ts', `${unit}('it', () => {})`)
  checkout.write('tests/faults/kills.test.ts', `test('it', () => {})`)
  checkout.write('tests/e2e/scenes/host.ts', 'export const host = 1')
  checkout.write('tests/e2e/page.spec.ts', spec(e2e))
  checkout.write('tests/e2e/tour.spec.ts', spec('test', 'it @release'))
  checkout.write('tests/e2e/desktop/window.spec.ts', spec('test'))
  checkout.write('tests/e2e/desktop/hang.spec.ts', spec('test', 'it @release'))
  checkout.write('tests/e2e/package/smoke.spec.ts', spec('test'))
  const { code, stdout } = await checkout.run([`build/${script}.mjs`], {
    CI: ci ? 'true' : '',
    NO_COLOR: '1',
    DISPLAY: ':stand-in',
    CHROME_PATH: 'unused',
    STAND_IN_ELECTRON: electron ? checkout.tool('electron', '') : '',
  })
  return { code, stdout, failed: stdout.match(/(?<=^FAILED {2}).*/gm) ?? [] }
}

test('CI passes when everything ran, and the long tests wait for the release', async () => {
  const { code, stdout } = await run('test', { ci: true })
  expect(code).toBe(0)
  for (const file of ['quick.test', 'page.spec', 'window.spec']) expect(stdout).toContain(file)
  expect(stdout).not.toMatch(/kills\.test|tour\.spec|hang\.spec|smoke\.spec|NOT launched/)
})

test('a failed check or a skip in either runner fails CI, and the rest still runs', async () => {
  const skip = 'test.skip'
  const { code, stdout, failed } = await run('test', { ci: true, lint: 1, unit: skip, e2e: skip })
  const linters = ['Layers and cycles', 'Unused code', 'ESLint']
  expect([code, ...failed]).toEqual([1, ...linters, 'Vitest', 'Playwright: browser'])
  expect(stdout).toContain('window.spec')
})

test.each([
  [false, 0],
  [true, 1],
])('leaving Electron out is said plainly; in CI: %s, the status is %i', async (ci, status) => {
  const { code, stdout } = await run('test-release', { ci, electron: false })
  for (const file of ['kills.test', 'tour.spec']) expect(stdout).toContain(file)
  expect(stdout).not.toContain('page.spec')
  expect(stdout).toContain('Real Electron was NOT launched: its runtime could not be downloaded')
  expect(code).toBe(status)
})
