import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../build/paths.mjs'
import { freshCheckout } from './checkout'

const tool = (path) => `node "${join(root, 'node_modules', path)}"`
const spec = (call, body = '') =>
  `import { test } from '@playwright/test'\n${call}('it', () => {${body}})`

/** Runs `npm test` with the real Vitest and Playwright over one tiny test each. */
async function npmTest({ ci = false, electron = true, lint = 0, smoke = '', ...calls }) {
  const { unit = 'test', e2e = 'test', packaged = 'test' } = calls
  const checkout = freshCheckout({
    'format:check': 'node -e 0',
    typecheck: 'node -e 0',
    lint: `node -e "process.exit(${lint})"`,
    'test:unit': `${tool('vitest/vitest.mjs')} run --globals unit.test`,
    'test:e2e': `${tool('@playwright/test/cli.js')} test -c build/playwright.config.ts`,
  })
  checkout.write('tests/unit.test.ts', `${unit}('it', () => {})`)
  checkout.write('tests/e2e/page.spec.ts', spec(e2e))
  checkout.write('tests/e2e/desktop/window.spec.ts', spec('test'))
  checkout.write('tests/e2e/package/smoke.spec.ts', spec(packaged, smoke))
  const { code, stdout } = await checkout.run(['build/test.mjs'], {
    CI: ci ? 'true' : '',
    DISPLAY: ':stand-in',
    CHROME_PATH: 'unused',
    STAND_IN_ELECTRON: electron ? checkout.tool('electron', '') : '',
  })
  return { code, stdout, lastLine: stdout.trim().split('\n').at(-1) }
}

test('CI passes when everything ran', async () => {
  const { code, stdout, lastLine } = await npmTest({ ci: true })
  expect([code, lastLine]).toEqual([0, '4 passed, 0 failed, 0 skipped'])
  expect(stdout).not.toContain('NOT launched')
})

test.each([
  [false, 0],
  [true, 1],
])('leaving Electron out is said plainly; in CI: %s, the status is %i', async (ci, status) => {
  const { code, stdout, lastLine } = await npmTest({ ci, electron: false })
  expect(stdout).toContain('Real Electron was NOT launched: its runtime could not be downloaded')
  expect([code, lastLine]).toEqual([status, '2 passed, 0 failed, 0 skipped'])
})

test('a test skipped in either runner fails CI', async () => {
  const skip = 'test.skip'
  const { code, stdout, lastLine } = await npmTest({
    ci: true,
    unit: skip,
    e2e: skip,
    packaged: skip,
  })
  expect(stdout).toContain('NOT launched: no test ran in "Playwright: package"')
  expect([code, lastLine]).toEqual([1, '1 passed, 0 failed, 3 skipped'])
})

test('a failed check fails the run, and the rest still runs', async () => {
  const { code, stdout, lastLine } = await npmTest({ lint: 1, unit: 'test.fails' })
  expect(stdout).toMatch(/FAILED {2}ESLint\nok {6}Types\nFAILED {2}Vitest/)
  expect([code, lastLine]).toEqual([1, '3 passed, 1 failed, 0 skipped'])
})

test('the closing lines name each test that failed, in either runner, and say why', async () => {
  const { stdout } = await npmTest({ unit: 'test.fails', smoke: `throw new Error('No dice')` })
  const closing = stdout.slice(stdout.lastIndexOf('Prettier'))
  expect(closing).toMatch(/Vitest\n +tests.unit\.test\.ts › it\n +Error: Expect test to fail/)
  expect(closing).toMatch(/package\n +tests.e2e.package.smoke\.spec\.ts › it\n +Error: No dice/)
})
