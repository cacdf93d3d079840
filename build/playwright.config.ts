import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { findBrowser } from './find-browser.mjs'
import { findProgram } from './find-program.mjs'
import { root } from './paths.mjs'
import { SHORT_LIVED } from './v8-flags.ts'

const e2e = join(root, 'tests', 'e2e')

export default defineConfig({
  tsconfig: join(root, 'tsconfig.json'),
  outputDir: join(root, 'test-results'),
  testMatch: '*.spec.ts',
  globalSetup: join(root, 'build', 'bundle-test-host.ts'),
  // Or Playwright would spend seconds on compiling that bundle again.
  build: { external: ['**/test-results/**'] },
  workers: 2,
  retries: 0,
  reporter: process.env.CI ? [['list'], [join(root, 'build', 'no-skips.ts')]] : 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  projects: [
    {
      name: 'browser',
      testDir: e2e,
      fullyParallel: true,
      testIgnore: '**/e2e/{desktop,package}/**',
      use: {
        browserName: 'chromium',
        launchOptions: {
          executablePath:
            process.env.CHROME_PATH || findProgram(['chromium-headless-shell']) || findBrowser(),
          // With hinting, the headless shell sets text wider than the app does.
          args: [
            '--disable-quic',
            `--js-flags=${SHORT_LIVED.join(' ')}`,
            '--font-render-hinting=none',
            '--host-resolver-rules=MAP cafe.test 127.0.0.1',
          ],
        },
        // Drawing motion without a GPU is half of what a test costs. A test of motion turns it on.
        contextOptions: { reducedMotion: 'reduce' },
        actionTimeout: 30_000,
        screenshot: 'only-on-failure',
      },
    },
    { name: 'electron', testDir: join(e2e, 'desktop') },
    { name: 'package', testDir: join(e2e, 'package') },
  ],
})
