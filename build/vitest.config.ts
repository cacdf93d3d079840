import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import vue from '@vitejs/plugin-vue'
import type { ViteUserConfig } from 'vitest/config'
import { noSkipsInVitest } from './no-skips.ts'
import { aliases, root } from './paths.mjs'
import { SHORT_LIVED } from './v8-flags.ts'

const TESTS = readdirSync(join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)

function testsThatSay(words: RegExp): string[] {
  return TESTS.filter((path) => words.test(readFileSync(join(root, path), 'utf8')))
}

/** These install, package, break the machine, or are slow and seldom affected. `npm run test:release` has them. */
const RELEASE = [
  'tests/build/{boundaries,dev,eslint,install,modern-node,npm-test,packaging,set-up,start}.test.ts',
  'tests/faults/{kills,out-of-memory,full-disk,read-only,uncaught,fuzz/*}.test.ts',
  'tests/build/phone-chunks.test.ts',
  'tests/electron/command-line/{backup,export-deck,export-site,import-deck,serve}.test.ts',
  'tests/electron/features/{devices/full-room,events/every-copy}.test.ts',
  'tests/electron/files/photos/develop.test.ts',
  'tests/electron/server/{bad-neighbours,silence}.test.ts',
  'tests/electron/store/large-database.test.ts',
  'tests/renderer/replay/accuracy.test.ts',
]
/** Random and exhaustive runs. `npm test` has them short, and the release at full length. */
const LONG = testsThatSay(/\bshortOrLong\(|\bholdsAsAPeopleGame\(/)
/** A mock replaces a module for all who share it, so each of these has a process to itself. */
const MOCKING = testsThatSay(/\bvi\.mock\(/)
/** The built pages in happy-dom. Each test has windows of its own, so the files share their imports. */
const COMPONENTS = ['tests/components/**/*.test.ts']

declare module 'vitest' {
  interface ProvidedContext {
    isLong: boolean
  }
}

export default {
  root,
  plugins: [vue()],
  resolve: { alias: aliases },
  test: {
    environment: 'node',
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
    reporters: process.env.CI ? ['default', noSkipsInVitest] : ['default'],
    // Many tests start real processes, and a busy two-core machine must not fail them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/**/*.test.ts'],
          exclude: [...MOCKING, ...COMPONENTS, ...RELEASE],
          // Loading the host takes longer than most files' tests, so they share it and tidy up.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          unstubGlobals: true,
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING, exclude: RELEASE } },
      {
        extends: true,
        test: {
          name: 'components',
          include: COMPONENTS,
          execArgv: SHORT_LIVED,
          isolate: false,
          globalSetup: 'tests/components/harness/bundle.ts',
        },
      },
      {
        extends: true,
        test: { name: 'release', include: [...RELEASE, ...LONG], provide: { isLong: true } },
      },
    ],
  },
} satisfies ViteUserConfig
