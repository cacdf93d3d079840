import vue from '@vitejs/plugin-vue'
import type { ViteUserConfig } from 'vitest/config'
import { noSkipsInVitest } from './no-skips.ts'
import { aliases, root } from './paths.mjs'

/** These install, package or run for long. `npm run test:release` has them. */
const RELEASE = [
  'tests/build/{dev,install,modern-node,npm-test,packaging,set-up,start}.test.ts',
  'tests/faults/{kills,fuzz/protocol}.test.ts',
  'tests/renderer/replay/accuracy.test.ts',
]
/** Pure code keeps no state, so its test files can share their imports. Tournaments' mock some. */
const PURE = ['tests/shared/{engine,games,groups,league,people,running-order}/**/*.test.ts']
/** The built pages in happy-dom. Each test has windows of its own, so the files share their imports. */
const COMPONENTS = ['tests/components/**/*.test.ts']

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
      { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/**/*.test.ts'],
          exclude: [...PURE, ...COMPONENTS, ...RELEASE],
        },
      },
      {
        extends: true,
        test: {
          name: 'components',
          include: COMPONENTS,
          isolate: false,
          globalSetup: 'tests/components/harness/bundle.ts',
        },
      },
      { extends: true, test: { name: 'release', include: RELEASE } },
    ],
  },
} satisfies ViteUserConfig
